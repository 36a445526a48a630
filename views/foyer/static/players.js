// Narrows the list of names as the visitor types. "berz anna" finds Anna Bērziņa.

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

document.querySelector("input").addEventListener("input", ({ target }) => {
  const words = fold(target.value).split(/\s+/);
  for (const item of document.querySelectorAll(".roll li")) {
    const name = fold(item.querySelector(".name").textContent);
    item.hidden = !words.every((word) => name.includes(word));
  }
});
