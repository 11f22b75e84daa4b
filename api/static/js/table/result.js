// The end of a game: who won, and the score card by card.

import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { persist } from "../lib/live.js";
import { gamePlace, replayPlace } from "../lib/places.js";
import { report } from "../lib/widgets.js";
import { listing, seatName, t } from "../lib/words.js";
import { tournamentLink } from "../replay/origins.js";
import { rematchControls } from "./rematch.js";
import { linkedName } from "./seats.js";

function verdict({ result: { winners }, seats, you }) {
  if (!winners.length) return t("result.nobody");
  if (winners.length === 1 && winners[0] === you?.seat) return t("result.you");
  return t("result.winners", { count: winners.length, names: listing(winners.map((seat) => seatName(seats[seat]))) });
}

function ending({ result: { reason }, seats }) {
  const isTimedOut = reason === "abandoned" && seats.every(({ left }) => !left || left === "forfeited");
  return t(isTimedOut ? "end.timed_out" : `end.${reason}`);
}

/** A sentence for each score that several seats have, with what ranked them. */
function ties({ result: { scores, ranks }, seats, tie_break }) {
  const tied = (tie_break ?? []).toSorted((a, b) => ranks[a.seat] - ranks[b.seat]);
  const total = ({ seat, hand_size, goods }) =>
    t("result.tie.seat", { name: seatName(seats[seat]), total: hand_size + goods, hand_size, goods });
  return [...Map.groupBy(tied, ({ seat }) => scores[seat])].map(([vp, group]) =>
    h("p.note.tie", t("result.tie", { vp, totals: listing(group.map(total)) })),
  );
}

/** Where nobody wins, everybody left, and a place would mean nothing. */
function standing({ result: { ranks, winners }, seats }, seat) {
  const { left } = seats[seat];
  const tags = [winners.length > 0 && `rank.${ranks[seat]}`, left && `left.${left}`];
  return tags.filter(Boolean).map((key) => h("span.tag", t(key)));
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
  const { scores, winners } = game.result;
  const row = (label, vp, note) => h("tr", h("th", { scope: "row" }, label, note && h("small", note)), h("td", vp));
  return h(
    "table.sheet",
    { class: winners.includes(seat) && "won" },
    h("caption", linkedName(game.seats[seat]), standing(game, seat)),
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
      h("div", h("h2", { tabindex: -1 }, verdict(game)), h("p.note", ending(game)), ties(game)),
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
    const watch = h("a.button", { href: replayPlace(game.id, { key }) }, t("result.replay"));
    const again = game.tournament
      ? tournamentLink(game, key, { class: ["button", "primary"] })
      : game.you && rematchControls(game, signal);
    fill(element, scores(game, breakdown, { cards, goals }, watch, again));
    if (document.activeElement === document.body) element.querySelector("h2").focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  }

  /** The fork of a take-back may have been taken back in its turn. */
  async function lastFork(id) {
    const { continued_in } = await persist(signal, () => get(`/games/${id}`, { key }, { signal }));
    return continued_in ? lastFork(continued_in) : id;
  }

  async function drawCancelled({ cancelled_because, continued_in }) {
    const heading = h("h2", t(continued_in ? "result.taken_back" : "cancelled"));
    fill(element, heading, h("p", t(`cancelled.${cancelled_because}`)));
    if (!continued_in) return;
    const href = gamePlace(await lastFork(continued_in), { key });
    element.append(h("div.buttons", h("a.button", { href }, t("result.continue"))));
  }

  function show(game) {
    if (!element.hidden || game.status === "playing") return;
    element.hidden = false;
    if (game.result) draw(game).catch(report);
    else drawCancelled(game).catch(report);
  }
  return { element, show };
}
