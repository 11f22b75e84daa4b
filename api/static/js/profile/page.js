// A player's profile: their rating, their results, and how they have done against the reader.

import { blockButton, blockedPlayers } from "../account/blocks.js";
import { awayText } from "../account/holiday.js";
import { startWorlds } from "../cards/start-worlds.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { persist } from "../lib/live.js";
import { place, setTitle } from "../lib/places.js";
import { account, redrawPage } from "../lib/session.js";
import { panel } from "../lib/widgets.js";
import { language, marked, percent, t } from "../lib/words.js";
import { provisionalTag, strengthText } from "../lobby/ratings.js";
import { replayRow } from "../lobby/rows.js";
import { shelf } from "../lobby/shelf.js";
import { ratingChart } from "./chart.js";
import { botMark } from "./link.js";

const figure = (label, value) => h("div", h("dt", label), h("dd", value));

function ratingPanel({ rating, rating_history: history, bot_account }) {
  const none = t(bot_account ? "profile.rating.none.bot" : "profile.rating.none");
  if (!rating.games) return panel(t("profile.rating"), h("p.note", none));
  return panel(
    [t("profile.rating"), provisionalTag(rating)],
    h(
      "dl.totals",
      figure(t("profile.rating.now"), rating.rating.toFixed(1)),
      figure(t("profile.rated_games"), rating.games),
      figure(t("profile.wins"), rating.wins),
    ),
    bot_account && [h("p", strengthText(rating)), h("p.note", t("rating.strength.note"))],
    rating.provisional &&
      h("p.note", t("rating.provisional.note"), " ", t("rating.opponents", { count: rating.opponents })),
    history.length > 0 && ratingChart(history),
  );
}

function recordPanel({ name, head_to_head: record }) {
  if (!record.games) return panel(t("profile.record"), h("p.note", t("profile.record.none")));
  return panel(
    [t("profile.record"), h("a.aside-link", { href: place("/home", { player: name }) }, t("profile.record.games"))],
    h(
      "dl.totals",
      ["ahead", "behind", "tied"].map((outcome) => figure(t(`profile.${outcome}`), record[outcome])),
    ),
    h("p.note", t("profile.record.note")),
  );
}

function resultsTable(heading, rows, label) {
  const headings = [heading, t("profile.games"), t("profile.wins"), t("profile.win_rate")];
  const line = (row) =>
    h(
      "tr",
      h("th", { scope: "row" }, label(row)),
      [row.games, row.wins, percent(row.wins / row.games)].map((value) => h("td", value)),
    );
  const head = headings.map((text) => h("th", { scope: "col" }, text));
  return rows.length > 0 && h("table.results", h("thead", h("tr", head)), h("tbody", rows.map(line)));
}

function resultsPanel(career, worlds) {
  const scope = t(career.id === account()?.id ? "profile.results.own" : "profile.results.public");
  const setName = ({ expansion }) => t(expansion ? `expansion.${expansion}` : "profile.base");
  return panel(
    t("profile.results"),
    h("p", t("leaders.record", career.results)),
    h("p.note", scope),
    resultsTable(t("expansion"), career.by_expansion, setName),
    resultsTable(t("profile.start_world"), career.by_start_world, ({ start_world }) => worlds[start_world]),
    resultsTable(t("profile.against_bots"), career.by_bot, ({ bot }) => t(`bot.${bot}`)),
  );
}

export async function profilePage({ root, id, signal }) {
  const read = (path, query) => get(path, query, { signal });
  const [career, worlds] = await persist(signal, () => Promise.all([read(`/careers/${id}`), startWorlds(signal)]));
  const load = (page) => read("/replays", { player: career.id, ...page });
  const games = shelf("profile.replays", (game) => replayRow(game), load);
  const mayBlock = account() && account().id !== career.id;
  const [blocked] = await persist(signal, () => Promise.all([mayBlock ? blockedPlayers(signal) : [], games.refresh()]));
  const isBlocked = blocked.some((player) => player.id === career.id);
  const since = new Date(career.created_at).toLocaleDateString(language, { dateStyle: "long" });
  const name = marked(career.name, career.bot_account);
  setTitle(name);
  root.className = "listing";
  fill(
    root,
    h(
      "header",
      h("h1", h("bdi", career.name), botMark(career.bot_account)),
      h("p.note", t("profile.since", { date: since })),
      mayBlock && blockButton(career, isBlocked, redrawPage),
    ),
    isBlocked && h("div.notice", h("p", t("block.done", { name }))),
    career.away_until && h("div.notice", h("p", awayText("away.other", career.away_until, name))),
    career.bot_account && h("p.note", t("profile.bot")),
    !career.complete && h("p.note", t("profile.incomplete")),
    h(
      "div.shelves",
      h("div", career.head_to_head && recordPanel(career), ratingPanel(career), resultsPanel(career, worlds)),
      h("div", games.element),
    ),
  );
}
