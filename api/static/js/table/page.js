// A game's page: it follows the game, and hands each new view to the waiting room or the table.

import { catalogue, goalCatalogue } from "../cards/catalogue.js";
import { entriesAfter, get } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { follow } from "../lib/live.js";
import { setTitle } from "../lib/places.js";
import { account } from "../lib/session.js";
import { t } from "../lib/words.js";
import { occupant } from "../lobby/rows.js";
import { chatPanel } from "./chat.js";
import { table } from "./table.js";
import { waitingRoom } from "./waiting-room.js";

export async function tablePage({ root, id, query, signal, onOptions }) {
  const key = query.join ?? query.key;
  const room = h("div");
  let game, cards, goals, shown, chat, rating;
  let entries = [];
  let unread = 0;

  const isOver = () => ["finished", "cancelled"].includes(game.status);

  function showTitle() {
    const news = [game.you?.prompt && `● ${t("your_turn")}`, unread && t("chat.title", { count: unread })];
    setTitle(...news, isOver() && t(game.status), game.title, game.seats.map(occupant).join(", "));
  }

  function onUnread(count) {
    unread = count;
    showTitle();
  }

  function show(latest) {
    game = latest;
    showTitle();
    const hasCompany = game.seats.filter((seat) => !seat.bot || seat.left).length > 1;
    chat ??= game.you && hasCompany ? chatPanel(() => game, signal, onUnread) : null;
    if (game.seats.some((seat) => seat.hand_size || seat.tableau.length)) {
      shown ??= table({ root, id, key, cards, goals, chat, signal, onAnswer });
      shown.show(game, entries);
    } else {
      root.className = "narrow";
      redraw(root, Boolean(chat), () => [room, chat]);
      redraw(room, [game.seq, entries.length], () => waitingRoom(game, query, entries, rating));
    }
    return isOver();
  }

  // The answer to a move can arrive after a poll that has already passed it.
  const onAnswer = (answer) => answer.seq > game.seq && show(answer);

  await follow(signal, async ({ wait, signal }) => {
    const latest = await get(`/games/${id}`, { key, wait, after: entries.length }, { signal });
    onOptions(latest.options);
    cards ??= await catalogue(latest.options, signal);
    goals ??= await goalCatalogue(latest.options, signal);
    const needsRating = latest.status === "waiting" && latest.rating_range && account() && !latest.you;
    if (needsRating) rating ??= (await get("/me", {}, { signal })).rating;
    // Without a wait we have been away, and the server may have gone back to a backup.
    const isRewound = !wait && latest.seq < entries.length;
    if (isRewound) entries = [];
    if (latest.seq > entries.length) entries = [...entries, ...(await entriesAfter(id, entries.length, key, signal))];
    if (entries.length > latest.seq) entries = entries.slice(0, latest.seq);
    return show(game?.seq > latest.seq && !isRewound ? game : latest) && game.seq === entries.length;
  });
}
