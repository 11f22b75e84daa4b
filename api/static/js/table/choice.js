// A move in the making. It knows the API's one grammar: an option, then `min` to `max` of its `pick.from`.

/** Which of these cards the multiset names: their indexes, passing over `except`. */
export function indexesOf(named, cards, except) {
  const found = [];
  for (const id of named) {
    found.push(cards.findIndex((card, index) => card === id && index !== except && !found.includes(index)));
  }
  return found.filter((index) => index >= 0);
}

export class Choice {
  option = null;
  placing = null; // the index in the hand of the option's card
  picked = []; // indexes in `source`
  actions = []; // indexes in `actionCards`

  constructor(prompt, hand) {
    Object.assign(this, { prompt, hand });
    if (prompt.options.length === 1 && !this.pass) this.choose(prompt.options[0]);
  }

  /** The choice that a sealed move was. */
  static of({ prompt, move }, hand) {
    const choice = new Choice(prompt, hand);
    const option = prompt.options.find(({ id }) => id === move.option);
    choice.choose(option, choice.placesFromHand && option.card ? hand.indexOf(option.card) : null);
    choice.picked = indexesOf(move.pick, choice.source, choice.placing);
    choice.actions = indexesOf(option.actions ?? [], choice.actionCards);
    return choice;
  }

  get placesFromHand() {
    return ["develop", "settle"].includes(this.prompt.kind);
  }

  /** The option that does nothing, if there is one. */
  get pass() {
    return this.prompt.options.find((option) => !option.pick && (option.card === null || option.effect === null));
  }

  get pick() {
    return this.option?.pick;
  }

  /** The row of cards that the pick is made in. */
  get source() {
    return this.pick?.zone === "hand" ? this.hand : (this.pick?.from ?? []);
  }

  get pickable() {
    return indexesOf(this.pick?.from ?? [], this.source, this.placing);
  }

  /** Each action, as many times as one option can hold it. */
  get actionCards() {
    const lists = this.prompt.options.map((option) => option.actions ?? []);
    const most = (action) => Math.max(...lists.map((list) => list.filter((other) => other === action).length));
    return [...new Set(lists.flat())].flatMap((action) => Array(most(action)).fill(action));
  }

  get isComplete() {
    return Boolean(this.option) && this.picked.length >= (this.pick?.min ?? 0);
  }

  get move() {
    return { prompt: this.prompt.id, option: this.option.id, pick: this.picked.map((index) => this.source[index]) };
  }

  waysToPlace(card) {
    return this.prompt.options.filter((option) => option.card === card).sort((a, b) => a.use.length - b.use.length);
  }

  choose(option, placing = null) {
    const samePick = option?.pick && this.prompt.kind === "setup";
    Object.assign(this, { option, placing });
    // A pick that takes every card leaves nothing to choose.
    if (!samePick) this.picked = this.pick && this.pick.min === this.pick.from.length ? this.pickable : [];
  }

  togglePick(index) {
    this.picked = toggled(this.picked, index, this.pick.max);
  }

  toggleAction(index) {
    this.actions = toggled(this.actions, index, this.prompt.options[0].actions.length);
    const chosen = String(this.actions.map((index) => this.actionCards[index]).sort());
    this.option = this.prompt.options.find((option) => String(option.actions.toSorted()) === chosen) ?? null;
  }
}

/** One too many pushes out the oldest. */
const toggled = (list, item, most) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item].slice(-most);
