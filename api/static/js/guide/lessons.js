// What a first game teaches, and how to see that each thing has come up. Each name is the key `lesson.NAME`.

import { good, icon, numeral, orb, points } from "../cards/symbols.js";

const LONG_TABLEAU = 9;
const LOW_POOL = 8;

/** The lessons that fit this position, the most pressing first. Each is {name, symbol}, with the `card` it is about. */
export function lessonsAt(game, entries, cards) {
  if (game.result) return [{ name: "score", symbol: points("") }];
  const { prompt, hand, seat } = game.you;
  const { tableau, goods, chips } = game.seats[seat];
  const asks = (kind) => prompt.kind === kind;
  const sells = prompt.options.some(({ effect }) => effect === "sell");
  const cannotPlace = (asks("develop") || asks("settle")) && !prompt.options.some(({ card }) => card);
  // A phase that leaves no choice passes without a prompt.
  const events = entries.flatMap((entry) => entry.events);
  const hasBegun = (phase) => events.some((event) => event.type === "phase_started" && event.phase === phase);
  const hasChosen = (action) => entries.some((entry) => entry.seat === seat && entry.move?.option === action);
  const among = (ids, test) => ids.map((id) => cards[id]).find(test);
  const isEnding = game.pool <= LOW_POOL || game.seats.some((other) => other.tableau.length >= LONG_TABLEAU);

  const lessons = [
    ["aim", icon("tableau"), true],
    ["action", numeral("action"), asks("action")],
    ["cards", icon("hand"), asks("action")],
    ["explore", numeral("explore"), asks("explore")],
    ["develop", numeral("develop"), asks("develop")],
    ["settle", numeral("settle"), asks("settle")],
    ["hand_limit", icon("discard"), asks("hand-limit")],
    ["cannot_place", icon("hand"), cannotPlace],
    ["trade", numeral("trade"), sells || hasChosen("trade")],
    ["consume", numeral("consume"), asks("consume") ? !sells : hasBegun("consume")],
    ["goods", good(), among(goods, Boolean)],
    ["military", icon("shield"), asks("settle") && among(hand, (card) => card.military)],
    ["produce", numeral("produce"), hasBegun("produce")],
    ["chips", points(""), chips > 0],
    ["windfall", orb(null, "windfall"), among(tableau, (card) => card.goods === "windfall")],
    ["production", orb(null, "production"), among(tableau, (card) => card.goods === "production")],
    ["powers", icon("tableau"), among(tableau.slice(1), (card) => card.powers.length)],
    ["end_bonus", points("?"), among(hand, (card) => card.end_bonus.length)],
    ["ending", points(""), isEnding],
  ];
  return lessons.filter(([, , cause]) => cause).map(([name, symbol, cause]) => ({ name, symbol, card: cause.name }));
}
