// The table: its parts, and what each is shown.

import { pushOffer } from "../account/push-controls.js";
import { coachPanel } from "../guide/coach.js";
import { post } from "../lib/api.js";
import { fill, h, redraw } from "../lib/dom.js";
import { button, confirmThen, dialog, panel } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { gameHeading, terms } from "../lobby/rows.js";
import { originNotes } from "../replay/origins.js";
import { clocks } from "./clocks.js";
import { dock } from "./dock.js";
import { goalsPanel } from "./goals.js";
import { jumpBar } from "./jumps.js";
import { lastVisit } from "./last-visit.js";
import { logList, newCards } from "./log.js";
import { plansPanel } from "./plans.js";
import { practice } from "./practice.js";
import { resultPanel } from "./result.js";
import { seatsPanel } from "./seats.js";
import { takeoversPanel } from "./takeovers.js";
import { trackPanel } from "./track.js";
import { watchLink } from "./waiting-room.js";

export function table({ root, id, key, cards, goals, chat, signal, onAnswer }) {
  const track = trackPanel();
  const seats = seatsPanel(cards);
  const contests = [goalsPanel(goals), takeoversPanel(cards)];
  const choices = dock({ id, cards, signal, onAnswer });
  const result = resultPanel({ cards, goals, key, signal });
  const log = logList();
  const missed = lastVisit({ id, log, signal });
  const plans = plansPanel({ id, cards, signal, onSkipped: log.showSkipped });
  const logPanel = panel(t("log"), log.element);
  const coach = coachPanel(cards);
  const help = practice({ id, cards, signal, suggest: choices.suggest });
  const time = clocks({ id, onAnswer });
  const menu = h("div.menu");
  const origins = h("div.origins");
  let latest, offer;

  root.className = "table";
  fill(
    root,
    jumpBar({ log: logPanel, chat }),
    h(
      "div.felt",
      track.element,
      missed.element,
      plans.element,
      choices.element,
      contests.map(({ element }) => element),
      h("div.board", result.element, seats.element),
    ),
    h("aside", menu, time.element, origins, coach.element, logPanel, chat),
  );

  const resign = async () => onAnswer(await post(`/games/${id}/resign`));
  const share = () => dialog(t("share"), h("p.note", terms(latest).join(" · ")), watchLink(latest, key));

  /** The moment is when a player has moved, and must wait for another person. */
  function offerPush(game, isPlaying) {
    const isWaiting = isPlaying && !game.you.prompt && game.seats.some((seat) => seat.waiting && !seat.bot);
    if (isWaiting && !offer && (offer = pushOffer())) origins.before(offer);
    if (offer) offer.hidden = !isWaiting;
  }

  function show(game, entries) {
    if (!latest) menu.before(gameHeading(game) || "");
    latest = game;
    const isPlaying = game.status === "playing" && Boolean(game.you) && !game.seats[game.you.seat].left;
    const fresh = newCards(entries, game.you?.seat);
    root.dataset.seq = game.seq;
    track.show(game);
    for (const contest of contests) contest.show(game);
    seats.show(game, { fresh: fresh.placed });
    choices.show(game, fresh.drawn);
    result.show(game);
    coach.show(game, entries);
    plans.show(game);
    log.show(entries);
    missed.show(entries, game.you?.seat);
    time.show(game, entries);
    offerPush(game, isPlaying);
    redraw(origins, game.help, () => originNotes(game, key));
    redraw(menu, [isPlaying, help.facts(game)], () => [
      help.buttons(game),
      isPlaying && button(t("plans"), plans.open, { "data-key": "plans" }),
      isPlaying && game.clock && !game.tournament && button(t("clocks"), time.open, { "data-key": "clocks" }),
      button(t("share"), share, { "data-key": "share" }),
      isPlaying &&
        button(t("resign"), () => confirmThen(t("resign"), t("resign.warning"), resign), { "data-key": "resign" }),
    ]);
  }
  return { show };
}
