// A card on the table, as a button, and rows of them.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { hideTip, inWords, openDetails, showTip, showTipSoon } from "./details.js";
import { face } from "./face.js";
import { good } from "./symbols.js";

/** With `choose`, a press chooses the card; without, it opens the full text. `mark` says what it is chosen for. */
export function cardButton(card, { key = card.id, choose, mark, dimmed, goods = 0, isNew } = {}) {
  const notes = [goods > 0 && t("card.goods", { count: goods }), mark && t(`mark.${mark}`), dimmed && t("card.dimmed")];
  const element = h(
    "button.card",
    {
      type: "button",
      class: [choose && "choosable", dimmed && "dimmed"],
      "data-key": key,
      "data-card": card.id,
      "data-mark": mark,
      "aria-pressed": choose && Boolean(mark),
      "aria-label": [card.name, ...notes].filter(Boolean).join(", "),
      "aria-description": inWords(card),
      onclick: () => (choose ? choose() : openDetails(card)),
      onpointermove: ({ pointerType }) => pointerType === "mouse" && showTipSoon(card, element),
      onpointerleave: hideTip,
      onpointerdown: hideTip,
      onfocus: () => element.matches(":focus-visible") && showTip(card, element),
      onblur: hideTip,
    },
    face(card),
    goods > 0 && good(card.kind),
    goods > 1 && h("span.several", `×${goods}`),
    mark ? h("span.mark", t(`mark.${mark}`)) : isNew && h("span.new", t("mark.new")),
  );
  // A finger cannot hover, and its tap is taken for choosing.
  const about = { type: "button", tabindex: -1, "aria-label": t("card.about", card), onclick: () => openDetails(card) };
  return h("li", element, choose && h("button.about", about, "i"));
}

/** The arrow keys move along a row, so one with nothing to choose takes a single stop of the Tab key. */
export function cardRow(label, items) {
  const row = h("ul.cards", { "aria-label": label }, items);
  const buttons = [...row.querySelectorAll(".card")];
  for (const button of buttons.slice(1)) button.tabIndex = button.matches(".choosable") ? 0 : -1;
  row.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
  });
  return row;
}
