// The goals: a strip with every seat's progress, and each goal's text a press away.

import { points } from "../cards/symbols.js";
import { h, redraw } from "../lib/dom.js";
import { button, dialog } from "../lib/widgets.js";
import { listing, seatName, t } from "../lib/words.js";
import { markedName, seatMark } from "./seats.js";

/** Nobody else can gain a first goal once it is held. */
const isClosed = (goal) => goal.type === "first" && goal.holders.length > 0;

function openGoals(game, goals) {
  const standing = (goal, { count, needed }, seat) =>
    h(
      "li",
      markedName(game.seats[seat]),
      goal.holders.includes(seat) && h("span.tag", t("goal.holds")),
      !isClosed(goal) && h("b", `${count} / ${needed}`),
    );
  const inFull = (goal) =>
    h(
      "section",
      h("h3", points(goal.vp), goal.name, h("small", t(`goal.${goal.type}`))),
      h("p", goal.text),
      h(
        "ul",
        goal.progress.map((progress, seat) => standing(goal, progress, seat)),
      ),
    );
  dialog(t("option.goals"), h("div.goal-list", goals.map(inFull))).classList.add("wide");
}

function tile(game, goal, open) {
  const { progress, holders } = goal;
  const count = ({ count }, seat) => h("b", { "data-seat": seat, class: holders.includes(seat) && "holds" }, count);
  const counts = () => [progress.map(count), h("small", `/${progress[game.you?.seat ?? 0].needed}`)];
  const names = listing(holders.map((seat) => seatName(game.seats[seat])));
  const told = [goal.name, goal.text, holders.length > 0 && t("goal.held", { names })].filter(Boolean).join("\n");
  const label = [
    h("span.goal-name", goal.name),
    h(
      "span.progress",
      points(goal.vp),
      h("small", t(`goal.${goal.type}`)),
      isClosed(goal) ? ["✓", holders.map(seatMark)] : counts(),
    ),
  ];
  const attributes = { class: ["goal", isClosed(goal) && "closed"], title: told, "aria-label": told };
  return button(label, open, { ...attributes, "data-key": goal.id });
}

/** `catalogue` has each goal's name, text, type and VP, by id. */
export function goalsPanel(catalogue) {
  const element = h("div.goals", { role: "group", "aria-label": t("option.goals") });
  function show(game) {
    const goals = game.goals.map((goal) => ({ ...catalogue[goal.id], ...goal }));
    redraw(element, [game.goals, game.you?.seat], () =>
      goals.map((goal) => tile(game, goal, () => openGoals(game, goals))),
    );
  }
  return { element, show };
}
