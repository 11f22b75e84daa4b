// A panel that lists what the API gives in pages.

import { h, redraw } from "../lib/dom.js";
import { button, panel, report } from "../lib/widgets.js";
import { t } from "../lib/words.js";

const LONGEST_PAGE = 100;

/**
 * `load({limit, cursor})` gives a page, and `size` is how many to add at a time. `extra` is beside the title.
 * `footnote(items)` gives what stands below the rows.
 */
export function shelf(name, row, load, { size = 8, extra, filter, footnote } = {}) {
  const body = h("div", { "data-shelf": name });
  let [wanted, asked] = [size, 0];
  let shown = { items: [] };

  /** Add pages to a list until it has as many as are wanted. */
  async function extend({ items, next }) {
    const number = ++asked;
    do {
      const page = await load({ limit: Math.min(wanted - items.length, LONGEST_PAGE), cursor: next });
      [items, next] = [[...items, ...page.items], page.next];
    } while (next && items.length < wanted);
    // An earlier request may have had another filter.
    if (number === asked) show({ items, next });
  }

  function more() {
    wanted = shown.items.length + size;
    return extend(shown);
  }

  function show({ items, next }) {
    shown = { items, next };
    redraw(body, shown, () => [
      items.length ? h("ul.rows", items.map(row)) : h("p.note", t(`${name}.none`)),
      next && button(t("more"), more, { class: "quiet", "data-key": "more" }),
      footnote?.(items),
    ]);
  }

  const refresh = () => extend({ items: [] });

  /** Begin again with another filter. If that fails, the cause takes the place of what the last one found. */
  function restart() {
    wanted = size;
    const fail = (text) => redraw(body, text, () => h("p.problem", { role: "alert" }, text));
    return refresh().catch((error) => report(error, fail));
  }
  return { element: panel([t(name), extra], filter, body), refresh, restart };
}
