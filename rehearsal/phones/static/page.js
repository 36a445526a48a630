import { follow, post } from "./connection.js";
import { element, fill } from "./element.js";
import { withLinks } from "./links.js";
import { Phone } from "./phone.js";

const ENTRANTS = { student: { name: "Student", emblem: "🎓" }, player: { name: "Player", emblem: "🎱" } };
const SEATS = [
  { seat: "student", ...ENTRANTS.student },
  { seat: "referee", name: "Referee", emblem: "⏱️" },
  { seat: "organiser", name: "Organiser", emblem: "📋" },
  { seat: "group", name: "Group chat", emblem: "👥" },
];

const byId = (id) => document.getElementById(id);
const controls = document.querySelectorAll("[data-control]");
const languages = document.querySelectorAll("[data-language]");
const phones = new Map(SEATS.map((about) => [about.seat, new Phone(about, turnTo)]));
const tabs = new Map(SEATS.map(({ seat, name }) => [seat, element("button", { onclick: () => select(seat) }, name)]));
let advisedSeat = null;

/** A narrow window shows only the selected phone. */
function select(selected) {
  for (const [seat, tab] of tabs) {
    tab.setAttribute("aria-pressed", seat === selected);
    phones.get(seat).node.classList.toggle("selected", seat === selected);
  }
  tabs.get(selected).classList.remove("unread");
}

function turnTo(seat) {
  select(seat);
  phones.get(seat).scrollToNewest();
}

function show(state) {
  for (const id of ["event", "phase", "day", "time"]) byId(id).textContent = state[id];
  Object.assign(byId("foyer"), { href: state.foyerUrl, hidden: !state.foyerUrl });
  Object.assign(byId("real"), { href: state.realUrl, hidden: !state.realUrl });
  for (const button of languages) button.setAttribute("aria-pressed", button.dataset.language === state.language);
  phones.get("student").label(ENTRANTS[state.entrant]);
  tabs.get("student").textContent = ENTRANTS[state.entrant].name;
  advisedSeat = state.advice.seat;
  fill(byId("advice"), state.advice.text, withLinks);
  byId("advice").classList.toggle("to-try", advisedSeat !== null);
  showControls(state.controls);
  for (const [seat, phone] of phones) {
    const arrived = phone.show(state.phones[seat], state.botUrl);
    if (arrived && !phone.node.matches(".selected")) tabs.get(seat).classList.add("unread");
    for (const node of [phone.node, tabs.get(seat)]) node.classList.toggle("advised", seat === advisedSeat);
  }
}

function showControls({ enabled, nextStep, isPlayingOn }) {
  const hidden = { step: !nextStep, match: Boolean(nextStep), play: isPlayingOn, stop: !isPlayingOn };
  byId("next-step").textContent = nextStep;
  for (const button of controls) {
    const name = button.dataset.control;
    button.hidden = hidden[name] ?? false;
    button.disabled = name !== "stop" && !enabled.includes(name);
  }
}

async function postFrom(button, path, body) {
  if (button.matches(".waiting")) return; // a double click would skip a step unseen
  button.classList.add("waiting");
  await post(path, body);
  button.classList.remove("waiting");
}

for (const button of controls) {
  button.onclick = () => {
    for (const phone of phones.values()) phone.scrollToNewest();
    postFrom(button, `controls/${button.dataset.control}`);
  };
}
for (const button of languages) {
  button.onclick = () => postFrom(button, "language", { language: button.dataset.language });
}
byId("advice").onclick = (event) => {
  if (!event.target.matches(".command")) return;
  event.preventDefault();
  select(advisedSeat);
  phones.get(advisedSeat).send(event.target.textContent);
};

document.querySelector(".tabs").append(...tabs.values());
document.querySelector("main").append(...[...phones.values()].map((phone) => phone.node));
select("student");
follow(show);
