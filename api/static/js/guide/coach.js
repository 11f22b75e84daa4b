// A first game that teaches: each tip is given once, with the decision at which its subject comes up.

import { fill, h } from "../lib/dom.js";
import { recall, remember } from "../lib/session.js";
import { button } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { lessonsAt } from "./lessons.js";

// The others wait for a later decision.
const MOST_AT_ONCE = 3;
const TEACHER = "easy";

export const FIRST_GAME = { seats: [{ kind: "me" }, { kind: "bot", level: TEACHER }], options: { first_game: true } };

// A game is known by its terms and not by its id, so that the tips go on in a fork or on another device.
const isFirstGame = ({ options, seats, you }) =>
  options.first_game && you && seats.every(({ seat, bot, left }) => seat === you.seat || (bot === TEACHER && !left));

const progress = () => recall("lessons") ?? { read: [], isDismissed: false };
const record = (change) => remember("lessons", { ...progress(), ...change });
export const restartLessons = () => remember("lessons", null);

export function coachPanel(cards) {
  const tips = h("div.tips", { role: "status" });
  const done = button(t("coach.done"), () => leaveBy(markRead), { "data-key": "tips-read" });
  const stop = button(t("coach.stop"), () => leaveBy(() => record({ isDismissed: true })), { class: "quiet" });
  const element = h("section.panel.coach", { hidden: true }, h("h2", t("coach")), tips, h("div.buttons", stop, done));
  let lessons = [];
  let decision;

  function markRead() {
    if (lessons.length) record({ read: [...progress().read, ...lessons.map(({ name }) => name)] });
  }

  function leaveBy(step) {
    step();
    draw([]);
    document.querySelector(".dock [data-home]")?.focus({ preventScroll: true });
  }

  function tip(lesson) {
    const symbol = h("span.sample", { "aria-hidden": true }, lesson.symbol);
    return h("p", { "data-lesson": lesson.name }, symbol, h("span", t(`lesson.${lesson.name}`, lesson)));
  }

  function draw(due) {
    lessons = due;
    element.hidden = !lessons.length;
    fill(tips, lessons.map(tip));
  }

  function show(game, entries) {
    const now = isFirstGame(game) && (game.result ? "over" : game.you.prompt?.id);
    if (!now || now === decision) return;
    decision = now;
    // Playing on is as good as pressing the button.
    markRead();
    const { read, isDismissed } = progress();
    const fitting = isDismissed ? [] : lessonsAt(game, entries, cards);
    draw(fitting.filter(({ name }) => !read.includes(name)).slice(0, MOST_AT_ONCE));
  }
  return { element, show };
}
