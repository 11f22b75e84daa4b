// The lists of tournaments.

import { withAccount } from "../account/register.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { persist, refreshNowAndThen } from "../lib/live.js";
import { setTitle, tournamentPlace } from "../lib/places.js";
import { account } from "../lib/session.js";
import { button } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { gameRow, opener } from "../lobby/rows.js";
import { shelf } from "../lobby/shelf.js";
import { entrantLink, tournamentLines } from "./names.js";
import { openNewTournament } from "./new-tournament.js";

function row(tournament) {
  const { id, name, winners } = tournament;
  const won = winners.map((who) => h("b.winner", "★\u00a0", entrantLink(who)));
  return gameRow({ title: name }, won, tournamentLines(tournament), opener(tournamentPlace(id), t("own.open")));
}

export async function tournamentsPage({ root, signal }) {
  const me = account();
  const list = (name, query) =>
    shelf(`tournaments.${name}`, row, (page) => get("/tournaments", { ...query, ...page }, { signal }));
  const own = me ? [list("entered", { player: me.id }), list("organised", { organiser: me.id })] : [];
  const [waiting, ...begun] = ["waiting", "playing", "finished"].map((status) => list(status, { status }));
  const columns = me ? [own, [waiting, ...begun]] : [[waiting], begun];
  const refresh = () => Promise.all(columns.flat().map((list) => list.refresh()));
  const create = button(t("new_tournament"), () => withAccount(openNewTournament), { class: "primary" });

  setTitle(t("tournaments"));
  await persist(signal, refresh);
  root.className = "listing";
  fill(
    root,
    h("header", h("h1", t("tournaments")), create),
    h("div.shelves", columns.map((lists) => h("div", lists.map(({ element }) => element)))),
  );
  await refreshNowAndThen(signal, refresh);
}
