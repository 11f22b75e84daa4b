// The options of play: the fields that a new game and a new tournament share.

import { checkbox } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { expansionField } from "./expansion.js";

const OPTIONS = { advanced: false, new_worlds: false, first_game: false, revised_cards: true };

export const optionBox = (name, checked = false) =>
  checkbox(t(`option.${name}`), { checked }, t(`option.${name}.note`));

/** `read()` gives the options as the API takes them. `onchange` is called when the expansion changes. */
export function optionsField(onchange) {
  const boxes = Object.fromEntries(Object.entries(OPTIONS).map(([name, checked]) => [name, optionBox(name, checked)]));
  const expansion = expansionField((options) => {
    boxes.first_game.hidden = Boolean(options.expansion);
    onchange?.();
  });
  const switched = () => Object.entries(boxes).map(([name, box]) => [name, !box.hidden && box.control.checked]);
  return {
    elements: [expansion.elements, Object.values(boxes)],
    read: () => ({ ...Object.fromEntries(switched()), ...expansion.read() }),
    offerAdvanced: (isOffered) => (boxes.advanced.hidden = !isOffered),
  };
}
