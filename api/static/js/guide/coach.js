// A first game that teaches: one tip at a time, each given once.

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
  const tip = h("p", { role: "status" });
  const count = h("small");
  const next = button("", () => leaveBy(advance), { "data-key": "next-tip" });
  const stop = button(t("coach.stop"), () => leaveBy(dismiss), { class: "quiet" });
  const heading = h("h2", t("coach"), count);
  const element = h("section.panel.coach", { hidden: true }, heading, tip, h("div.buttons", stop, next));
  let [lessons, at] = [[], 0];
  let decision;

  function advance() {
    if (lessons[at]) record({ read: [...progress().read, lessons[at++].name] });
  }

  function dismiss() {
    record({ isDismissed: true });
    lessons = [];
  }

  function leaveBy(step) {
    step();
    draw();
    if (element.hidden) document.querySelector(".dock [data-home]")?.focus({ preventScroll: true });
  }

  function draw() {
    const lesson = lessons[at];
    element.hidden = !lesson;
    element.dataset.lesson = lesson?.name ?? "";
    if (!lesson) return;
    const symbol = h("span.sample", { "aria-hidden": true }, lesson.symbol);
    fill(tip, symbol, h("span", t(`lesson.${lesson.name}`, lesson)));
    count.textContent = lessons.length > 1 ? `${at + 1} / ${lessons.length}` : "";
    next.textContent = t(lessons[at + 1] ? "coach.next" : "coach.done");
  }

  function show(game, entries) {
    const now = isFirstGame(game) && (game.result ? "over" : game.you.prompt?.id);
    if (!now || now === decision) return;
    decision = now;
    // Playing on is as good as pressing the button.
    advance();
    const { read, isDismissed } = progress();
    const fitting = isDismissed ? [] : lessonsAt(game, entries, cards);
    [lessons, at] = [fitting.filter(({ name }) => !read.includes(name)).slice(0, MOST_AT_ONCE), 0];
    draw();
  }
  return { element, show };
}
