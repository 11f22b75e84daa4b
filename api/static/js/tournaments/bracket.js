// A knockout as a tree: each table stands to the right of those that feed it.

import { h } from "../lib/dom.js";
import { byRoundPanel } from "./rounds.js";
import { byeCard, comingCard, tableCard } from "./table-card.js";

// A large bracket opens at the first round that has no more tables than this.
const WIDEST_ROUND = 16;

const branch = (feeders, card) => h("div.branch", feeders.length > 0 && h("div.feeders", feeders), card);

/** A round's tables and byes, by their numbers in the bracket. */
const placesOf = ({ tables, bracket_byes }) => new Map([...tables, ...bracket_byes].map((at) => [at.number, at]));
const goingOn = ({ entrant, seats }) => (seats ? seats.filter((seat) => seat.advances) : [{ entrant }]);

/** A round lacks a table if all who led to it have dropped out. */
const emptyTable = ({ table_size }, number) => ({
  number,
  outcome: "void",
  seats: [],
  next_table: Math.ceil(number / table_size),
});

function bracket(api, view, firstRound) {
  const card = (round, place) =>
    place.seats ? tableCard(api, view, round, place) : byeCard(view, round, place.entrant);

  /** The tables of the round after the latest, with those who have reached them so far. */
  function coming(round, number, feeders) {
    const through = feeders.flatMap(goingOn).filter(({ entrant }) => view.entrantOf(entrant).status === "in");
    return comingCard(view, round, number, through);
  }

  // The trees so far, each with the place at its root. Each round joins those that lead to one table.
  let trees = [];
  const lastRound = view.status === "playing" ? Math.min(view.round + 1, view.total_rounds) : view.round;
  for (let round = firstRound; round <= lastRound; round++) {
    const feeding = Map.groupBy(trees, ({ place }) => place.next_table);
    const places = round > view.round ? new Map() : placesOf(view.rounds[round - 1]);
    const numbers = [...new Set([...places.keys(), ...feeding.keys()])].sort((a, b) => a - b);
    trees = numbers.map((number) => {
      const feeders = feeding.get(number) ?? [];
      const place = places.get(number) ?? emptyTable(view, number);
      const root =
        round > view.round
          ? coming(round, number, feeders.map(({ place }) => place))
          : card(round, place);
      return { place, element: branch(feeders.map(({ element }) => element), root) };
    });
  }
  return h("div.bracket", trees.map(({ element }) => element));
}

export const bracketPanel = (api) =>
  byRoundPanel(api, "bracket", {
    usual: ({ rounds, round }) =>
      rounds.find(({ tables, byes }) => tables.length + byes.length <= WIDEST_ROUND)?.number ?? round,
    draw: (view, round) => bracket(api, view, round),
  });
