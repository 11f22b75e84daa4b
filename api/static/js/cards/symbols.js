// The small pictures. Each kind of good has a shape as well as a colour.

import { h, svg } from "../lib/dom.js";

const PATHS = {
  novelty: "M8 .8 10.1 5.7 15.4 6.1 11.4 9.6 12.6 14.8 8 12 3.4 14.8 4.6 9.6 .6 6.1 5.9 5.7Z",
  rare: "M4 2h8l3.5 4.5L8 15 .5 6.5ZM3.5 6v1h9V6Z",
  genes: "M14.5 1.5C5 1.5 1.5 5 2.5 12L1 14l1 1 2-1.5c7 1 10.5-2.5 10.5-12ZM5 11.7 4.3 11 10.5 5l.5.5Z",
  alien: "M8 1 15.5 14.5H.5ZM8 7.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4Z",
  any: "M1 1h6v6H1ZM12 1l3.5 6h-7ZM4 8.5 7.5 12 4 15.5.5 12ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z",
  eye: "M0 8q8-10 16 0-8 10-16 0ZM8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6Zm0 1.6a1.4 1.4 0 1 1 0 2.8 1.4 1.4 0 0 1 0-2.8Z",
  shield: "M8 .5 14.5 2.5V8c0 3.5-3 6-6.5 7.5C4.5 14 1.5 11.5 1.5 8V2.5Z",
  world: "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1Zm0 2a5 5 0 1 1 0 10A5 5 0 0 1 8 3Z",
  peaceful:
    "M8 1a7 7 0 1 0 0 14A7 7 0 0 0 8 1Zm0 2a5 5 0 1 1 0 10A5 5 0 0 1 8 3Zm0 2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5Z",
  development: "M8 0 16 8 8 16 0 8ZM8 2.8 2.8 8 8 13.2 13.2 8Z",
  discard: "M3 1h10v14H3ZM5.8 4.8l-1 1L7 8l-2.2 2.2 1 1L8 9l2.2 2.2 1-1L9 8l2.2-2.2-1-1L8 7Z",
  hand: "M6 1h9v12H6ZM1 4h3.5v10.5H11V16H1Z",
  tableau: "M1 1h4v6H1ZM6 1h4v6H6ZM11 1h4v6h-4ZM1 9h4v6H1ZM6 9h4v6H6ZM11 9h4v6h-4Z",
  saved: "M1 2h14v3.5H1ZM2 6.5h12V15H2ZM5.5 8.5v2h5v-2Z",
  swap: "M1 3.5h9V1l5 3.5L10 8V5.5H1ZM15 10.5H6V8l-5 3.5L6 15v-2.5h9Z",
  takeover: "M15.5 .5 15 4.5 8 11l1.7 1.7-1.4 1.4-2.3-2.2-3.5 3.6-2-2L4.1 10 1.9 7.7l1.4-1.4L5 8l6.5-7Z",
  destroy: "M8 0l1.6 4.6L14 2l-2 4.5L16 8l-4.3 1.5L14 14l-4.5-2.3L8 16l-1.5-4.3L2 14l2.3-4.5L0 8l4-1.5L2 2l4.4 2.6Z",
  defense: "M1 2h3v3h2.5V2h3v3H12V2h3v13H1ZM6.3 10v5h3.4v-5Z",
  crown: "M1 3l4 4 3-5.5L11 7l4-4-1.5 11h-11Z",
  once: "M9.5 0 2 9.5h4.5L5.5 16 14 6H9Z",
  goal: "M2 1h2v14H2ZM5 1h10l-3 4 3 4H5Z",
  first: "M2 2h2.5v12H2ZM14 2v12L5 8Z",
  back: "M10.5 1.5 12.3 3.3 7.6 8l4.7 4.7-1.8 1.8L4 8Z",
  play: "M3.5 1.5 14 8 3.5 14.5Z",
  pause: "M3 2h3.5v12H3ZM9.5 2H13v12H9.5Z",
  forward: "M5.5 1.5 3.7 3.3 8.4 8l-4.7 4.7 1.8 1.8L12 8Z",
  last: "M11.5 2H14v12h-2.5ZM2 2v12l9-6Z",
};

const NUMERALS = {
  setup: "▸",
  action: "★",
  search: "?",
  explore: "I",
  develop: "II",
  settle: "III",
  trade: "$",
  consume: "IV",
  produce: "V",
  "hand-limit": "■",
};

// Card names are English in every language, and a keyword is mostly a word of the name.
const KEYWORDS = {
  alien: "Ali",
  "anti-xeno": "A-X",
  chromosome: "Chr",
  imperium: "Imp",
  rebel: "Reb",
  terraforming: "Ter",
  uplift: "Upl",
  xeno: "Xen",
};

export const icon = (name) =>
  svg(
    "svg.icon",
    { viewBox: "0 0 16 16", class: `icon-${name}`, "aria-hidden": true },
    svg("path", { d: PATHS[name] }),
  );

export const good = (kind) => h("span.good", { "data-kind": kind ?? "none" }, kind && icon(kind));
export const points = (vp) => h("span.points", vp);
export const drawn = (count) => h("span.drawn", count);
export const numeral = (phase) => h("span.numeral", { "data-phase": phase }, NUMERALS[phase]);
export const prestige = (count) => h("span.prestige", count);
export const never = (symbol) => h("span.never", symbol);
export const keyword = (name) => h("span.keyword", { "data-keyword": name }, KEYWORDS[name] ?? name);

export const figure = (number) => String(number).replace("-", "−");
export const signed = (number) => (number < 0 ? figure(number) : `+${number}`);

/** A world: filled if it produces, and ringed if it is a windfall world. */
export const orb = (kind, goods) =>
  h("span.orb", { "data-kind": kind ?? "none", "data-goods": goods }, kind && icon(kind));
