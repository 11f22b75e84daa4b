// Every result at a glance: against each opponent in a round robin, and by round in a Swiss tournament.

import { h } from "../lib/dom.js";
import { panel } from "../lib/widgets.js";
import { listing, t } from "../lib/words.js";
import { entrantName, figure } from "./names.js";
import { entrantRow, entrantRows, gridOf } from "./standings.js";
import { tablePlace, tableState } from "./table-card.js";

const MARKS = { awarded: "*", walkover: "*", running: "…", undecided: "–" };

/** Each entrant's tables, as {round, table, seat, rivals}. */
function meetingsOf({ rounds }, rows) {
  const meetings = new Map(rows.map(({ entrant }) => [entrant, []]));
  for (const { number: round, tables } of rounds) {
    for (const table of tables) {
      for (const seat of table.seats) {
        const rivals = table.seats.filter((other) => other !== seat).map(({ entrant }) => entrant);
        meetings.get(seat.entrant)?.push({ round, table, seat, rivals });
      }
    }
  }
  return meetings;
}

function result(view, { round, table, seat, rivals }, note) {
  const state = tableState(view, table);
  const score = (table.outcome ? figure(seat.points) : "") + (MARKS[state] ?? "");
  const names = listing(rivals.map((rival) => entrantName(view.entrantOf(rival))));
  const title = t("cross_table.cell", { score, round, names, outcome: t(`outcome.${state}`) });
  const link = { href: tablePlace(view, table), "aria-label": title, "data-key": `${table.game}-${seat.entrant}` };
  const attributes = { title, class: seat.points === 1 && "won", ...(table.game && link) };
  return h(table.game ? "a.score" : "span.score", attributes, score, note && h("small", note));
}

function crossTable(view, rows) {
  const numbers = new Map(view.standings.map(({ entrant }, index) => [entrant, index + 1]));
  const meetings = meetingsOf(view, rows);

  function byOpponent(entrant) {
    const met = new Map(meetings.get(entrant).map((meeting) => [meeting.rivals[0], meeting]));
    return [...numbers.keys()].map((rival) =>
      h("td", { class: rival === entrant && "self" }, met.has(rival) && result(view, met.get(rival))),
    );
  }

  const byRound = (entrant) =>
    view.rounds.map(({ number, byes }) => {
      const meeting = meetings.get(entrant).find(({ round }) => round === number);
      if (!meeting) return h("td", byes.includes(entrant) && h("small", t("tournament.bye")));
      const rivals = meeting.rivals.map((rival) => numbers.get(rival)).join(", ");
      return h("td", result(view, meeting, t("cross_table.against", { rivals })));
    });

  const [headings, cells] =
    view.format === "round_robin"
      ? [[...numbers.values()], byOpponent]
      : [view.rounds.map(({ number }) => t("tournament.round.plain", { round: number })), byRound];
  return gridOf(headings, rows.map((who) => entrantRow(who, numbers.get(who.entrant), cells(who.entrant))));
}

export function crossTablePanel() {
  const rows = entrantRows(t("cross_table"), crossTable);
  const element = panel(t("cross_table"), rows.elements, h("p.note", t("cross_table.note")));
  element.dataset.part = "cross-table";

  function show(view) {
    element.hidden = !view.round;
    if (view.round) rows.show(view);
  }
  return { element, show };
}
