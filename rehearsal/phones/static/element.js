/** A new element. Strings among the children become text, never markup. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const shown = new WeakMap();

/** Rebuilds the children only if the value has changed, so that focus and selection survive a frame. */
export function fill(node, value, build) {
  const signature = JSON.stringify(value);
  if (shown.get(node) === signature) return false;
  shown.set(node, signature);
  node.replaceChildren(...build(value).filter(Boolean));
  return true;
}
