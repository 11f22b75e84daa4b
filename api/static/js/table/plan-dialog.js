// Making a plan: the same gesture as a move, among the options that the server foresees.

import { h, redraw } from "../lib/dom.js";
import { button, checkbox, dialog, toast } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { Choice } from "./choice.js";
import { controls } from "./controls.js";
import { handCards, optionButtons } from "./offers.js";
import { planText, savedText, stepName, warningText } from "./plan-words.js";

const isSameStep = (one, other) => one.phase === other.phase && one.repeat === other.repeat;

function choiceIn({ phase, options, hand }, plan) {
  const prompt = { kind: phase, options };
  const way = plan && options.find(({ card, use }) => card === plan.card && String(use) === String(plan.use));
  return way ? Choice.of({ prompt, move: { option: way.id, pick: plan.pay } }, hand) : new Choice(prompt, hand);
}

/** `save(plans)` replaces the plans, and gives the server's answer once `show` has had it. */
export function planDialog(cards, save) {
  const body = h("div.plan");
  const element = dialog(t("plans"), h("p.note", t("plans.note")), body);
  element.classList.add("wide", "planning");
  let game, planned, ahead, step, question, choice, regardless, saving;

  const planFor = (one) => planned.plans.find((plan) => isSameStep(plan, one));

  function change(work) {
    work();
    draw();
  }

  /** Put this plan in the step's place, or none. Only the server's answer says what became of it. */
  async function keep(plan) {
    const at = step;
    const plans = [...planned.plans.filter((other) => !isSameStep(other, at)), plan].filter(Boolean);
    change(() => (saving = true));
    const answer = await save(plans).finally(() => change(() => (saving = false)));
    const kept = answer.plans.find((other) => isSameStep(other, at));
    if (!plan) return toast(t("plans.removed", { step: stepName(at) }));
    if (kept) toast(warningText(kept, cards) || t("plans.saved", { plan: savedText(kept, cards) }), "plan");
    else toast(t(answer.played ? "plans.played" : "plans.too_late", { step: stepName(at) }));
    const next = kept && ahead[ahead.findIndex((one) => isSameStep(one, at)) + 1];
    if (next) change(() => (step = next));
    else element.close();
  }

  function send({ option, pick }) {
    const { card, use } = step.options.find(({ id }) => id === option);
    return keep({ ...step, card, use, pay: pick, regardless });
  }

  function tab(one) {
    const plan = planFor(one);
    return button(
      [h("b", t("plans.if", { step: stepName(one) })), h("small", plan ? planText(plan, cards) : t("plans.ask"))],
      () => change(() => (step = one)),
      { class: "option", disabled: saving, "aria-pressed": one === step, "data-key": `${one.phase}-${one.repeat}` },
    );
  }

  function editor() {
    const [plan, edit] = [planFor(step), saving ? null : change];
    const onchange = ({ target }) => (regardless = target.checked);
    const box = { checked: regardless, disabled: step.draws_first, "data-key": "regardless", onchange };
    const wayOut = plan && { key: "remove", label: t("plans.remove"), work: () => keep(null) };
    return [
      h("div.plan-steps", ahead.map(tab)),
      game.phase === "action" && game.you.prompt && h("p.note", t("plans.action_first")),
      plan?.obstacle && h("p.problem", warningText(plan, cards)),
      h("div.offers", edit && optionButtons(choice, cards, edit), handCards(step.hand, choice, cards, edit)),
      checkbox(t("plans.regardless"), box, step.draws_first && t("plans.draws_first")),
      controls(choice, { change: edit, send, wayOut }),
    ];
  }

  function draw() {
    step = (step && ahead.find((one) => isSameStep(one, step))) ?? ahead[0];
    // What the player has half chosen stays for as long as the options and the saved plan do.
    const plan = step && planFor(step);
    const asked = JSON.stringify([planned.round, step, plan]);
    if (step && asked !== question) {
      [choice, regardless] = [choiceIn(step, plan), step.draws_first || Boolean(plan?.regardless)];
    }
    question = asked;
    redraw(body, [asked, planned.plans, ahead, choice, saving, game.you.prompt?.id], () =>
      step ? editor() : h("p", t(game.round ? "plans.nothing" : "plans.not_yet")),
    );
  }

  function show(latestGame, latestPlans) {
    [game, planned] = [latestGame, latestPlans];
    // The phase that has begun is answered at the table.
    ahead = planned.prospects.filter((one) => !isSameStep(one, game) || planFor(one));
    draw();
  }
  return { element, show };
}
