// Answering this round's Develop and Settle before they are asked.

import { cardButton, cardRow } from "../cards/card.js";
import { get, put } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { checkbox, dialog, field, form, select, toast } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { PLACES, possiblePhases } from "../rules/phases.js";
import { indexesOf } from "./choice.js";

// The powers that an option names in its `use`.
const USED = ["discard_for_military", "discard_to_settle_free", "pay_for_military"];

/** The phases, each {phase, repeat}, that may still come this round. */
export function plannable({ phase, repeat, phases, options }) {
  if (phase !== "action" && !phases.includes(phase)) return [];
  const all = (phase === "action" ? possiblePhases(options) : phases).map((name, index, list) => ({
    phase: name,
    repeat: list[index - 1] === name,
  }));
  const now = all.findIndex((step) => step.phase === phase && step.repeat === repeat);
  return all.slice(now + 1).filter((step) => step.phase in PLACES);
}

function planField(step, saved, known, tableau, cards) {
  const placeable = [...new Set(known)].filter((id) => cards[id].type === PLACES[step.phase]);
  const answers = [["ask", t("plans.ask")], ["pass", t("plans.pass")], ...placeable.map((id) => [id, cards[id].name])];
  const helpers = [...new Set([...tableau, ...known])].filter(
    (id) => step.phase === "settle" && cards[id].powers.some((power) => USED.includes(power.type)),
  );
  const onchange = () => {
    paid = [];
    draw();
  };
  const answer = select({ onchange }, answers, saved ? (saved.card ?? "pass") : "ask");
  const uses = helpers.map((id) => checkbox(t("plans.use", cards[id]), { checked: saved?.use.includes(id) ?? false }));
  const regardless = checkbox(t("plans.regardless"), { checked: saved?.regardless ?? false });
  const payment = h("div");
  let paid = indexesOf(saved?.pay ?? [], known, known.indexOf(saved?.card));

  function draw() {
    const placing = known.indexOf(answer.value);
    const toggle = (index) => {
      paid = paid.includes(index) ? paid.filter((other) => other !== index) : [...paid, index];
      draw();
    };
    const card = (id, index) => {
      const state =
        index === placing ? { mark: "place" } : { mark: paid.includes(index) && "pay", choose: () => toggle(index) };
      return cardButton(cards[id], { key: index, ...state });
    };
    regardless.hidden = answer.value === "ask";
    fill(
      payment,
      placing >= 0 && [
        h("p.note", t("plans.paying", { count: paid.length })),
        cardRow(t("hand"), known.map(card)),
        uses,
      ],
    );
  }

  function read() {
    if (answer.value === "ask") return null;
    const plan = { ...step, card: null, regardless: regardless.control.checked };
    if (answer.value === "pass") return plan;
    const use = helpers.filter((_, index) => uses[index].control.checked);
    return { ...plan, card: answer.value, pay: paid.map((index) => known[index]), use };
  }

  draw();
  const label = t(step.repeat ? "plans.second" : "plans.first", { phase: t(`phase.${step.phase}`) });
  return { element: h("div.plan", field(label, answer), payment, regardless), read };
}

export async function openPlans(game, cards) {
  const path = `/games/${game.id}/plans`;
  const { plans } = await get(path);
  const { hand, sealed, seat } = game.you;
  const known = [...hand, ...(sealed?.prompt.kind === "explore" ? sealed.move.pick : [])];
  const fields = plannable(game).map((step) => {
    const saved = plans.find((plan) => plan.phase === step.phase && plan.repeat === step.repeat);
    return planField(step, saved, known, game.seats[seat].tableau, cards);
  });
  const save = async () => {
    await put(path, { round: game.round, plans: fields.map((plan) => plan.read()).filter(Boolean) });
    element.close();
    toast(t("plans.saved"));
  };
  const element = dialog(
    t("plans"),
    form(
      save,
      h("p.note", t("plans.note")),
      fields.map((plan) => plan.element),
      h("div.buttons", h("button.primary", t("save"))),
    ),
  );
  element.classList.add("wide");
}
