// The lobby.

import { awayText } from "../account/holiday.js";
import { withAccount } from "../account/register.js";
import { startWorlds } from "../cards/start-worlds.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { follow, persist, refreshNowAndThen } from "../lib/live.js";
import { setTitle } from "../lib/places.js";
import { account, noteName } from "../lib/session.js";
import { button, select } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { openImport } from "../replay/files.js";
import { EXPANSIONS } from "../rules/expansions.js";
import { botLeaderShelf, onlineBotShelf } from "./bots.js";
import { cancellations } from "./cancellations.js";
import { leaderRow, openTableRow, ownGameRow, replayRow, turnRow } from "./rows.js";
import { shelf } from "./shelf.js";
import { welcome } from "./welcome.js";

const LONGEST_PAGE = 100;

function replayShelf(read) {
  const expansions = Object.keys(EXPANSIONS).map((id) => [id, t(`expansion.${id}`)]);
  const choices = [["", t("replays.all")], ["none", t("replays.base")], ...expansions];
  const filter = select({ "aria-label": t("replays.filter"), onchange: () => list.restart() }, choices);
  const load = (page) => read("/replays", { ...page, expansion: filter.value || null });
  const extra = button(t("import"), () => withAccount(openImport));
  const list = shelf("replays", (game) => replayRow(game), load, { extra, filter });
  return list;
}

const provisionalNote = (leaders) =>
  leaders.some(({ rating }) => rating.provisional) && h("p.note", t("rating.provisional.note"));

const holidayNotice = ({ away_until }) =>
  h("div.notice", h("p", awayText("away.you", away_until)), h("a.button", { href: "#/account" }, t("account")));

export async function lobbyPage({ root, signal }) {
  const me = account();
  const read = (path, query) => get(path, query, { signal });
  const pages = (path, query) => (page) => read(path, { ...query, ...page });
  const readOwn = () => Promise.all([read("/me"), startWorlds(signal), read("/me/turns", { limit: LONGEST_PAGE })]);
  let [profile, worlds, inbox] = me ? await persist(signal, readOwn) : [];
  if (me) noteName(profile);
  // The first page is the one that the page follows.
  const turnsPage = (page) => (page.cursor ? read("/me/turns", page) : inbox);
  const turns = me && shelf("turns", (turn) => turnRow(turn, worlds), turnsPage, { size: LONGEST_PAGE });
  const news = me && cancellations(read);
  const extra = h("a.aside-link", { href: "#/home" }, t("own.all"));
  const ownGames = pages("/me/games", { waiting_for: "others" });
  const own = me && shelf("own", (game) => ownGameRow(game, worlds), ownGames, { extra });
  const open = shelf("open", (game) => openTableRow(game, profile?.rating), pages("/games", { open_seats: true }));
  const replays = replayShelf(read);
  const leaders = shelf("leaders", leaderRow, pages("/leaderboard"), { footnote: provisionalNote });
  const bots = onlineBotShelf(read);
  const botLeaders = botLeaderShelf(pages("/leaderboard/bots"), provisionalNote);
  const [left, right] = [[turns, news, own, bots, open], [replays, leaders, botLeaders]];
  const refresh = () => Promise.all([...left, ...right].map((list) => list?.refresh()));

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
    profile?.away_until && holidayNotice(profile),
    h("div.shelves", column(...left), column(...right)),
    h("footer", t("credit"), " ", h("a", { href: "/docs" }, t("api_docs"))),
  );

  const countTurns = ({ items, next }) =>
    setTitle(items.length > 0 && `(${items.length}${next ? "+" : ""}) ${t("your_turn")}`);
  const followTurns = async ({ wait, signal }) => {
    const { version } = inbox;
    inbox = await get("/me/turns", { wait, after: version, limit: LONGEST_PAGE }, { signal });
    countTurns(inbox);
    if (inbox.version !== version) await refresh();
  };
  if (me) countTurns(inbox);
  await Promise.all([me && follow(signal, followTurns), refreshNowAndThen(signal, refresh)]);
}
