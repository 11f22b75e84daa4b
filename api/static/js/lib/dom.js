// Building elements. A string always becomes a text node, so no name or message can become markup.

/** h("p.note", {title: "…", onclick}, "text", child). Children may nest; null and booleans are left out. */
export const h = (selector, ...rest) => build("http://www.w3.org/1999/xhtml", selector, rest);
export const svg = (selector, ...rest) => build("http://www.w3.org/2000/svg", selector, rest);

function build(namespace, selector, rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS(namespace, tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || (value === false && !name.startsWith("aria-"))) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name === "class") classes.push(...[value].flat().filter(Boolean));
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...nodes(rest));
  return element;
}

const nodes = (children) => children.flat(Infinity).filter((child) => child != null && typeof child !== "boolean");

/** Replace the children, and keep the keyboard's place: on the same `data-key`, `data-home` or the element. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren(...nodes(children));
  if (focused && focused !== element) {
    const same = element.querySelector(`[data-key="${CSS.escape(focused.dataset.key)}"]:not(:disabled)`);
    const next = same ?? element.querySelector("[data-home]") ?? Object.assign(element, { tabIndex: -1 });
    next.focus({ preventScroll: true });
  }
  return element;
}

/** Bring a part of the page into view, and the keyboard with it. */
export function enter(element) {
  element.scrollIntoView();
  Object.assign(element, { tabIndex: -1 }).focus({ preventScroll: true });
}

const drawnFrom = new WeakMap();

/** Fill only if the facts have changed, so that another player's move never takes a button from under a finger. */
export function redraw(element, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(element) !== key) fill(element, draw());
  drawnFrom.set(element, key);
}
