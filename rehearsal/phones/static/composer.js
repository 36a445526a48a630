import { element, fill } from "./element.js";

/** All the ways to write in a chat: the text field, the command menu, the reply keys and the paper clip. */
export class Composer {
  #field;
  #menu;
  #menuKey;
  #keyboard;
  #send;
  #commands = [];

  constructor(phone, { send, sendFile }) {
    this.#field = phone.querySelector("textarea");
    this.#menu = phone.querySelector(".menu");
    this.#menuKey = phone.querySelector(".menu-key");
    this.#keyboard = phone.querySelector(".keyboard");
    this.#send = send;

    phone.querySelector("form").onsubmit = (event) => this.#submit(event);
    this.#field.onkeydown = (event) => {
      if (event.key === "Enter" && !event.shiftKey && !event.isComposing) this.#submit(event);
    };
    this.#field.oninput = () => this.#offer(this.#field.value.startsWith("/") ? this.#field.value : null);
    this.#menuKey.onclick = () => this.#offer(this.#menu.hidden ? "/" : null);
    phone.querySelector(".scroller").addEventListener("click", () => this.#offer(null));
    phone.addEventListener("keydown", (event) => event.key === "Escape" && this.#offer(null));

    const picker = phone.querySelector("input[type=file]");
    phone.querySelector(".attach").onclick = () => picker.click();
    picker.onchange = () => {
      for (const file of picker.files) sendFile(file);
      picker.value = "";
    };
  }

  show({ commands, keyboard }) {
    this.#commands = commands;
    this.#menuKey.hidden = commands.length === 0;
    const key = (label) => element("button", { onclick: () => this.#send(label) }, label);
    fill(this.#keyboard, keyboard, (rows) => rows.map((row) => element("div", {}, ...row.map(key))));
  }

  #submit(event) {
    event.preventDefault();
    if (this.#field.value.trim()) this.#sendAndClear(this.#field.value);
  }

  #sendAndClear(text) {
    this.#field.value = "";
    this.#offer(null);
    this.#send(text);
  }

  /** Lists the commands that begin with the prefix. Null closes the menu. */
  #offer(prefix) {
    const offered = prefix ? this.#commands.filter(({ command }) => `/${command}`.startsWith(prefix)) : [];
    const item = ({ command, description }) =>
      element(
        "button",
        { onclick: () => this.#sendAndClear(`/${command}`) },
        element("b", {}, `/${command}`),
        element("span", {}, description),
      );
    fill(this.#menu, offered, (commands) => commands.map(item));
    this.#menu.hidden = offered.length === 0;
    this.#menuKey.setAttribute("aria-expanded", offered.length > 0);
  }
}
