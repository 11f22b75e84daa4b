// What a reader should know of where a game came from: a tournament, a fork, an import, or help.

import { h } from "../lib/dom.js";
import { replayPlace, tournamentPlace } from "../lib/places.js";
import { t } from "../lib/words.js";

const note = (name, ...more) => h("p", { "data-origin": name }, h("b.tag", t(`origin.${name}`)), " ", more);

function forkNote({ fork, imported }) {
  // An import's parent is on the other server.
  const link = !imported && h("a", { href: replayPlace(fork.game, { at: fork.seq }) }, t("origin.fork.parent"));
  return note("fork", t("origin.fork.note"), " ", link);
}

export const tournamentLink = ({ tournament }, key, attributes) =>
  h("a", { href: tournamentPlace(tournament, { key }), ...attributes }, t("origin.tournament.open"));

export const originNotes = (game, key) => [
  game.tournament && note("tournament", tournamentLink(game, key)),
  game.imported && note("import", t("origin.import.note")),
  game.branched_at && forkNote(game),
  game.help && note("help", t("origin.help.note", game.help)),
];
