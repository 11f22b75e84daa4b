// Days away, during which your long clocks stand still.

import { get, put, remove } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { moment } from "../lib/time.js";
import { button, field, form, panel } from "../lib/widgets.js";
import { t } from "../lib/words.js";

/** "ada is away until Mar 14, 9:26 AM", from the words under `key`. */
export const awayText = (key, until, name) => t(key, { name, until: moment(until).textContent });

export async function holidayPanel() {
  const body = h("div.stack");
  const begin = async ({ days }) => show(await put("/me/holiday", { days: days.valueAsNumber }));
  const end = async () => show(await remove("/me/holiday"));

  function show({ away_until, days_left, allowance }) {
    const days = h("input", { name: "days", type: "number", min: 1, required: true, inputmode: "numeric" });
    const [label, action] = away_until ? ["holiday.days.more", "holiday.change"] : ["holiday.days", "holiday.begin"];
    const asking = h("div.inline", field(t(label), days), h("button", { "data-home": true }, t(action)));
    const ending = button(t("holiday.end"), end, { "data-home": true });
    fill(
      body,
      h("p", { role: "status" }, t("holiday.left", { count: days_left, allowance })),
      away_until && h("div.notice", h("p", awayText("away.you", away_until)), ending),
      (away_until || days_left > 0) && form(begin, asking),
    );
    element.hidden = !allowance && !away_until;
  }

  const element = panel(t("holiday"), h("p.note", t("holiday.note")), body);
  show(await get("/me/holiday"));
  return element;
}
