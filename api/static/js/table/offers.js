// What there is to choose from: actions, options, cards on offer and the hand.
// `change(step)` alters the choice and draws it again. Without it, the choice is only shown.

import { cardButton, cardRow } from "../cards/card.js";
import { good, numeral, prestige } from "../cards/symbols.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { isStrengthened, phaseOfAction } from "../rules/phases.js";
import { indexesOf } from "./multisets.js";
import { actionName } from "./seats.js";
import { strengths, targetOf } from "./takeovers.js";

const zone = (name, label, items) => h("div.zone", { "data-zone": name }, h("h3", label), cardRow(label, items));

export function actionCards(choice, change) {
  const { actions } = choice;
  const tile = (action, index) => {
    const [phase, isFixed] = [phaseOfAction(action), actions.fixed.includes(index)];
    return h(
      "button.action",
      {
        type: "button",
        class: isStrengthened(action) && "strengthened",
        disabled: !change || isFixed,
        "data-key": `action-${index}`,
        "data-action": actions.tiles[index],
        "data-phase": phase,
        "aria-pressed": actions.pressed.includes(index),
        onclick: () => change(() => choice.changeActions(() => actions.toggle(index))),
      },
      h("b", !isStrengthened(action) && numeral(phase), actionName(action)),
      h("small", t(isFixed ? "action.revealed" : `action.${action}.bonus`)),
    );
  };
  return actions && h("div.actions", actions.faces(choice.option).map(tile));
}

/** Turns the actions into their stronger forms, and back. */
export const prestigeToggle = (choice, change) =>
  choice.actions?.offersPrestige &&
  h(
    "button.strengthen",
    {
      type: "button",
      disabled: !change,
      title: t("hint.strengthen"),
      "data-key": "prestige",
      "aria-pressed": choice.actions.withPrestige,
      onclick: () => change(() => choice.changeActions(() => choice.actions.togglePrestige())),
    },
    prestige(1),
    t("action.prestige"),
  );

/** The options that no card or action stands for, so a kind of prompt that we have never seen can be answered too. */
export function optionButtons(choice, cards, change) {
  const options = choice.listed;
  const optionButton = (option, ...label) =>
    h(
      "button.option",
      {
        type: "button",
        "data-key": `option-${option.id}`,
        "aria-label": option.text,
        "aria-pressed": option === choice.option,
        onclick: () => change(() => choice.choose(option, choice.placing)),
      },
      label,
    );
  const kindOf = (world, option) => (cards[world].kind === "any" && option.kind) || cards[world].kind;
  const goods = (option) => option.worlds?.map((world) => good(kindOf(world, option)));
  const odds = (option) => option.target && strengths(targetOf(choice.prompt, option, option.pick?.min));
  const inOrder = ({ actions }) =>
    actions.map((action, index) => [index > 0 && h("small", t("action.then")), actionName(action)]);
  const inFull = (option) =>
    !option.guess &&
    optionButton(option, choice.actions ? inOrder(option) : [goods(option), odds(option), option.text]);
  const guesses = options.filter((option) => option.guess).map((option) => optionButton(option, option.guess));
  const gamble = guesses.length > 0 && h("div.guesses", h("span", t("hint.guess")), guesses);
  return (
    options.length > 0 && h("div.options", { "data-prompt-kind": choice.prompt.kind }, options.map(inFull), gamble)
  );
}

function pickState(choice, index, change) {
  const mayPick = choice.pickable.includes(index);
  return {
    mark: choice.picked.includes(index) && choice.pick.purpose,
    choose: change && mayPick ? () => change(() => choice.togglePick(index)) : null,
    dimmed: change && !mayPick,
  };
}

/** The cards outside the hand: start worlds, the find of a search, or those to pick from. */
export function offeredCards(choice, cards, change) {
  const { cardZone, cardOptions, pick } = choice;
  const optionCard = (option) =>
    cardButton(cards[option.card], {
      mark: option === choice.option && (cardZone === "found" ? "keep" : "place"),
      choose: change && (() => change(() => choice.choose(option))),
    });
  if (cardOptions.length && cardZone !== "hand")
    return zone(cardZone, t(`zone.${cardZone}`), cardOptions.map(optionCard));
  const goods = Number(pick?.zone === "goods");
  const offered = (index) =>
    cardButton(cards[choice.source[index]], { key: `offered-${index}`, goods, ...pickState(choice, index, change) });
  return choice.offered.length > 0 && zone("offered", t(`zone.${pick.zone}`), choice.offered.map(offered));
}

export function handCards(hand, choice, cards, change, fresh = []) {
  const state = (id, index) => {
    if (!choice) return {};
    if (index === choice.placing) return { mark: "place", choose: change && (() => change(() => choice.choose(null))) };
    if (choice.picksFromHand) return pickState(choice, index, change);
    if (!choice.placesFromHand || !change) return {};
    const [way] = choice.waysToPlace(id);
    return way ? { choose: () => change(() => choice.choose(way, index)) } : { dimmed: true };
  };
  const isNew = indexesOf(fresh, hand);
  const held = (id, index) =>
    cardButton(cards[id], { key: `hand-${index}`, isNew: isNew.includes(index), ...state(id, index) });
  return zone("hand", t("zone.hand", { count: hand.length }), hand.map(held));
}
