// Every seat's tableau, and what is public about it.

import { cardButton, cardRow } from "../cards/card.js";
import { icon, points, signed } from "../cards/symbols.js";
import { h, redraw } from "../lib/dom.js";
import { when } from "../lib/time.js";
import { button } from "../lib/widgets.js";
import { seatName, t } from "../lib/words.js";
import { phaseOfAction } from "../rules/phases.js";

// From this many seats on, whole cards would leave most of the table out of sight.
const CROWD = 5;

export const seatMark = (seat) => h("span.seat-mark", { "data-seat": seat }, seat + 1);

/** The mark gives the number, so a bot's name need not. */
export function markedName(seat) {
  const isBot = !seat.player && seat.bot && !seat.left;
  return [seatMark(seat.seat), h("bdi", isBot ? t(`bot.${seat.bot}`) : seatName(seat))];
}

export const actionTags = (seat) =>
  seat.actions.map((action) => h("span.tag", { "data-phase": phaseOfAction(action) }, t(`action.${action}`)));

const figure = (label, symbol, value) =>
  h("span", { title: label, role: "img", "aria-label": `${label} ${value}` }, symbol, value);

/** Switches a seat between whole cards and brief ones, which show no powers. */
function unfoldButton(panel, seat) {
  const label = t("seat.unfold", { name: seatName(seat) });
  const element = button(icon("forward"), () => (element.ariaExpanded = !panel.classList.toggle("brief")), {
    class: ["quiet", "unfold"],
    title: label,
    "aria-label": label,
    "aria-expanded": !panel.classList.contains("brief"),
    "data-key": "unfold",
  });
  return element;
}

const about = (seat, isYou, unfold) =>
  h(
    "header",
    h("h2", markedName(seat), isYou && h("small", t("you")), unfold),
    h("p.score", h("b", seat.score), t("vp.unit")),
    h(
      "p.figures",
      figure(t("chips"), points(""), seat.chips),
      figure(t("hand"), icon("hand"), seat.hand_size),
      figure(t("military"), icon("shield"), signed(seat.military)),
      figure(t("tableau"), icon("tableau"), seat.tableau.length),
    ),
    h(
      "p.tags",
      actionTags(seat),
      seat.left && h("span.tag", t(`left.${seat.left}`)),
      seat.waiting && h("span.tag.awaited", t("choosing")),
      seat.deadline && !isYou && h("small", t("deadline"), " ", when(seat.deadline)),
    ),
  );

/** `fresh` marks cards as new, by seat. `below(seat)` adds to a seat's panel, as the replay does with hands. */
export function seatsPanel(cards) {
  const element = h("div.seats");
  const panels = [];
  let eyes = null;

  function show(game, { fresh = {}, below } = {}) {
    const own = game.you?.seat ?? 0;
    const isCrowded = element.classList.toggle("crowded", game.seats.length >= CROWD);
    const hasNewEyes = eyes !== game.you?.seat;
    eyes = game.you?.seat;
    for (const seat of game.seats) {
      const panel = (panels[seat.seat] ??= h("section.seat", { "data-seat": seat.seat }));
      if (hasNewEyes) panel.classList.toggle("brief", isCrowded && seat.seat !== eyes);
      const isNew = (id) => fresh[seat.seat]?.includes(id);
      const shown = (id) => cardButton(cards[id], { hasGood: seat.goods.includes(id), isNew: isNew(id) });
      redraw(panel, [seat, fresh[seat.seat], below && [game.seq, game.you]], () => [
        about(seat, !below && game.you?.seat === seat.seat, isCrowded && unfoldButton(panel, seat)),
        h(
          "div.holdings",
          h("div.zone", below && h("h3", t("tableau")), cardRow(t("tableau"), seat.tableau.map(shown))),
          below?.(seat),
        ),
      ]);
    }
    if (element.firstChild !== panels[own]) element.append(...panels.slice(own), ...panels.slice(0, own));
  }
  return { element, show };
}
