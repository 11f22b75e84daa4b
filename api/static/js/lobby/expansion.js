// The new game's expansion, and the switches that come with it.

import { h } from "../lib/dom.js";
import { checkbox, field, select } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { EXPANSIONS, expansionOf, SWITCHES } from "../rules/expansions.js";

/** `read()` gives the options as the API takes them: none for the base game, and no switch that does not exist. */
export function expansionField(onchange) {
  const choices = [["", t("expansion.none")], ...Object.keys(EXPANSIONS).map((id) => [id, t(`expansion.${id}`)])];
  const choose = () => {
    draw();
    onchange(read());
  };
  const chosen = select({ onchange: choose }, choices);
  const about = h("p.note", { role: "status" });
  const switches = Object.entries(SWITCHES).map(([name, checked]) => [
    name,
    checkbox(t(`option.${name}`), { checked }, t(`option.${name}.note`)),
  ]);

  function draw() {
    const expansion = expansionOf({ expansion: chosen.value });
    about.textContent = t(`expansion.${chosen.value || "none"}.note`, expansion);
    for (const [name, box] of switches) box.hidden = !expansion[name];
  }

  function read() {
    const offered = switches.filter(([, box]) => !box.hidden).map(([name, box]) => [name, box.control.checked]);
    return chosen.value ? { expansion: chosen.value, ...Object.fromEntries(offered) } : {};
  }

  draw();
  return { elements: [field(t("expansion"), chosen), about, switches.map(([, box]) => box)], read };
}
