// The organiser's rulings, oldest first.

import { h } from "../lib/dom.js";
import { duration, moment } from "../lib/time.js";
import { listing, t } from "../lib/words.js";
import { shelf } from "../lobby/shelf.js";
import { entrantName, tableName } from "./names.js";

const PAGE = 20;

function tableOf({ rounds }, game) {
  const isIt = (table) => table.game === game;
  const round = rounds.find(({ tables }) => tables.some(isIt));
  return round ? tableName(round.number, round.tables.find(isIt).number) : `#${game.slice(0, 4)}`;
}

function sentence(entry, tournament) {
  const { type, game, winners, walkover, seconds } = entry;
  const table = game && tableOf(tournament, game);
  if (type !== "awarded") return t(`rulings.${type}`, { table, name: entrantName(entry), time: duration(seconds ?? 0) });
  const kind = !winners.length ? "nobody" : walkover ? "walkover" : "awarded";
  return t(`rulings.${kind}`, { table, names: listing(winners.map(entrantName)) });
}

/** `latest()` gives the tournament. */
export function rulingsShelf({ read }, latest) {
  const row = (entry) =>
    h(
      "li",
      h("span.grow", sentence(entry, latest()), entry.reason && h("small", h("q", h("bdi", entry.reason)))),
      h("small", moment(entry.at)),
    );
  return shelf("rulings", row, (page) => read("/history", { rulings: true, ...page }), { size: PAGE });
}
