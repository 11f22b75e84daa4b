// The row under a choice: what to do next, how many cards are picked, and the buttons that send it.

import { h } from "../lib/dom.js";
import { button } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { prestigeToggle } from "./offers.js";

function instruction(choice) {
  const { option, prompt } = choice;
  if (choice.pick?.zone === "mixed") return t("hint.mix");
  if (option) return option.text;
  if (choice.actions?.withPrestige) return t("hint.strengthen");
  if (choice.actions) return t(prompt.kind === "action" ? "hint.action" : "hint.late");
  if (choice.pass && prompt.options.length === 1 && !choice.placesFromHand) return t("hint.only_pass");
  if (choice.placesFromHand && choice.listed.length) return t("hint.place_or_option");
  if (choice.placesFromHand) return t(prompt.options.length > 1 ? "hint.place" : "hint.nothing");
  return t(prompt.kind === "setup" ? "hint.start" : "hint.option");
}

function runningCount({ actions, pick, picked }) {
  if (!pick) return actions?.size > 1 && h("output.count", `${actions.pressed.length} / ${actions.size}`);
  const needed = [0, pick.max].includes(pick.min) ? pick.max : `${pick.min}–${pick.max}`;
  const count = `${t(`mark.${pick.purpose}`)} ${picked.length} / ${needed}`;
  return h("output.count", { class: picked.length > pick.max && "over" }, count);
}

/**
 * `send` gets the move. Without `change`, every button is off. `note` takes the instruction's place.
 * `wayOut` is the {key, label, work} of one more button.
 */
export function controls(choice, { change, send, note, wayOut }) {
  const { pass, prompt } = choice;
  const control = (key, label, work, more) => button(label, work, { "data-key": key, disabled: !change, ...more });
  const onlyPass = pass && prompt.options.length === 1;
  const isRepeated = !note && choice.listed.includes(choice.option);
  return h(
    "div.controls",
    h("p.instruction", { class: isRepeated && "repeated" }, note ?? instruction(choice)),
    runningCount(choice),
    prestigeToggle(choice, change),
    wayOut && control(wayOut.key, wayOut.label, wayOut.work),
    choice.placing !== null && control("back", t("back"), () => change(() => choice.choose(null))),
    pass &&
      choice.placing === null &&
      control("pass", pass.text, () => send({ prompt: prompt.id, option: pass.id, pick: [] }), {
        class: onlyPass && "primary",
      }),
    !onlyPass &&
      control("confirm", t("confirm"), () => send(choice.move), {
        class: "primary",
        disabled: !change || !choice.isComplete,
      }),
  );
}
