// Splits what does not fit a projector into pages. A pager holds sections: each a heading and a list of items.

const SLACK = 1; // pixels of rounding

// By the pager's name, and outside the document, so that an update does not start the pages again.
const positions = new Map();
let pagers = [];

export function paginate(isProjector) {
  const elements = [...document.querySelectorAll("[data-pager]")];
  elements.forEach(reset);
  pagers = isProjector ? elements.map((element) => ({ element, pages: split(element) })) : [];
  pagers.forEach(show);
}

export function turnPages() {
  for (const pager of pagers.filter(({ pages }) => pages.length > 1)) {
    positions.set(pager.element.dataset.pager, (positionOf(pager) + 1) % pager.pages.length);
    show(pager);
    pager.element.animate({ opacity: [0, 1] }, 400);
  }
}

function positionOf({ element, pages }) {
  return Math.min(positions.get(element.dataset.pager) ?? 0, pages.length - 1);
}

function itemsOf(section) {
  return [...section.lastElementChild.children];
}

function reset(element) {
  element.style.minHeight = "";
  for (const section of element.children) {
    section.hidden = false;
    delete section.firstElementChild.dataset.page;
    for (const item of itemsOf(section)) {
      item.hidden = false;
      item.style.zoom = "";
    }
  }
}

// A section shares a page with the one before it only if it fits there whole.
function split(element) {
  const room = element.getBoundingClientRect().height;
  const pages = [];
  let pageTop = -Infinity;
  for (const section of element.children) {
    const heading = section.lastElementChild.getBoundingClientRect().top - section.getBoundingClientRect().top;
    shrinkToFit(itemsOf(section), room - heading);
    for (const [index, item] of itemsOf(section).entries()) {
      const { bottom } = (index === 0 ? section : item).getBoundingClientRect();
      if (bottom - pageTop > room + SLACK) {
        pageTop = item.getBoundingClientRect().top - heading;
        pages.push(new Set());
      }
      pages.at(-1).add(item);
    }
  }
  if (pages.length > 1) element.style.minHeight = `${room}px`; // a short last page must not move its neighbours
  return pages;
}

function shrinkToFit(items, room) {
  const tallest = Math.max(...items.map((item) => item.getBoundingClientRect().height));
  if (tallest <= room + SLACK) return;
  for (const item of items) item.style.zoom = (0.98 * room) / tallest; // borders and text do not scale exactly
}

function show(pager) {
  const position = positionOf(pager);
  const page = pager.pages[position];
  if (!page) return; // only a heading
  const sections = [...pager.element.children];
  for (const section of sections) {
    for (const item of itemsOf(section)) item.hidden = !page.has(item);
    section.hidden = itemsOf(section).every((item) => item.hidden);
  }
  if (pager.pages.length > 1) {
    const heading = sections.find((section) => !section.hidden).firstElementChild;
    heading.dataset.page = `${position + 1} / ${pager.pages.length}`;
  }
}
