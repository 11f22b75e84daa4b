// News of games that were called off by somebody else, or by the clock. Each stays until it is dismissed.

import { h, redraw } from "../lib/dom.js";
import { account, recall, remember } from "../lib/session.js";
import { button, panel } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { cancelledRow } from "./rows.js";

const NEWS_MS = 14 * 86400 * 1000;
const [LOOKED_AT, REMEMBERED] = [20, 200];

const dismissed = () => recall("dismissed") ?? [];
const isNews = ({ id, cancelled_by, updated_at }) =>
  cancelled_by !== account()?.id && Date.now() - new Date(updated_at) < NEWS_MS && !dismissed().includes(id);

export function cancellations(read) {
  const body = h("ul.rows", { "data-shelf": "cancellations" });
  const element = panel(t("cancellations"), body);
  let games = [];

  function row(game) {
    const dismiss = () => {
      remember("dismissed", [...dismissed(), game.id].slice(-REMEMBERED));
      show();
    };
    return cancelledRow(game, button(t("cancellations.dismiss"), dismiss, { "data-key": `dismiss-${game.id}` }));
  }

  function show() {
    const news = games.filter(isNews);
    redraw(body, news, () => news.map(row));
    element.hidden = !news.length;
  }

  async function refresh() {
    games = (await read("/me/games", { status: "cancelled", limit: LOOKED_AT })).items;
    show();
  }
  return { element, refresh };
}
