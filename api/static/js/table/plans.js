// Answering this round's Develop and Settle before they are asked.

import { cardButton, cardRow } from "../cards/card.js";
import { get, put } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { checkbox, dialog, field, form, select, toast } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { PLACES, possiblePhases } from "../rules/phases.js";
import { indexesOf, without } from "./multisets.js";

// The moments of the powers that an option names in its `use`, and the cards that each can help to place.
const isWorld = (card) => card.type === "world";
const HELPS = {
  develop_discount: (card) => !isWorld(card),
  settle_discount: isWorld,
  settle_free: isWorld,
  military: isWorld,
  buy: (card) => card.military && !card.keywords.includes("xeno"),
  conquer_peaceful: (card) => isWorld(card) && !card.military,
};

const passes = (on, { kind, keywords }) =>
  !on ||
  ((!on.kind || on.kind === kind) &&
    (!on.keyword || keywords.includes(on.keyword)) &&
    (!kind || on.except_kind !== kind));

/** The moments at which this card could be named to help in placing that one. */
const helpsAt = (helper, card) =>
  helper.powers
    .map((power) => power.parts)
    .filter(({ when, price, on }) => (price || when === "buy") && HELPS[when]?.(card) && passes(on, card))
    .map(({ when }) => when);

/** Of these cards, those that could help to place this one. Military needs a conquest, and a discount a payment. */
function helpersFor(card, candidates) {
  const moments = candidates.flatMap((helper) => helpsAt(helper, card));
  const canConquer = card.military || moments.includes("conquer_peaceful");
  const canPay = !card.military || moments.includes("buy");
  const serves = (when) => (["military", "conquer_peaceful"].includes(when) ? canConquer : canPay);
  return candidates.filter((helper) => helper !== card && helpsAt(helper, card).some(serves));
}

/** The hand as it will be after a sealed Explore. */
function knownCards({ hand, sealed }) {
  const pick = sealed?.prompt.options.find(({ id }) => id === sealed.move.option).pick;
  if (pick?.zone === "mixed") return without(pick.from, sealed.move.pick);
  return pick?.zone === "explored" ? [...hand, ...sealed.move.pick] : hand;
}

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
  const placeable = [...new Set(known)].filter((id) => cards[id].type === PLACES[step.phase] && !tableau.includes(id));
  const answers = [["ask", t("plans.ask")], ["pass", t("plans.pass")], ...placeable.map((id) => [id, cards[id].name])];
  // A hand card can help only if an earlier phase of this round may place it.
  const comesEarlier = (id) => step.repeat || (step.phase === "settle" && cards[id].type === "development");
  const candidates = [...new Set([...tableau, ...known.filter(comesEarlier)])].map((id) => cards[id]);
  const onchange = () => {
    paid = [];
    draw();
  };
  const answer = select({ onchange }, answers, saved ? (saved.card ?? "pass") : "ask");
  const box = (helper) => checkbox(t("plans.use", helper), { checked: saved?.use.includes(helper.id) ?? false });
  const uses = new Map(candidates.map((helper) => [helper, box(helper)]));
  const helpers = () => helpersFor(cards[answer.value], candidates);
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
        helpers().map((helper) => uses.get(helper)),
      ],
    );
  }

  function read() {
    if (answer.value === "ask") return null;
    const plan = { ...step, card: null, regardless: regardless.control.checked };
    if (answer.value === "pass") return plan;
    const use = helpers().flatMap((helper) => (uses.get(helper).control.checked ? helper.id : []));
    return { ...plan, card: answer.value, pay: paid.map((index) => known[index]), use };
  }

  draw();
  const label = t(step.repeat ? "plans.second" : "plans.first", { phase: t(`phase.${step.phase}`) });
  return { element: h("div.plan", field(label, answer), payment, regardless), read };
}

export async function openPlans(game, cards) {
  const path = `/games/${game.id}/plans`;
  const { plans } = await get(path);
  const { seat } = game.you;
  const known = knownCards(game.you);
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
