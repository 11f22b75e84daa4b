// What there is to choose from: actions, options, cards on offer and the hand.
// `change(step)` alters the choice and draws it again. Without it, the choice is only shown.

import { cardButton, cardRow } from "../cards/card.js";
import { good, numeral } from "../cards/symbols.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { phaseOfAction } from "../rules/phases.js";
import { indexesOf } from "./choice.js";

const zone = (name, label, items) => h("div.zone", { "data-zone": name }, h("h3", label), cardRow(label, items));

export function actionCards(choice, change) {
  const tile = (action, index) =>
    h(
      "button.action",
      {
        type: "button",
        disabled: !change,
        "data-key": `action-${index}`,
        "data-phase": phaseOfAction(action),
        "aria-pressed": choice.actions.includes(index),
        onclick: () => change(() => choice.toggleAction(index)),
      },
      h("b", numeral(phaseOfAction(action)), t(`action.${action}`)),
      h("small", t(`action.${action}.bonus`)),
    );
  return choice.prompt.kind === "action" && h("div.actions", choice.actionCards.map(tile));
}

/** The options that no card or action stands for, so a kind of prompt that we have never seen can be answered too. */
export function optionButtons(choice, cards, change) {
  const { prompt, option: chosen } = choice;
  const ways = choice.placesFromHand && chosen?.card ? choice.waysToPlace(chosen.card) : [];
  const steps = prompt.options.filter((option) => !option.card && !option.actions && option !== choice.pass);
  const options = [...ways, ...steps];
  const optionButton = (option, ...label) =>
    h(
      "button.option",
      {
        type: "button",
        "data-key": `option-${option.id}`,
        "aria-label": option.text,
        "aria-pressed": option === chosen,
        onclick: () => change(() => choice.choose(option, choice.placing)),
      },
      label,
    );
  const goods = (option) => option.worlds?.map((world) => good(cards[world].kind));
  const inFull = (option) => !option.guess && optionButton(option, goods(option), option.text);
  const guesses = options.filter((option) => option.guess).map((option) => optionButton(option, option.guess));
  const gamble = guesses.length > 0 && h("div.guesses", h("span", t("hint.guess")), guesses);
  const needed = options.length > 1 || (options.length === 1 && !ways.length && prompt.options.length > 1);
  return needed && h("div.options", options.map(inFull), gamble);
}

function pickState(choice, index, change) {
  const mayPick = choice.pickable.includes(index);
  return {
    mark: choice.picked.includes(index) && choice.pick.purpose,
    choose: change && mayPick ? () => change(() => choice.togglePick(index)) : null,
    dimmed: change && !mayPick,
  };
}

/** Start worlds, explored cards or goods. */
export function offeredCards(choice, cards, change) {
  const worlds = choice.placesFromHand ? [] : choice.prompt.options.filter((option) => option.card);
  const world = (option) =>
    cardButton(cards[option.card], {
      mark: option === choice.option && "place",
      choose: change && (() => change(() => choice.choose(option))),
    });
  if (worlds.length) return zone("start", t("zone.start_worlds"), worlds.map(world));
  if (!choice.pick || choice.pick.zone === "hand") return null;
  const hasGood = choice.pick.zone === "goods";
  const offered = (id, index) =>
    cardButton(cards[id], { key: `offered-${index}`, hasGood, ...pickState(choice, index, change) });
  return zone("offered", t(`zone.${choice.pick.zone}`), choice.source.map(offered));
}

export function handCards(hand, choice, cards, change, fresh = []) {
  const state = (id, index) => {
    if (!choice) return {};
    if (index === choice.placing) return { mark: "place", choose: change && (() => change(() => choice.choose(null))) };
    if (choice.pick?.zone === "hand") return pickState(choice, index, change);
    if (!choice.placesFromHand || !change) return {};
    const [way] = choice.waysToPlace(id);
    return way ? { choose: () => change(() => choice.choose(way, index)) } : { dimmed: true };
  };
  const isNew = indexesOf(fresh, hand);
  const held = (id, index) =>
    cardButton(cards[id], { key: `hand-${index}`, isNew: isNew.includes(index), ...state(id, index) });
  return zone("hand", t("zone.hand", { count: hand.length }), hand.map(held));
}
