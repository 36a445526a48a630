import { element } from "./element.js";

const TAPPABLE = /(https?:\/\/\S*[^\s.,;:!?)]|(?<![\p{L}\p{N}_/<>])\/[A-Za-z]\w*(?:@\w+)?(?![\w/<>]))/u;

/** The text in pieces, with its /commands and addresses tappable, as Telegram's apps make them. */
export function withLinks(text) {
  return text.split(TAPPABLE).map((piece, index) => {
    if (index % 2 === 0) return piece;
    // A real <button> would be parted from the punctuation around it at the end of a line.
    return piece.startsWith("/")
      ? element("a", { className: "command", href: "#", role: "button" }, piece)
      : element("a", { href: piece }, piece);
  });
}

export function addLinks(parent) {
  for (const node of [...parent.childNodes]) {
    if (node instanceof Text) node.replaceWith(...withLinks(node.data));
    else if (!node.matches("a, code, pre")) addLinks(node);
  }
}
