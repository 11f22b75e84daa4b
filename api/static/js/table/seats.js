// Every seat's tableau, and what is public about it.

import { cardButton, cardRow } from "../cards/card.js";
import { icon, never, points, prestige, signed } from "../cards/symbols.js";
import { h, redraw } from "../lib/dom.js";
import { when } from "../lib/time.js";
import { button } from "../lib/widgets.js";
import { plainSeatName, seatName, t } from "../lib/words.js";
import { botMark, profileLink } from "../profile/link.js";
import { expansionOf } from "../rules/expansions.js";
import { isStrengthened, phaseOfAction, plainAction } from "../rules/phases.js";

// From this many seats on, whole cards would leave most of the table out of sight.
const CROWD = 5;
// A search can turn up dozens of cards. The log names them all.
const LAST_SHOWN = 6;

export const seatMark = (seat) => h("span.seat-mark", { "data-seat": seat }, seat + 1);

/** The mark gives the number, so a bot's name need not. */
export function markedName(seat) {
  const isBot = !seat.player && seat.bot && !seat.left;
  return [seatMark(seat.seat), h("bdi", isBot ? t(`bot.${seat.bot}`) : plainSeatName(seat)), botMark(seat.bot_account)];
}

/** The same, with a link to the player's profile. */
export const linkedName = (seat) =>
  seat.player && seat.player_id
    ? [seatMark(seat.seat), profileLink(seat.player_id, seat.player, seat.bot_account)]
    : markedName(seat);

/** A strengthened action is the plain one with the prestige symbol, which takes less room than a word. */
export function actionName(action) {
  const name = t(`action.${plainAction(action)}`);
  const label = t("action.strengthened", { action: name });
  return isStrengthened(action)
    ? h("span.strong", { title: label, role: "img", "aria-label": label }, prestige(), name)
    : name;
}

export const actionTags = (seat) =>
  seat.actions.map((action) => h("span.tag", { "data-phase": phaseOfAction(action) }, actionName(action)));

const figure = (label, symbol, value = "") =>
  h("span", { title: label, role: "img", "aria-label": `${label} ${value}`.trim() }, symbol, value);

export const freshPrestige = () => h("span.fresh", prestige());

function prestigeFigures(seat, { seats }) {
  const leads = seat.prestige > 0 && seats.every((other) => other.prestige <= seat.prestige);
  const isFresh = seat.fresh_prestige && seat.prestige > 0;
  return [
    figure(t(isFresh ? "prestige.fresh" : "prestige"), isFresh ? freshPrestige() : prestige(), seat.prestige),
    leads && figure(t("prestige.leader"), icon("crown")),
    seat.special_used ? figure(t("special.used"), never(icon("once"))) : figure(t("special.left"), icon("once")),
  ];
}

/** What the expansions add to a seat's figures. */
const moreFigures = (seat, game) => [
  expansionOf(game.options).prestige && prestigeFigures(seat, game),
  seat.goal_vp > 0 && figure(t("goal.vp"), icon("goal"), seat.goal_vp),
  seat.saved_size > 0 && figure(t("saved_cards"), icon("saved"), seat.saved_size),
];

/** Cards that lie beside a tableau: those saved, if the reader may see them, and those turned up. */
function beside(seat, { you }, cards) {
  const zone = (name, ids, count) => {
    const label = t(`seat.${name}`, { count });
    const buttons = ids.map((id, index) => cardButton(cards[id], { key: `${name}-${index}` }));
    return ids.length > 0 && h("div.zone", { "data-zone": name }, h("h3", label), cardRow(label, buttons));
  };
  const saved = seat.saved ?? (you?.seat === seat.seat ? you.saved : []);
  return [zone("saved", saved, saved.length), zone("shown", seat.shown.slice(-LAST_SHOWN), seat.shown.length)];
}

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

const about = (seat, game, isYou, unfold) =>
  h(
    "header",
    h("h2", linkedName(seat), isYou && h("small", t("you")), unfold),
    h("p.score", h("b", seat.score), t("vp.unit")),
    h(
      "p.figures",
      figure(t("chips"), points(""), seat.chips),
      figure(t("hand"), icon("hand"), seat.hand_size),
      figure(t("military"), icon("shield"), signed(seat.military)),
      figure(t("tableau"), icon("tableau"), seat.tableau.length),
      moreFigures(seat, game),
    ),
    h(
      "p.tags",
      actionTags(seat),
      seat.left && h("span.tag", t(`left.${seat.left}`)),
      seat.waiting && h("span.tag.awaited", t(seat.away_until ? "away" : "choosing")),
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
      const attacked = game.takeovers.filter((one) => one.owner === seat.seat && !one.outcome).map((one) => one.world);
      const shown = (id) =>
        cardButton(cards[id], {
          goods: seat.goods.filter((world) => world === id).length,
          isNew: isNew(id),
          mark: attacked.includes(id) && "attacked",
        });
      const elsewhere = [attacked, game.seats.map((other) => other.prestige), game.you?.saved];
      redraw(panel, [seat, fresh[seat.seat], elsewhere, below && [game.seq, game.you]], () => [
        about(seat, game, !below && game.you?.seat === seat.seat, isCrowded && unfoldButton(panel, seat)),
        h(
          "div.holdings",
          h("div.zone", below && h("h3", t("tableau")), cardRow(t("tableau"), seat.tableau.map(shown))),
          beside(seat, game, cards),
          below?.(seat),
        ),
      ]);
    }
    if (element.firstChild !== panels[own]) element.append(...panels.slice(own), ...panels.slice(0, own));
  }
  return { element, show };
}
