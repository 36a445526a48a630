// The page is whole without this script, which only keeps it current and turns its pages.

import { follow } from "./live.js";
import { paginate, turnPages } from "./pager.js";

const PAGE_MS = 10_000;

const root = document.documentElement;
const projector = matchMedia("(min-width: 900px) and (min-height: 500px) and (min-aspect-ratio: 5/4)");

function layOut() {
  root.classList.toggle("projector", projector.matches);
  paginate(projector.matches);
}

function show(html) {
  document.body.innerHTML = html; // escaped by the server, and the security policy runs nothing inline
  document.title = document.querySelector("h1").textContent;
  layOut();
}

function markStale(isStale) {
  if (isStale === root.classList.contains("stale")) return;
  root.classList.toggle("stale", isStale);
  layOut(); // the notice takes room
}

// A browser grants this only on the bot's own computer or over HTTPS, and only while the page is in view.
function keepProjectorLit() {
  if (projector.matches && !document.hidden) navigator.wakeLock?.request().catch(() => {});
}

layOut();
keepProjectorLit();
document.addEventListener("visibilitychange", keepProjectorLit);
addEventListener("resize", layOut);
setInterval(turnPages, PAGE_MS);
follow("events", { show, markStale });
