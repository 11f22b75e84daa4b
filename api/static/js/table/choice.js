// A move in the making. It knows the API's one grammar: an option, then `min` to `max` of its `pick.from`.

import { ActionSet } from "./action-set.js";
import { indexesOf, toggled, without } from "./multisets.js";

// The kinds of prompt whose options are chosen by pressing their `card`, and where that card is.
const CARD_ZONES = { develop: "hand", settle: "hand", further: "hand", narrow: "hand", setup: "start", found: "found" };

export class Choice {
  option = null;
  placing = null; // the index in the hand of the option's card
  picked = []; // indexes in `source`

  constructor(prompt, hand) {
    Object.assign(this, { prompt, hand });
    this.actions = prompt.options.every((option) => option.actions) ? new ActionSet(prompt.options) : null;
    const [{ card }] = prompt.options;
    // After a `narrow` prompt, the card has been chosen and only the way to place it is open.
    if (card && this.placesFromHand && prompt.options.every((option) => option.card === card)) {
      this.choose(this.waysToPlace(card)[0], hand.indexOf(card));
    } else if (this.cardZone === "found") this.choose(this.cardOptions[0]);
    else if (prompt.options.length === 1 && !this.pass) this.choose(prompt.options[0]);
  }

  /** The choice that makes this move. */
  static of({ prompt, move }, hand) {
    const choice = new Choice(prompt, hand);
    const option = prompt.options.find(({ id }) => id === move.option);
    choice.actions?.select(option);
    choice.choose(option, choice.placesFromHand && option.card ? hand.indexOf(option.card) : null);
    choice.picked = choice.#indexesOf(move.pick).slice(0, option.pick?.max ?? 0);
    return choice;
  }

  get cardZone() {
    return CARD_ZONES[this.prompt.kind];
  }

  /** The options that a card stands for. */
  get cardOptions() {
    return this.cardZone ? this.prompt.options.filter((option) => option.card) : [];
  }

  get placesFromHand() {
    return (
      ["develop", "settle"].includes(this.prompt.kind) || (this.cardZone === "hand" && this.cardOptions.length > 0)
    );
  }

  /** The option that does nothing, if there is one. */
  get pass() {
    return this.prompt.options.find(
      ({ pick, card, effect }) => !pick && !card && !effect && (card === null || effect === null),
    );
  }

  /** The options that no card or action stands for, after the ways to play those that have been pressed. */
  get listed() {
    if (this.actions) return this.actions.ways.length > 1 ? this.actions.ways : [];
    const { cardOptions, pass, prompt } = this;
    const ways = this.placing === null ? [] : this.waysToPlace(this.option.card);
    const others = prompt.options.filter((option) => option !== pass && !cardOptions.includes(option));
    const all = [...ways, ...others];
    return all.length > 1 || (others.length === 1 && prompt.options.length > 1) ? all : [];
  }

  get pick() {
    return this.option?.pick;
  }

  get picksFromHand() {
    return ["hand", "mixed"].includes(this.pick?.zone);
  }

  /** The cards that the pick is made among. The hand comes first, if it is one of them. */
  get source() {
    if (!this.picksFromHand) return this.pick?.from ?? [];
    return [...this.hand, ...without(this.pick.from, this.hand)];
  }

  /** The indexes in `source` of the cards that are not in the hand. */
  get offered() {
    return [...this.source.keys()].slice(this.picksFromHand ? this.hand.length : 0);
  }

  get pickable() {
    return this.#indexesOf(this.pick?.from ?? []);
  }

  get isComplete() {
    const { min = 0, max = 0 } = this.pick ?? {};
    return Boolean(this.option) && min <= this.picked.length && this.picked.length <= max;
  }

  get move() {
    return { prompt: this.prompt.id, option: this.option.id, pick: this.picked.map((index) => this.source[index]) };
  }

  #indexesOf(named) {
    return indexesOf(named, this.source, this.picksFromHand ? this.placing : null);
  }

  waysToPlace(card) {
    return this.cardOptions.filter((option) => option.card === card).sort((a, b) => a.use.length - b.use.length);
  }

  choose(option, placing = null) {
    Object.assign(this, { option, placing: option?.card ? placing : null });
    const { pick } = this;
    if (!pick) this.picked = [];
    else if (this.prompt.kind === "setup") this.picked = this.picked.slice(-pick.max);
    // The explored cards start as discards, so a press keeps one, as in any other Explore.
    else if (pick.zone === "mixed") this.picked = this.offered;
    // A pick that takes every card leaves nothing to choose.
    else this.picked = pick.min === pick.from.length ? this.pickable : [];
  }

  togglePick(index) {
    this.picked = toggled(this.picked, index, this.pick.zone === "mixed" ? Infinity : this.pick.max);
  }

  /** `step` alters the set of actions, and the option follows. */
  changeActions(step) {
    step();
    this.option = this.actions.ways[0] ?? null;
  }
}
