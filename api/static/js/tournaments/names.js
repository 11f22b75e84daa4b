// A tournament, its entrants and its tables, in words.

import { h } from "../lib/dom.js";
import { account } from "../lib/session.js";
import { language, marked, t } from "../lib/words.js";
import { playTerms } from "../lobby/rows.js";
import { profileLink } from "../profile/link.js";

const plainName = ({ player, bot }) => player ?? (bot ? t(`bot.${bot}`) : t("seat.former"));

export const entrantName = (who) => marked(plainName(who), who.bot_account);
export const entrantLink = (who) => profileLink(who.player && who.player_id, plainName(who), who.bot_account);
export const isMe = ({ entrant }) => entrant === account()?.id;

export const figure = (value) => value.toLocaleString(language, { maximumFractionDigits: 2 });
export const tableName = (round, table) => t("tournament.table.of", { round, table });

const tournamentTerms = (tournament) =>
  [
    t(`format.${tournament.format}`),
    tournament.table_size > 2 && t("tournament.tables_of", { count: tournament.table_size }),
    ...playTerms(tournament),
    t(tournament.rated ? "terms.rated" : "option.unrated"),
    tournament.allow_bots && t("option.allow_bots"),
  ].filter(Boolean);

function progress({ status, round, total_rounds: total, entrants, organiser }) {
  const stage = status === "playing" && round ? `tournament.round${total ? "" : ".plain"}` : `status.${status}`;
  const host = t("tournament.by", { name: organiser ?? t("seat.former") });
  return [t(stage, { round, total }), t("tournament.entrants", { count: entrants }), host];
}

/** The two lines below a tournament's name, each as a list of phrases. */
export const tournamentLines = (tournament) => [progress(tournament), tournamentTerms(tournament)];

/** It scrolls by itself where the screen is too small, also by the keyboard. */
export const scroller = (label) => h("div.scroller", { role: "group", "aria-label": label, tabindex: 0 });
