import { Composer } from "./composer.js";
import { post } from "./connection.js";
import { Messages } from "./messages.js";

const TOAST_MS = 3500;

/** One phone with one chat open. */
export class Phone {
  node = document.querySelector("#phone").content.firstElementChild.cloneNode(true);
  #seat;
  #turnTo;
  #messages = new Messages(this.#part(".messages"));
  #composer;
  #botUrl;
  #pinned = [];
  #pinsSeen = 0;
  #toastTimer;

  /** `turnTo` is told which phone a link has opened on. */
  constructor({ seat, name, emblem }, turnTo) {
    this.#seat = seat;
    this.#turnTo = turnTo;
    this.node.id = seat;
    this.label({ name, emblem });
    this.#composer = new Composer(this.node, {
      send: (text) => this.send(text),
      sendFile: (file) => this.#write(`file?name=${encodeURIComponent(file.name)}`, file),
    });
    this.#part(".messages").onclick = (event) => this.#tapped(event);
    this.#part(".pinned").onclick = () => this.#goToPin();
    this.#part(".alert button").onclick = () => (this.#part(".alert").hidden = true);
  }

  label({ name, emblem }) {
    this.node.setAttribute("aria-label", name);
    this.#part("h2").textContent = name;
    this.#part(".avatar").textContent = emblem;
  }

  /** Returns how many of the bot's messages are new. */
  show(phone, botUrl) {
    this.#botUrl = botUrl;
    this.#part(".chat-head p").textContent = phone.title;
    Object.assign(this.#part(".scan"), { hidden: !phone.qrCode, onclick: () => this.#open(phone.qrCode) });
    if (phone.pinned.length !== this.#pinned.length) this.#pinsSeen = 0;
    this.#pinned = phone.pinned;
    this.#showPin();
    this.#composer.show(phone);
    return this.#messages.show(phone.messages);
  }

  send(text) {
    return this.#write("text", { text });
  }

  scrollToNewest() {
    this.#part(".scroller").scrollTop = 0; // it scrolls from the bottom up
  }

  #part(selector) {
    return this.node.querySelector(selector);
  }

  #write(path, body) {
    this.scrollToNewest();
    return post(`phones/${this.#seat}/${path}`, body);
  }

  #tapped(event) {
    const target = event.target.closest("a:not([download]), button");
    if (!target) return;
    event.preventDefault();
    if (target.matches(".command")) this.send(target.textContent);
    else if (target.href?.split("?")[0] === this.#botUrl) this.#open(target.href);
    else if (target.href) window.open(target.href, "_blank", "noopener,noreferrer");
    else if (target.dataset.data) this.#press(target);
    else navigator.clipboard.writeText(target.dataset.copy).then(() => this.#toast("Copied"));
  }

  async #open(url) {
    const { openedOn } = await post(`phones/${this.#seat}/link`, { url });
    if (openedOn) this.#turnTo(openedOn);
  }

  async #press(button) {
    const message = Number(button.closest(".message").dataset.id);
    button.classList.add("waiting");
    const { answer, isAlert } = await post(`phones/${this.#seat}/tap`, { message, data: button.dataset.data });
    button.classList.remove("waiting");
    if (answer && isAlert) this.#alert(answer);
    else if (answer) this.#toast(answer);
  }

  #toast(text) {
    const toast = Object.assign(this.#part(".toast"), { textContent: text, hidden: false });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
  }

  #alert(text) {
    this.#part(".alert p").textContent = text;
    this.#part(".alert").hidden = false;
    this.#part(".alert button").focus();
  }

  /** The bar shows the newest pin first, and each tap moves it to the one before. */
  get #pinIndex() {
    return this.#pinned.length - 1 - (this.#pinsSeen % this.#pinned.length);
  }

  #showPin() {
    const count = this.#pinned.length;
    this.#part(".pinned").hidden = count === 0;
    if (count === 0) return;
    this.#part(".pinned b").textContent = `Pinned message${count > 1 ? ` ${this.#pinIndex + 1} of ${count}` : ""}`;
    this.#part(".pinned span").textContent = this.#pinned[this.#pinIndex].text;
  }

  #goToPin() {
    this.#messages.reveal(this.#pinned[this.#pinIndex].id);
    this.#pinsSeen += 1;
    this.#showPin();
  }
}
