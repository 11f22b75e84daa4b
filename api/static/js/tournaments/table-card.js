// One table of a round: who sits there, how it ended, and the way to its game.

import { h } from "../lib/dom.js";
import { gamePlace, replayPlace } from "../lib/places.js";
import { button } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { entrantLink, figure, isMe, tableName } from "./names.js";
import { mayRule, openRuling } from "./rulings.js";

/** An awarded game may have been cancelled, or still run. Its own page leads to any replay. */
const hasReplay = ({ outcome }) => outcome === "played";

export const tablePlace = ({ key }, table) => (hasReplay(table) ? replayPlace : gamePlace)(table.game, { key });

/** A cancelled tournament's open tables never get an outcome. */
export const tableState = ({ status }, { outcome }) => outcome ?? (status === "cancelled" ? "undecided" : "running");

function seatRow(view, { entrant, points, vp, advances }) {
  const isKnockout = view.format === "knockout";
  const who = view.entrantOf(entrant);
  // At a table of three or four, the game goes on without one who is out.
  const isOut = points === null && who.status !== "in";
  return h(
    "li",
    { class: [(isKnockout ? advances : points === 1) && "won", isMe({ entrant }) && "own"] },
    h("span.grow", entrantLink(who)),
    isOut && h("small", t(`entrant.${who.status}`)),
    vp != null && h("small", t("vp", { count: vp })),
    isKnockout && advances && h("b", { role: "img", "aria-label": t("bracket.advances") }, "✓"),
    !isKnockout && points != null && h("b", figure(points)),
  );
}

const card = (round, title, tag, ...children) =>
  h("div.table-card", { "data-round": round }, h("header", h("h3", title), tag && h("span.tag", tag)), children);

export function tableCard(api, view, round, table) {
  const title = tableName(round, table.number);
  const control = (label) => ({ "aria-label": `${label}: ${title}`, "data-key": `${label}-${table.game}` });
  const open = t(hasReplay(table) ? "replays.watch" : "own.open");
  const rule = () => openRuling(api, view, round, table);
  return card(
    round,
    title,
    table.outcome !== "played" && t(`outcome.${tableState(view, table)}`),
    h("ul", table.seats.map((seat) => seatRow(view, seat))),
    table.game &&
      h(
        "div.buttons",
        mayRule(view, round) && button(t("ruling"), rule, { class: "quiet", ...control(t("ruling")) }),
        h("a.button.quiet", { href: tablePlace(view, table), ...control(open) }, open),
      ),
  );
}

export const byeCard = (view, round, entrant) =>
  card(
    round,
    t("tournament.round.plain", { round }),
    t("tournament.bye"),
    h("ul", seatRow(view, { entrant, advances: true })),
  );

/** A table of the next round, with those who have reached it so far. */
export const comingCard = (view, round, number, seats) =>
  card(
    round,
    tableName(round, number),
    null,
    h("ul", seats.map(({ entrant }) => seatRow(view, { entrant }))),
    h("p.note", t("bracket.coming", { round: round - 1 })),
  );

const MOST_CARDS = 256;

/** The tables and byes of these rounds, or those of them that match the search. */
export function cardList(api, view, rounds) {
  const draws = rounds.flatMap(({ number, tables, byes }) => [
    ...tables
      .filter(({ seats }) => seats.some(({ entrant }) => view.isSought(entrant)))
      .map((table) => () => tableCard(api, view, number, table)),
    ...byes.filter(view.isSought).map((entrant) => () => byeCard(view, number, entrant)),
  ]);
  if (!draws.length) return h("p.note", t("tournament.find.none"));
  return [
    h("div.table-cards", draws.slice(0, MOST_CARDS).map((draw) => draw())),
    draws.length > MOST_CARDS && h("p.note", t("tournament.find.many")),
  ];
}
