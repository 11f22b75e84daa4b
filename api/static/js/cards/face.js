// A card's face, drawn from the catalogue's facts.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { bonusShorthand, powerShorthand } from "./shorthand.js";
import { figure, icon, keyword, numeral, points, prestige } from "./symbols.js";

export const shapeOf = (card) => (card.military ? "military" : card.type);

/** The same id always gets the same picture. */
function picture(card) {
  const hash = [...card.id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 99991, 7);
  const looks = { "--hue": hash % 360, "--tilt": `${(hash % 70) - 35}deg`, "--band": `${0.3 + (hash % 7) / 9}em` };
  return h("span.picture", { ...looks, class: hash % 3 === 0 && "ringed" });
}

function endBonus(card) {
  // Lines that name a card would all look the same, so one stands for them.
  const firstNamed = card.end_bonus.find((line) => line.card);
  const lines = card.end_bonus.filter((line) => !line.card || line === firstNamed);
  return (
    lines.length > 0 &&
    h(
      "span.bonus",
      lines.map((line) => h("span", bonusShorthand(line))),
    )
  );
}

/** The keywords that the name does not give away. */
const unnamed = (card) => card.keywords.filter((name) => !card.name.toLowerCase().includes(name));

function printedVp({ vp, end_bonus }) {
  const printed = end_bonus.length ? `${vp || ""}?` : figure(vp);
  return points(printed.length > 1 ? h("small", printed) : printed);
}

const powerLine = (power) =>
  h("span.power", { class: power.idle && "idle" }, numeral(power.phase), h("span.says", powerShorthand(power)));

/** Roughly how many lines the face needs below its corner. */
const lines = (card) =>
  card.powers.length +
  Math.ceil((card.end_bonus.length + card.end_bonus.filter((line) => line.others).length) / 2) +
  Boolean(card.kind) +
  (card.name.length > 14) +
  unnamed(card).length;

export const face = (card) =>
  h(
    "span.face",
    {
      class: [lines(card) > 4 && "dense", lines(card) > 6 && "densest"],
      "data-shape": shapeOf(card),
      "data-kind": card.kind ?? "none",
      "data-goods": card.goods,
      "aria-hidden": true,
    },
    picture(card),
    h("span.corner", h("span.cost", h("span", card.cost)), printedVp(card), card.prestige && prestige()),
    h("span.name", { lang: "en", class: card.name.length > 22 && "long" }, card.name, unnamed(card).map(keyword)),
    card.kind && h("span.kind", icon(card.kind), t(card.goods ? `short.${card.goods}` : `kind.${card.kind}`)),
    h("span.powers", card.powers.map(powerLine)),
    endBonus(card),
  );
