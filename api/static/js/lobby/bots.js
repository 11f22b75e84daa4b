// The bot accounts that are online, and the bots' leaderboard.

import { withAccount } from "../account/register.js";
import { postOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gamePlace, go } from "../lib/places.js";
import { account } from "../lib/session.js";
import { duration } from "../lib/time.js";
import { button } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { profileLink } from "../profile/link.js";
import { provisionalTag, strengthText } from "./ratings.js";
import { leaderRow } from "./rows.js";
import { shelf } from "./shelf.js";

// Short enough that a bot which falls silent forfeits soon, and that its invitation lapses.
const SECONDS_PER_MOVE = 600;

/** It takes no room while no bot is online. */
export function onlineBotShelf(read) {
  const create = postOnce();
  const play = async ({ name }) => {
    const seats = [{ kind: "me" }, { kind: "invite", player: name }];
    go(gamePlace((await create("/games", { seats, clock: { seconds_per_move: SECONDS_PER_MOVE } })).id));
  };
  const row = (bot) => {
    const { id, name, rating } = bot;
    const record = rating.games ? strengthText(rating) : t("bots.unrated");
    const attributes = { "aria-label": t("bots.play.named", { name }), "data-key": `play-${id}` };
    return h(
      "li",
      h("span.grow", profileLink(id, name, true), h("small", record)),
      rating.games > 0 && provisionalTag(rating),
      id !== account()?.id && button(t("bots.play"), () => withAccount(() => play(bot)), attributes),
    );
  };
  // The server gives the whole list at once.
  const load = async ({ limit, cursor }) => {
    const { items } = await read("/online-bots");
    const [start, end] = [cursor ?? 0, (cursor ?? 0) + limit];
    list.element.hidden = !items.length;
    return { items: items.slice(start, end), next: end < items.length ? end : null };
  };
  const footnote = () => h("p.note", t("bots.note", { time: duration(SECONDS_PER_MOVE) }));
  const list = shelf("bots", row, load, { size: 5, footnote });
  return list;
}

const levelRow = ({ rank, name, rating }) =>
  h("li", h("span.rank", rank), h("span.grow", name, h("small", t("bot_leaders.level"))), rating.rating.toFixed(1));

export function botLeaderShelf(load, provisionalNote) {
  const footnote = (leaders) => [
    h("p.note", t("bot_leaders.note")),
    leaders.some((leader) => leader.bot_account) && h("p.note", t("rating.strength.note")),
    provisionalNote(leaders),
  ];
  return shelf("bot_leaders", (leader) => (leader.level ? levelRow(leader) : leaderRow(leader)), load, { footnote });
}
