// Choosing actions. The options are whole sets of actions; the player chooses plain ones, and whether to add prestige.

import { isStrengthened, plainAction } from "../rules/phases.js";
import { indexesOf, toggled } from "./multisets.js";

const plainOf = (option) => option.actions.map(plainAction);
const times = (list, action) => list.filter((other) => other === action).length;
const hasPrestige = (option) => option.actions.some(isStrengthened);

export class ActionSet {
  chosen = []; // indexes in `tiles`, besides the `fixed`
  withPrestige = false;

  constructor(options) {
    const lists = options.map(plainOf);
    const repeated = (how) =>
      [...new Set(lists.flat())].flatMap((action) =>
        Array(how(...lists.map((list) => times(list, action)))).fill(action),
      );
    this.options = options;
    this.size = lists[0].length;
    // Each action, as many times as one option can hold it.
    this.tiles = repeated(Math.max);
    // What every option holds was chosen before the reveal.
    this.fixed = indexesOf(repeated(Math.min), this.tiles);
    this.offersPrestige = options.some(hasPrestige) && !options.every(hasPrestige);
  }

  get pressed() {
    return [...this.fixed, ...this.chosen].sort((a, b) => a - b);
  }

  /** The options that fit. There are two where prestige could go to either action. */
  get ways() {
    const wanted = String(this.pressed.map((index) => this.tiles[index]).sort());
    return this.options.filter(
      (option) =>
        String(plainOf(option).sort()) === wanted &&
        (!this.offersPrestige || hasPrestige(option) === this.withPrestige),
    );
  }

  /** What each tile stands for: its part of the option, or else what pressing it could give. */
  faces(option) {
    const offered = this.options.flatMap(({ actions }) => actions);
    const previews = this.withPrestige && (this.size === 1 || !option);
    const strong = (action) => offered.find((other) => isStrengthened(other) && plainAction(other) === action);
    const faces = this.tiles.map((action) => (previews && strong(action)) || action);
    const left = [...(option?.actions ?? this.#revealed)];
    for (const index of option ? this.pressed : this.fixed) {
      const at = left.findIndex((action) => plainAction(action) === this.tiles[index]);
      if (at >= 0) [faces[index]] = left.splice(at, 1);
    }
    return faces;
  }

  get #revealed() {
    return this.options[0].actions.filter((action) => this.options.every(({ actions }) => actions.includes(action)));
  }

  /** Press what this option holds. */
  select(option) {
    this.chosen = indexesOf(plainOf(option), this.tiles).filter((index) => !this.fixed.includes(index));
    this.withPrestige = this.offersPrestige && hasPrestige(option);
  }

  toggle(index) {
    this.chosen = toggled(this.chosen, index, this.size - this.fixed.length);
    // A game allows one search or one strengthened action.
    if (this.chosen.some((one) => this.tiles[one] === "search")) this.withPrestige = false;
  }

  togglePrestige() {
    this.withPrestige = !this.withPrestige;
    this.chosen = this.chosen.filter((index) => this.tiles[index] !== "search");
  }
}
