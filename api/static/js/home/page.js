// A player's home: all their games, and the replays that they have imported.

import { startWorlds } from "../cards/start-worlds.js";
import { get, remove } from "../lib/api.js";
import { enter, fill, h } from "../lib/dom.js";
import { persist } from "../lib/live.js";
import { place, setTitle } from "../lib/places.js";
import { allowing } from "../lib/problems.js";
import { account } from "../lib/session.js";
import { button, confirmThen, panel } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { ownGameRow, replayRow } from "../lobby/rows.js";
import { shelf } from "../lobby/shelf.js";
import { profilePlace } from "../profile/link.js";
import { openImport } from "../replay/files.js";
import { filterForm } from "./filters.js";

const PAGE = 20;

function gamesShelf(read, chosen, choices) {
  const filters = filterForm(chosen, choices, () => {
    // The address keeps the filters, for the way back from a game.
    history.replaceState(null, "", place("/home", filters.values()));
    return list.restart();
  });
  const load = (page) => read("/me/games", { ...filters.query(), ...page });
  const row = (game) => ownGameRow(game, choices.worlds);
  const list = shelf("home.games", row, load, { size: PAGE, filter: filters.element });
  return list;
}

function importsShelf(read) {
  function row(game) {
    const erase = async () => {
      await remove(`/me/imports/${game.id}`).catch(allowing("import_not_found"));
      await list.refresh();
    };
    const ask = () => confirmThen(t("home.delete"), t("home.delete.warning"), erase);
    return replayRow(game, { action: button(t("home.delete"), ask, { "data-key": `delete-${game.id}` }) });
  }
  const extra = button(t("import"), openImport);
  const list = shelf("home.imports", row, (page) => read("/me/imports", page), { extra });
  return list;
}

export async function homePage({ root, query, signal }) {
  const me = account();
  const read = (path, query) => get(path, query, { signal });
  setTitle(t("home"));
  root.className = "listing";
  if (!me) {
    const signIn = h("a.button.primary", { href: "#/sign-in" }, t("welcome.sign_in"));
    const ways = h("div.buttons", h("a.button", { href: "#/" }, t("lobby")), signIn);
    return fill(root, h("header", h("h1", t("home"))), panel(t("home.signed_out"), ways));
  }
  const [worlds, { items: bots }] = await persist(signal, () => Promise.all([startWorlds(signal), read("/bots")]));
  const [games, imports] = [gamesShelf(read, query, { worlds, bots }), importsShelf(read)];
  await Promise.all([games.restart(), persist(signal, imports.refresh)]);
  const toImports = button(t("home.imports"), () => enter(imports.element), { class: "to-imports" });
  const toProfile = h("a.button", { href: profilePlace(me.id) }, t("home.profile"));
  fill(
    root,
    h("header", h("h1", t("home")), h("div.buttons", toImports, toProfile)),
    h("div.main-and-side", games.element, imports.element),
  );
}
