// A card in full: beside the pointer or the keyboard's focus, or in a dialog after a tap.

import { fill, h } from "../lib/dom.js";
import { dialog } from "../lib/widgets.js";
import { has, t } from "../lib/words.js";
import { face, shapeOf } from "./face.js";
import { figure, numeral } from "./symbols.js";

const tip = document.getElementById("tip");
const GAP = 8;
const REST_MS = 250;
let resting;

const facts = (card) =>
  [
    t(`card.${shapeOf(card)}`, { cost: card.cost }),
    (card.vp !== 0 || !card.end_bonus.length) && t("vp", { count: figure(card.vp) }),
    card.end_bonus.length > 0 && t("card.end_vp"),
    card.kind && t(`card.${card.goods ?? "kind"}`, { kind: t(`kind.${card.kind}`) }),
    card.start_world && t("card.start"),
    ...card.keywords.filter((keyword) => has(`keyword.${keyword}`)).map((keyword) => t(`keyword.${keyword}`)),
  ].filter(Boolean);

/** For a screen reader. */
export const inWords = (card) =>
  [...facts(card), ...[...card.powers, ...card.end_bonus].map((line) => line.text), ...card.notes].join(". ");

const fullText = (card) => [
  h("p.facts", facts(card).join(" · ")),
  card.powers.map((power) =>
    h(
      "p.line",
      numeral(power.phase),
      h("span", h("b", t(`phase.${power.phase}`)), power.text, power.idle && h("small", " ", t("card.idle"))),
    ),
  ),
  card.end_bonus.length > 0 &&
    h(
      "ul",
      card.end_bonus.map((line) => h("li", line.text)),
    ),
  card.notes.map((note) => h("p.note", note)),
];

export function openDetails(card) {
  hideTip();
  dialog(card.name, h("div.details", face(card), h("div", fullText(card))));
}

export function showTip(card, beside) {
  if (!beside.isConnected) return;
  fill(tip, h("h3", card.name), fullText(card)).togglePopover(true);
  const { left, top, bottom, width } = beside.getBoundingClientRect();
  const centred = left + (width - tip.offsetWidth) / 2;
  const above = top - tip.offsetHeight - GAP;
  tip.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - tip.offsetWidth - GAP))}px`;
  tip.style.top = `${above > GAP ? above : bottom + GAP}px`;
}

/** Only once the pointer rests, or every sweep across the hand would hide the table. */
export function showTipSoon(card, beside) {
  clearTimeout(resting);
  resting = setTimeout(() => showTip(card, beside), REST_MS);
}

export function hideTip() {
  clearTimeout(resting);
  tip.togglePopover(false);
}

addEventListener("keydown", ({ key }) => key === "Escape" && hideTip());
// A card that is redrawn never hears that the pointer left.
addEventListener("pointerover", ({ target }) => target.closest(".card") || hideTip());
