// Keeps a player's own page current.

import { follow } from "./live.js";

follow(`${location.pathname}/events`, {
  show: (html) => (document.body.innerHTML = html), // escaped by the server
  markStale: (isStale) => document.documentElement.classList.toggle("stale", isStale),
});
