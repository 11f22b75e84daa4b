// The end of a game: who won, and the score card by card.

import { get, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { persist } from "../lib/live.js";
import { gamePlace, go, replayPlace } from "../lib/places.js";
import { button, report } from "../lib/widgets.js";
import { listing, seatName, t } from "../lib/words.js";
import { markedName } from "./seats.js";

function verdict({ result: { winners }, seats, you }) {
  if (!winners.length) return t("result.nobody");
  if (winners.length === 1 && winners[0] === you?.seat) return t("result.you");
  return t("result.winners", { count: winners.length, names: listing(winners.map((seat) => seatName(seats[seat]))) });
}

/** What goals gave, each as [label, VP, note]. The VP that no held goal explains are for shared leads. */
function goalLines({ goals: held = [], goal_vp = 0 }, goals) {
  const shared = held.reduce((left, id) => left - goals[id].vp, goal_vp);
  const lines = [
    ...held.map((id) => [goals[id].name, goals[id].vp]),
    ...(shared ? [[t("result.shared"), shared]] : []),
  ];
  return lines.map((line) => [...line, t("result.goal")]);
}

function scoreSheet(game, breakdown, { cards, goals }) {
  const { seat, chips, prestige, cards: scored } = breakdown;
  const { scores, ranks, winners } = game.result;
  const row = (label, vp, note) => h("tr", h("th", { scope: "row" }, label, note && h("small", note)), h("td", vp));
  return h(
    "table.sheet",
    { class: winners.includes(seat) && "won" },
    h("caption", markedName(game.seats[seat]), h("span.tag", t(`rank.${ranks[seat]}`))),
    h(
      "tbody",
      scored.map(({ card, vp, bonus }) => row(cards[card].name, vp + bonus, bonus !== 0 && t("result.bonus"))),
      row(t("chips"), chips),
      prestige != null && row(t("prestige"), prestige),
      goalLines(breakdown, goals).map((line) => row(...line)),
    ),
    h("tfoot", row(t("result.total"), scores[seat])),
  );
}

export function scores(game, breakdown, catalogues, ...buttons) {
  const byRank = breakdown.toSorted((a, b) => game.result.ranks[a.seat] - game.result.ranks[b.seat]);
  return [
    h(
      "header",
      h("div", h("h2", { tabindex: -1 }, verdict(game)), h("p.note", t(`end.${game.result.reason}`))),
      h("div.buttons", buttons),
    ),
    h(
      "div.sheets",
      byRank.map((seat) => scoreSheet(game, seat, catalogues)),
    ),
  ];
}

export function resultPanel({ cards, goals, key, signal }) {
  const element = h("section.panel.result", { hidden: true });

  async function draw(game) {
    const { breakdown } = await persist(signal, () => get(`/games/${game.id}/replay`, { key }, { signal }));
    const rematch = async () => go(gamePlace((await post(`/games/${game.id}/rematch`)).id));
    const watch = h("a.button", { href: replayPlace(game.id, { key }) }, t("result.replay"));
    const again = game.you && button(t("result.rematch"), rematch, { class: "primary" });
    fill(element, scores(game, breakdown, { cards, goals }, watch, again));
    if (document.activeElement === document.body) element.querySelector("h2").focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }

  function show(game) {
    if (!element.hidden || game.status === "playing") return;
    element.hidden = false;
    if (game.result) draw(game).catch(report);
    else fill(element, h("h2", t("cancelled")), h("p", t(`cancelled.${game.cancelled_because}`)));
  }
  return { element, show };
}
