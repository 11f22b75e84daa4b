// Powers and end bonuses in a few symbols, from their typed fields. A type that we do not know shows its text.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { drawn, good, icon, numeral, orb, points, signed } from "./symbols.js";

const TO = "›";
const word = (key) => h("small", t(key));
const reward = ({ vp, cards }) => [vp > 0 && points(vp), cards > 0 && drawn(cards)];
const times = (count) => count > 1 && h("small", `×${count}`);

const POWERS = {
  see_more: (p) => [icon("eye"), signed(p.cards)],
  keep_more: (p) => [word("short.keep"), signed(p.cards)],
  develop_discount: (p) => [icon("development"), signed(-p.amount)],
  draw_before_develop: (p) => drawn(p.cards),
  draw_after_develop: (p) => [icon("development"), TO, drawn(p.cards)],
  settle_discount: (p) => [p.kind ? orb(p.kind) : icon("world"), signed(-p.amount)],
  military: (p) => [icon("shield"), signed(p.amount), p.kind && orb(p.kind), p.keyword && word(`keyword.${p.keyword}`)],
  discard_for_military: (p) => [icon("discard"), TO, icon("shield"), signed(p.amount)],
  discard_to_settle_free: () => [icon("discard"), TO, icon("world"), word("short.free")],
  pay_for_military: (p) => [word("short.pay"), icon("shield"), signed(-p.discount)],
  draw_after_settle: (p) => [icon("world"), TO, drawn(p.cards)],
  trade_bonus: (p) => [p.this_world ? word("short.here") : good(p.kind), "+", drawn(p.cards)],
  consume_up_to: (p) => [good(p.kind), TO, reward(p), times(p.goods)],
  consume_exactly: (p) => [Array.from({ length: p.goods }, () => good(p.kind)), TO, reward(p)],
  consume_different: (p) => [`${p.goods}≠`, good(), TO, points(p.vp)],
  consume_all: () => [word("short.all"), good(), TO, points("n"), h("small", "−1")],
  sell: (p) => [good(), TO, p.trade_powers ? "$+" : "$"],
  consume_draw: (p) => drawn(p.cards),
  gamble: () => [word("short.gamble"), drawn("?")],
  consume_hand: (p) => [icon("hand"), TO, points(p.vp), times(p.cards)],
  windfall: (p) => [good(p.kind), TO, orb(p.kind, "windfall")],
  paid_windfall: () => [icon("hand"), TO, orb(null, "windfall")],
  produce_draw: (p) => drawn(p.cards),
  draw_per_world: (p) => [drawn(1), "/", orb(p.kind)],
  draw_if_produced: (p) => [word("short.here"), good(), TO, drawn(p.cards)],
  draw_per_good: (p) => [drawn(1), "/", good(p.kind)],
  draw_per_kind: () => [drawn(1), "/", word("short.kind")],
  draw_if_most: (p) => [word("short.most"), good(p.kind), TO, drawn(p.cards)],
};

const BONUSES = {
  per_card: (line) => [
    line.kind && orb(line.kind, line.goods),
    line.card_type && icon(line.card_type),
    line.cost && h("small", line.cost),
    line.keyword ? word(`keyword.${line.keyword}`) : line.military && icon("shield"),
    line.power_phase && numeral(line.power_phase),
    line.card && "…",
  ],
  per_chips: (line) => ["/", points(line.chips)],
  per_military: () => ["×", icon("shield")],
  per_good: () => good(),
};

export const powerShorthand = (power) => POWERS[power.type]?.(power) ?? h("small", power.text);
export const bonusShorthand = (line) => [h("b", line.vp), BONUSES[line.type]?.(line) ?? "…"];
