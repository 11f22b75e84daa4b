import { h } from "../lib/dom.js";
import { place } from "../lib/places.js";
import { t } from "../lib/words.js";

export const profilePlace = (id) => place(`/players/${id}`);

/** What follows a bot account's name. It is outside the name, so it stays when a long name is cut short. */
export const botMark = (isBot) => Boolean(isBot) && [" ", h("span.bot-mark", t("bot_account"))];

/** A name that leads to its player's profile. Bots and the players of other servers have no id, and no profile. */
export const profileLink = (id, name, isBot) => [
  id ? h("a.player", { href: profilePlace(id) }, h("bdi", name)) : h("bdi", name),
  botMark(isBot),
];
