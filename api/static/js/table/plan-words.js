// Plans in words, and why one is not played.

import { listing, t } from "../lib/words.js";

export const stepName = ({ phase, repeat }) =>
  t(repeat ? "plans.step.second" : "plans.step.first", { phase: t(`phase.${phase}`) });

const names = (ids, cards) => listing(ids.map((id) => cards[id].name));

export function planText({ card, use, pay }, cards) {
  if (!card) return t("plans.pass");
  const used = use.length ? t("plans.using", { card: cards[card].name, use: names(use, cards) }) : cards[card].name;
  return pay.length ? t("plans.paying", { card: used, pay: names(pay, cards) }) : used;
}

function obstacleText(plan, cards) {
  const { reason, cards: named, cost } = plan.obstacle;
  const key = reason === "new_card" && !named.length ? "plans.obstacle.draw" : `plans.obstacle.${reason}`;
  return t(key, { step: stepName(plan), cards: names(named, cards), count: cost, paid: plan.pay.length });
}

export const savedText = (plan, cards) => t("plans.planned", { step: stepName(plan), plan: planText(plan, cards) });

/** Nothing, for a plan that would be played as things stand. */
export const warningText = (plan, cards) => plan.obstacle && t("plans.warning", { reason: obstacleText(plan, cards) });

export const skippedText = (plan, cards) =>
  t("plans.skipped", { step: stepName(plan), plan: planText(plan, cards), reason: obstacleText(plan, cards) });
