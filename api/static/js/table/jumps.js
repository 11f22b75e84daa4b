// On a narrow screen the table is one long column. This bar stays in view, and leads to each of its parts.

import { enter, h } from "../lib/dom.js";
import { button } from "../lib/widgets.js";
import { t } from "../lib/words.js";

/** `panels` gives each panel by its name, which is the key `jump.NAME`. A missing one is left out. */
export function jumpBar(panels) {
  const jump = (name, work) => button(t(`jump.${name}`), work, { class: "quiet", "data-jump": name });
  return h(
    "nav.jumps",
    { "aria-label": t("jump.title") },
    jump("table", () => scrollTo(0, 0)),
    Object.entries(panels).map(([name, panel]) => panel && jump(name, () => enter(panel))),
  );
}
