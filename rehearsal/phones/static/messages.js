import { element, fill } from "./element.js";
import { addLinks } from "./links.js";

/** A chat's messages. Each keeps its node, so an edit happens in place. */
export class Messages {
  #list;
  #nodes = new Map();

  constructor(list) {
    this.#list = list;
  }

  /** Returns how many of the bot's messages are new. */
  show(messages) {
    const gone = new Set(this.#nodes.keys());
    let arrived = 0;
    messages.forEach((message, index) => {
      const isNew = !gone.delete(message.id);
      const node = isNew ? this.#add(message) : this.#nodes.get(message.id);
      const beginsDay = message.day !== messages[index - 1]?.day;
      if (fill(node, { ...message, beginsDay }, parts) && !isNew) flash(node);
      if (isNew && !message.isOwn) arrived += 1;
    });
    for (const id of gone) {
      this.#nodes.get(id).remove();
      this.#nodes.delete(id);
    }
    return arrived;
  }

  reveal(id) {
    const node = this.#nodes.get(id);
    node.scrollIntoView({ block: "start" });
    flash(node);
  }

  #add(message) {
    const node = element("article", { className: message.isOwn ? "message own" : "message" });
    node.dataset.id = message.id;
    this.#nodes.set(message.id, node);
    return this.#list.appendChild(node);
  }
}

function flash(node) {
  node.querySelector(".bubble").classList.add("changed");
}

function parts(message) {
  // The server escapes every character of a message: the only tags are Telegram's own formatting.
  const text = element("span", { className: "text", innerHTML: message.html });
  addLinks(text);
  for (const quote of text.querySelectorAll("blockquote[expandable]")) {
    quote.onclick = ({ target }) => target.closest("a") || quote.classList.toggle("unfolded");
  }
  const bubble = element("div", { className: "bubble" }, message.file && file(message.file), text, stamp(message));
  const rows = message.rows.map((row) => element("div", { className: "row" }, ...row.map(key)));
  return [
    message.beginsDay && element("p", { className: "day" }, message.day),
    element("div", { className: "body" }, bubble, ...rows),
  ];
}

function stamp({ hasSound, isEdited, time }) {
  const bell = hasSound && element("span", { className: "sound", title: "Arrives with a sound" }, "🔔");
  return element("span", { className: "stamp" }, bell, isEdited && "edited ", time);
}

function file({ url, name, bytes, isPhoto }) {
  if (isPhoto) return element("a", { href: url, className: "photo" }, element("img", { src: url, alt: name }));
  return element(
    "a",
    { href: url, download: name, className: "document" },
    element("b", {}, name),
    element("small", {}, `${Math.ceil(bytes / 1024)} KB`),
  );
}

function key({ text, url, style = "", callback_data: data, copy_text: copy }) {
  const className = `key ${style}`;
  if (url) return element("a", { className, href: url }, text);
  const button = element("button", { className }, text);
  Object.assign(button.dataset, data ? { data } : { copy: copy.text });
  return button;
}
