// Keeps the page current, and says so when the program behind it has stopped.

const LOOK_EVERY_MS = 1000;

const liveParts = (page) => [...page.querySelectorAll("[data-live]")];
// As served, so that a part which the visitor has unfolded does not count as changed.
const served = new Map(liveParts(document).map((part) => [part.id, part.innerHTML]));

function show(html) {
  for (const part of liveParts(new DOMParser().parseFromString(html, "text/html"))) {
    if (served.get(part.id) === part.innerHTML) continue;
    served.set(part.id, part.innerHTML);
    document.getElementById(part.id).replaceWith(part);
  }
}

async function look() {
  const response = await fetch(location.href).catch(() => null);
  document.body.classList.toggle("is-gone", !response || response.status === 403);
  if (response?.redirected) return location.replace(response.url);
  if (response?.ok) await response.text().then(show, () => {});
  setTimeout(look, LOOK_EVERY_MS);
}

document.addEventListener("submit", ({ submitter }) => {
  if (submitter?.dataset.waiting) Object.assign(submitter, { textContent: submitter.dataset.waiting, disabled: true });
});
setTimeout(look, LOOK_EVERY_MS / 4);
