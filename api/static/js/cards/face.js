// A card's face, drawn from the catalogue's facts.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { bonusShorthand, powerShorthand } from "./shorthand.js";
import { icon, numeral, points } from "./symbols.js";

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

export const face = (card) =>
  h(
    "span.face",
    { "data-shape": shapeOf(card), "data-kind": card.kind ?? "any", "data-goods": card.goods, "aria-hidden": true },
    picture(card),
    h("span.corner", h("span.cost", h("span", card.cost)), points(card.end_bonus.length ? "?" : card.vp)),
    h("span.name", { lang: "en", class: card.name.length > 22 && "long" }, card.name),
    card.kind && h("span.kind", icon(card.kind), t(`short.${card.goods}`)),
    h(
      "span.powers",
      card.powers.map((power) => h("span.power", numeral(power.phase), powerShorthand(power))),
    ),
    endBonus(card),
  );
