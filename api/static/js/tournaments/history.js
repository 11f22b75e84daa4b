// The organiser's rulings, oldest first.

import { h } from "../lib/dom.js";
import { duration, moment } from "../lib/time.js";
import { listing, t } from "../lib/words.js";
import { shelf } from "../lobby/shelf.js";
import { entrantName, tableName } from "./names.js";

const PAGE = 20;

function sentence({ type, round, table: number, entrant, winners, walkover, seconds, names }, { standings }) {
  // One who was removed before the start is not in the standings.
  const unlisted = (id) => ({ player: names[id], bot: id.match(/^bot:(.+)/)?.[1] });
  const nameOf = (id) => entrantName(standings.find((who) => who.entrant === id) ?? unlisted(id));
  const table = tableName(round, number);
  if (type === "awarded") {
    const kind = !winners.length ? "nobody" : walkover ? "walkover" : "awarded";
    return t(`rulings.${kind}`, { table, names: listing(winners.map(nameOf)) });
  }
  return t(`rulings.${type}`, { table, name: entrant && nameOf(entrant), time: seconds && duration(seconds) });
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
