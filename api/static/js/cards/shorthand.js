// Powers and end bonuses in a few symbols. A power is drawn from its parts, as "price or cause › effect, gain / count",
// so its type does not matter. What the symbols cannot say shows as its text.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { drawn, figure, good, icon, keyword, never, numeral, orb, points, prestige, signed } from "./symbols.js";

const TO = "›";
const word = (name) => h("small", t(`short.${name}`));
const present = (...symbols) => symbols.flat(Infinity).filter(Boolean);
const anyGood = (kind) => good(kind === "any" ? null : kind);
const here = (parts) => parts.this_world && word("here");
const change = (amount) => amount !== 0 && signed(amount);

/** The cards that a filter lets through. `plain` stands in where the filter names no sort of card. */
function filter(match, plain) {
  const { card_type, military, kind, goods, cost, min_cost, max_cost, power_phase, except_kind, card } = match ?? {};
  const sort = present(
    (kind || goods) && orb(kind, goods),
    military && icon("shield"),
    military === false && icon("peaceful"),
  );
  return [
    sort.length ? sort : card_type ? icon(card_type) : plain,
    match?.keyword && keyword(match.keyword),
    cost != null && h("small", cost),
    (min_cost || max_cost) && h("small", max_cost ? `${min_cost ?? 0}–${max_cost}` : `${min_cost}+`),
    power_phase && numeral(power_phase),
    except_kind && never(orb(except_kind)),
    card && "…",
  ];
}

function price({ discard_self, hand, goods, prestige: spent, take }) {
  const taken = {
    all: () => [word("all"), good()],
    each_kind: () => ["≠", good()],
    different: () => [`${goods.length}≠`, good()],
    up_to: () => goods.slice(0, 1).map(anyGood),
  };
  return [
    discard_self && icon("discard"),
    hand > 0 && [hand > 1 && take !== "up_to" && String(hand), icon("hand")],
    taken[take]?.() ?? goods.map(anyGood),
    spent > 0 && prestige(spent),
  ];
}

/** How often a price can be paid. */
function repeats({ hand, goods, take }) {
  const most = { up_to: hand + goods.length, each_kind: "n", all: "n−1" }[take] ?? 1;
  return most !== 1 && h("small", `×${most}`);
}

const reward = (gain) => [
  gain.vp > 0 && points(gain.vp),
  gain.cards > 0 && drawn(gain.cards),
  gain.prestige > 0 && prestige(gain.prestige),
  gain.discard > 0 && [signed(-gain.discard), icon("hand")],
];

function count({ cards, among, how, every }) {
  const counted = among === "produced" ? [good(cards.kind), filter({ ...cards, kind: null })] : filter(cards);
  const lead = { each: "/", kinds: "/≠", any: word("if"), most: word("most") }[how] ?? how;
  return [lead, every > 1 && String(every), present(counted).length ? counted : icon("tableau")];
}

function owner({ owner_has, owner_military }) {
  const holds = present(owner_has && filter(owner_has), owner_military && [icon("shield"), ">0"]);
  return holds.length > 0 && h("span.owner", holds);
}

const paying = () => [word("pay"), icon("shield")];
const discount = (type) => (p) => [filter(p.on, icon(type)), signed(-p.gain.amount)];
const military = (p) => [icon("shield"), signed(p.gain.amount), filter(p.on)];
const windfall = (p) => [p.this_world === false && word("other"), filter({ ...p.on, goods: "windfall" })];
const filling = (p) => [here(p), good()];
const sale = (p) => [here(p) || [good(p.on?.kind), filter({ ...p.on, kind: null })], "+", drawn(p.gain.amount)];
const saving = { cause: () => word("pay"), effect: () => icon("saved") };

// What a moment adds to the price, gain and count that all share. It gives `gain.amount` and `on` their meaning.
const MOMENTS = {
  opening_save: { cause: () => icon("hand"), effect: () => icon("saved") },
  choose_late: { effect: () => word("late") },
  see: { effect: (p) => [icon("eye"), signed(p.gain.amount)] },
  keep: { effect: (p) => [word("keep"), signed(p.gain.amount)] },
  mix: { effect: () => [icon("eye"), icon("swap"), icon("hand")] },
  develop_discount: { effect: discount("development") },
  save_on_develop: saving,
  after_develop: { cause: (p) => filter(p.on, icon("development")) },
  settle_discount: { effect: discount("world") },
  settle_free: { effect: (p) => [word("free"), filter(p.on)] },
  buy: { effect: (p) => [paying(), change(-p.gain.amount), filter(p.on)] },
  buy_discount: { cause: paying, effect: (p) => signed(-p.gain.amount) },
  military: { effect: military },
  hand_military: { effect: military },
  conquer_peaceful: {
    effect: (p) => [icon("shield"), p.in_takeovers && icon("takeover"), icon("peaceful"), change(-p.gain.amount)],
  },
  save_on_settle: saving,
  stock: { effect: filling },
  after_settle: { cause: (p) => filter(p.on, icon("world")) },
  after_buying: { cause: paying },
  good_on_placing: { cause: (p) => filter(p.on, icon("world")), effect: filling },
  second: { effect: (p) => [word("second"), filter(p.on, icon("world"))] },
  conquer: { effect: (p) => [word("second"), filter(p.on, icon("shield"))] },
  leftover: { cause: () => word("leftover"), effect: (p) => [word("second"), filter(p.on)] },
  free: { effect: (p) => ["+", word("free"), filter(p.on)] },
  flip: { cause: () => drawn("?"), effect: (p) => [word("free"), filter(p.on)] },
  upgrade: { effect: (p) => [filter(p.on), icon("swap"), signed(p.gain.amount)] },
  takeover: {
    effect: (p) => [icon(p.destroys ? "destroy" : "takeover"), filter(p.on), owner(p), change(p.gain.amount)],
  },
  defense: { effect: (p) => [icon("defense"), signed(p.gain.amount)] },
  prevent: { effect: () => never(icon("takeover")) },
  sale: { effect: sale },
  any_sale: { effect: sale },
  no_trade: { effect: (p) => [here(p), never(good())] },
  goods: { cause: here },
  sell: { effect: (p) => (p.trade_powers ? "$+" : "$") },
  gamble: { effect: () => [word("gamble"), drawn("?")] },
  ante: { effect: (p) => [word("ante"), icon("hand"), filter(p.on)] },
  gather: { cause: (p) => [word("all"), good(p.on?.kind)], effect: () => word("here") },
  take_saved: { cause: () => icon("saved"), effect: () => icon("hand") },
  windfall: { cause: (p) => good(p.on?.kind), effect: windfall },
  paid_windfall: { effect: windfall },
  paid_production: { effect: filling },
  good_placed: { cause: filling },
  hand_limit: { effect: (p) => [icon("hand"), `≤${p.gain.amount}`] },
  salvage: { cause: () => word("discards"), effect: () => icon("hand") },
  tableau_limit: { effect: (p) => [word("end"), icon("tableau"), String(p.gain.amount)] },
};

const BONUSES = {
  per_card: (line) => [line.others && word("other"), filter(line)],
  per_chips: (line) => ["/", points(line.chips)],
  per_military: () => ["×", icon("shield")],
  per_good: () => good(),
  per_prestige: () => prestige(),
  per_kinds: ({ vp }) => [h("b", [3, 6, 10].map((times) => `·${times * vp}`).join("")), "≠", icon("world")],
};

const inText = ({ text }) => h("small.unknown", text);

/** A line that is too long breaks between these groups if it can. */
const groups = (...all) => all.map((group) => present(group)).flatMap((one) => (one.length ? h("span", one) : []));

/** Whether the price, gain and count say all, whatever the moment. */
const isPlain = ({ gain, on }) => !gain.amount && !on && present(reward(gain)).length > 0;

export function powerShorthand(power) {
  const { parts } = power;
  if (!(parts.when in MOMENTS || isPlain(parts))) return inText(power);
  const moment = MOMENTS[parts.when] ?? {};
  const cause = present(moment.cause?.(parts), parts.price && price(parts.price));
  return groups(
    cause.length > 0 && [cause, TO],
    moment.effect?.(parts),
    [reward(parts.gain), parts.price && repeats(parts.price)],
    parts.per && count(parts.per),
  );
}

export const bonusShorthand = (line) =>
  line.type in BONUSES ? present(h("b", figure(line.vp)), BONUSES[line.type](line)) : inText(line);
