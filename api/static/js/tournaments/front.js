// The top of a tournament's page: the winner or the reader's own game, joining and leaving, and the link to share.

import { pushOffer } from "../account/push-controls.js";
import { withAccount } from "../account/register.js";
import { h, redraw } from "../lib/dom.js";
import { absolute, gamePlace, go, tournamentPlace } from "../lib/places.js";
import { allowing } from "../lib/problems.js";
import { lapse } from "../lib/time.js";
import { button, confirmThen, copyField } from "../lib/widgets.js";
import { listing, t } from "../lib/words.js";
import { entrantName, isMe } from "./names.js";

function verdict({ status, winners, cancelled_because }) {
  if (status === "cancelled") return t(`tournament.cancelled.${cancelled_because}`);
  if (!winners.length) return t("result.nobody");
  if (winners.length === 1 && isMe(winners[0])) return t("tournament.you.won");
  return t("tournament.winners", { count: winners.length, names: listing(winners.map(entrantName)) });
}

/** Where the reader stands in a running tournament: [words, the game to play]. */
function ownNews({ rounds, round, entrantOf }, own) {
  if (own.status !== "in") return [t(`tournament.you.${own.status}`)];
  const latest = rounds.at(-1);
  if (!latest) return [t("tournament.pairing")];
  const table = latest.tables.find(({ seats }) => seats.some(isMe));
  if (!table) return [t("tournament.you.bye", { round })];
  if (table.outcome) return [t("tournament.you.done", { round })];
  const rivals = table.seats.filter((seat) => !isMe(seat)).map(({ entrant }) => entrantName(entrantOf(entrant)));
  return [t("tournament.you.play", { round, names: listing(rivals) }), table.game];
}

function news(view, own) {
  if (view.status === "waiting") return [t(own ? "tournament.you.entered" : "tournament.waiting")];
  if (view.status !== "playing") return [verdict(view)];
  return own ? ownNews(view, own) : [view.round ? t("tournament.running") : t("tournament.pairing")];
}

export function frontPanel({ act }) {
  const words = h("div", { role: "status" });
  const [next, rest] = [h("div"), h("div.stack")];
  const element = h("section.panel.front", h("div.own-news", words, next), rest);

  function joinButton({ key }) {
    const join = () => withAccount(() => act("join", undefined, { key }));
    return button(t("join"), join, { class: "primary" });
  }

  function leaveButton({ status, visibility, you }) {
    if (status === "playing") {
      const ask = () => confirmThen(t("tournament.withdraw"), t("tournament.withdraw.warning"), () => act("leave"));
      return button(t("tournament.withdraw"), ask);
    }
    // A private tournament that was left is out of sight.
    const isLost = visibility === "private" && !you.organiser;
    const leave = () => act("leave").catch(allowing("tournament_not_found"));
    return button(t("tournament.leave"), () => leave().then(() => isLost && go("#/tournaments")));
  }

  function show(view) {
    const own = view.standings.find(isMe);
    const [text, game] = news(view, own);
    const isWaiting = view.status === "waiting";
    const isIn = own?.status === "in" && !view.ended_at;
    element.classList.toggle("result", view.status === "finished" || Boolean(game));
    redraw(words, [text, view.status], () => h(view.status === "finished" ? "h2" : "p", text));
    redraw(next, [game, isWaiting, isIn], () => [
      game && h("a.button.primary", { href: gamePlace(game, { key: view.key }) }, t("tournament.play")),
      isWaiting && !isIn && joinButton(view),
    ]);
    redraw(rest, [view.status, isIn, view.key], () => [
      isWaiting && [h("p.note", t("tournament.waiting.note")), h("p.note", lapse(view))],
      isWaiting && isIn && pushOffer(),
      copyField(t("tournament.link"), absolute(tournamentPlace(view.id, { key: view.key }))),
      view.visibility === "private" && h("p.note", t("tournament.link.private")),
      isIn && h("div", leaveButton(view)),
    ]);
  }
  return { element, show };
}
