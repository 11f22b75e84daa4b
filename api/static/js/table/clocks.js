// Time at the table: pausing, giving more time, who is away, and claiming a game that the others have left.

import { awayText } from "../account/holiday.js";
import { post, postOnce, put, remove } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { button, dialog, form } from "../lib/widgets.js";
import { listing, seatName, t } from "../lib/words.js";
import { giftForm } from "./gifts.js";

const DAY = 86400;

const people = (game) => game.seats.filter((seat) => seat.player_id && !seat.left);
const ownSeat = (game) => people(game).find((seat) => seat.seat === game.you?.seat);
const names = (seats) => ({ count: seats.length, names: listing(seats.map(seatName)) });
const notice = (text, action) => h("div.notice", h("p", text), action);

/** `element` tells what stands, with the button that answers it. `open` offers the rest in a dialog. */
export function clocks({ id, onAnswer }) {
  const element = h("div.notices", { role: "status" });
  const create = postOnce();
  const askForPause = async () => onAnswer(await put(`/games/${id}/pause`));
  const endPause = async () => onAnswer(await remove(`/games/${id}/pause`));
  const claim = async () => onAnswer(await post(`/games/${id}/claim`));
  let game, secondsPerMove;

  /** A short clock stays stopped while only some of the people are `ready` to go on. */
  function pausedText(asking, ready) {
    if (!asking.length || !ready.length) return h("b", t("pause.on"));
    return ready.includes(ownSeat(game)) ? t("pause.ending.awaiting", names(asking)) : t("pause.ending", names(ready));
  }

  function pauseNotice() {
    const own = ownSeat(game);
    const answer = (label, work) => own && button(label, work, { "data-key": "pause" });
    const asking = people(game).filter((seat) => seat.wants_pause);
    const others = people(game).filter((seat) => !seat.wants_pause);
    if (game.paused) return notice(pausedText(asking, others), answer(t("pause.end"), endPause));
    if (!asking.length) return null;
    if (own?.wants_pause) return notice(t("pause.awaiting", names(others)), answer(t("pause.withdraw"), endPause));
    return notice(t("pause.asked", names(asking)), answer(t("pause.agree"), askForPause));
  }

  function awayNotes() {
    const away = people(game).filter((seat) => seat.away_until);
    const text = (seat) =>
      awayText(seat === ownSeat(game) ? "away.you" : "away.other", seat.away_until, seatName(seat));
    const runsOn = away.length > 0 && secondsPerMove < DAY;
    return [...away.map(text), runsOn && t("away.runs_on")].map((words) => words && h("p.away", words));
  }

  function pauseForm(close) {
    const isAsking = game.paused || ownSeat(game).wants_pause;
    const asking = people(game).some((seat) => seat.wants_pause) ? "pause.agree" : "pause.ask";
    const label = t(game.paused ? "pause.end" : isAsking ? "pause.withdraw" : asking);
    const submit = () => (isAsking ? endPause() : askForPause()).then(close);
    return form(submit, h("h3", t("pause")), h("p.note", t("pause.note")), h("div.buttons", h("button", label)));
  }

  function open() {
    const close = () => asking.close();
    const others = people(game).filter((seat) => seat !== ownSeat(game));
    const give = ({ seat }, seconds) => create(`/games/${id}/extensions`, { seat, seconds }).then(onAnswer).then(close);
    const asking = dialog(t("clocks"), pauseForm(close), others.length > 0 && giftForm(others, secondsPerMove, give));
  }

  function show(latest, entries) {
    game = latest;
    // The game still shows its first clock after a pause has slowed it.
    secondsPerMove = entries.some((entry) => entry.slowed) ? DAY : game.clock?.seconds_per_move;
    const seats = game.seats.map(({ wants_pause, away_until, left }) => [wants_pause, away_until, left]);
    redraw(element, [game.status, game.paused, game.you?.can_claim, seats, secondsPerMove], () =>
      game.status === "playing" && [
        game.you?.can_claim && notice(t("claim.note"), button(t("claim"), claim, { class: "primary" })),
        pauseNotice(),
        awayNotes(),
      ],
    );
  }
  return { element, show, open };
}
