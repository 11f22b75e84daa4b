// A knockout as a tree: each table stands to the right of those that feed it.

import { h } from "../lib/dom.js";
import { byRoundPanel } from "./rounds.js";
import { byeCard, comingCard, tableCard } from "./table-card.js";

// A large bracket opens at the first round that has no more tables than this.
const WIDEST_ROUND = 8;

const branch = (feeders, card) => h("div.branch", feeders.length > 0 && h("div.feeders", feeders), card);

function bracket(api, view, firstRound) {
  const { rounds, round: latest } = view;

  function tree(round, table) {
    const { tables = [], byes = [] } = round > firstRound ? rounds[round - 2] : {};
    const rested = byes.filter((entrant) => table.seats.some((seat) => seat.entrant === entrant));
    const feeders = [
      ...rested.map((entrant) => branch([], byeCard(view, round - 1, entrant))),
      ...tables.filter(({ next_table }) => next_table === table.number).map((feeder) => tree(round - 1, feeder)),
    ];
    return branch(feeders, tableCard(api, view, round, table));
  }

  function coming([number, tables]) {
    const trees = tables.map((table) => tree(latest, table));
    if (number == null || view.status !== "playing") return trees;
    const through = tables.flatMap(({ seats }) => seats.filter((seat) => seat.advances).map((seat) => seat.entrant));
    return branch(trees, comingCard(view, latest + 1, number, through));
  }

  const { tables, byes } = rounds.at(-1);
  const roots = [...Map.groupBy(tables, (table) => table.next_table)].sort(([a], [b]) => a - b).map(coming);
  return h("div.bracket", roots, byes.map((entrant) => branch([], byeCard(view, latest, entrant))));
}

export const bracketPanel = (api) =>
  byRoundPanel(api, "bracket", {
    usual: ({ rounds, round }) =>
      rounds.find(({ tables, byes }) => tables.length + byes.length <= WIDEST_ROUND)?.number ?? round,
    draw: (view, round) => bracket(api, view, round),
  });
