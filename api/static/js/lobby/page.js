// The lobby.

import { withAccount } from "../account/register.js";
import { get } from "../lib/api.js";
import { fill, h, redraw } from "../lib/dom.js";
import { follow, pause, persist } from "../lib/live.js";
import { setTitle } from "../lib/places.js";
import { account } from "../lib/session.js";
import { button, panel, report, select } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { openImport } from "../replay/files.js";
import { EXPANSIONS } from "../rules/expansions.js";
import { leaderRow, openTableRow, ownGameRow, replayRow, turnRow } from "./rows.js";
import { welcome } from "./welcome.js";

const REFRESH_MS = 10_000;
const [PAGE, MOST] = [8, 100];

/** A panel that lists what `load(limit)` gives, and can ask for more. `extra` is beside its title, `filter` below. */
function shelf(name, row, load, { extra, filter } = {}) {
  const body = h("div", { "data-shelf": name });
  let limit = PAGE;
  const more = () => {
    limit = Math.min(limit * 3, MOST);
    return refresh();
  };
  const show = ({ items, next }) =>
    redraw(body, [items, next], () => [
      items.length ? h("ul.rows", items.map(row)) : h("p.note", t(`${name}.none`)),
      next && limit < MOST && button(t("more"), more, { class: "quiet", "data-key": "more" }),
    ]);
  let asked = 0;
  async function refresh() {
    const number = ++asked;
    const page = await load(limit);
    // An earlier request may have had another filter.
    if (number === asked) show(page);
  }
  return { element: panel([t(name), extra], filter, body), show, refresh };
}

function replayShelf(read) {
  const expansions = Object.keys(EXPANSIONS).map((id) => [id, t(`expansion.${id}`)]);
  const choices = [["", t("replays.all")], ["none", t("replays.base")], ...expansions];
  const filter = select({ "aria-label": t("replays.filter"), onchange: () => list.refresh().catch(report) }, choices);
  const load = (limit) => read("/replays", { limit, expansion: filter.value || null });
  const list = shelf("replays", replayRow, load, { extra: button(t("import"), () => withAccount(openImport)), filter });
  return list;
}

export async function lobbyPage({ root, signal }) {
  const me = account();
  const read = (path, query) => get(path, query, { signal });
  let inbox = me && (await persist(signal, () => read("/me/turns", { limit: MOST })));
  const ownGames = async (limit) => {
    const lists = ["playing", "waiting"].map((status) => read("/games", { player: me.id, status, limit }));
    const [playing, waiting] = await Promise.all(lists);
    const items = [...playing.items, ...waiting.items].filter(
      ({ id }) => !inbox.items.some(({ game }) => game.id === id),
    );
    return { items, next: playing.next ?? waiting.next };
  };
  const turns = me && shelf("turns", turnRow);
  const own = me && shelf("own", ownGameRow, ownGames);
  const open = shelf("open", openTableRow, (limit) => read("/games", { open_seats: true, limit }));
  const replays = replayShelf(read);
  const leaders = shelf("leaders", leaderRow, (limit) => read("/leaderboard", { limit }));
  const refresh = () => Promise.all([own, open, replays, leaders].map((list) => list?.refresh()));

  const [top] = await persist(signal, () => Promise.all([welcome(signal), refresh()]));
  const column = (...lists) =>
    h(
      "div",
      lists.map((list) => list?.element),
    );
  root.className = "lobby";
  fill(
    root,
    top,
    h("div.shelves", column(turns, own, open), column(replays, leaders)),
    h("footer", t("credit"), " ", h("a", { href: "/docs" }, t("api_docs"))),
  );

  const showTurns = () => {
    turns.show({ items: inbox.items });
    setTitle(inbox.items.length > 0 && `(${inbox.items.length}) ${t("your_turn")}`);
  };
  const followTurns = async ({ wait, signal }) => {
    const { version } = inbox;
    inbox = await get("/me/turns", { wait, after: version, limit: MOST }, { signal });
    showTurns();
    if (inbox.version !== version) await refresh();
  };
  const refreshNowAndThen = async () => {
    for (;;) {
      await pause(REFRESH_MS, signal);
      if (!document.hidden) await persist(signal, refresh);
    }
  };
  if (me) showTurns();
  await Promise.all([me && follow(signal, followTurns), refreshNowAndThen()]);
}
