// The filters of a search for games. Their names and values are the API's.

import { h } from "../lib/dom.js";
import { field, form, select } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { EXPANSIONS, MOST_SEATS } from "../rules/expansions.js";

const STATUSES = ["waiting", "playing", "finished", "cancelled"];
const SEAT_COUNTS = Array.from({ length: MOST_SEATS - 1 }, (_, index) => index + 2);
const OPTIONS = ["advanced", "new_worlds", "first_game", "revised_cards", "goals", "takeovers"];
const DATES = { since: 0, until: 1 }; // The API leaves `until` out, so it gets the next midnight.

function midnight(day, daysLater) {
  const date = new Date(`${day}T00:00`);
  date.setDate(date.getDate() + daysLater);
  return date.toJSON() ?? day;
}

function controls(chosen, { worlds, bots }) {
  const named = (prefix, values) => values.map((value) => [value, t(`${prefix}.${value}`)]);
  const menu = (name, options, label = t(`filter.${name}`)) =>
    field(label, select({ name }, [["", t("filter.any")], ...options], chosen[name]));
  const input = (name, more) => field(t(`filter.${name}`), h("input", { name, value: chosen[name], ...more }));
  const seats = SEAT_COUNTS.map((count) => [String(count), t("players", { count })]);
  const levels = bots.map(({ level }) => level);
  return {
    usual: [
      menu("status", named("status", STATUSES)),
      menu("expansion", [["none", t("replays.base")], ...named("expansion", Object.keys(EXPANSIONS))], t("expansion")),
      input("player", { type: "search", maxlength: 200, autocomplete: "off" }),
    ],
    rare: [
      menu("bot", named("bot", levels)),
      menu("seats", seats),
      menu("start_world", Object.entries(worlds)),
      menu("origin", named("filter.origin", ["here", "fork"])),
      Object.keys(DATES).map((name) => input(name, { type: "date", max: "9998-12-31" })),
      OPTIONS.map((name) => menu(name, named("filter", ["true", "false"]), t(`option.${name}`))),
    ],
  };
}

/** `chosen` has the values to start with. `search` is called whenever they change. */
export function filterForm(chosen, choices, search) {
  const { usual, rare } = controls(chosen, choices);
  const more = h("details", h("summary", t("filter.more")), h("div.filters", rare));
  more.open = [...more.querySelectorAll("[name]")].some(({ value }) => value);
  const values = () => Object.fromEntries([...new FormData(element)].filter(([, value]) => value.trim()));
  const clear = () => {
    for (const control of element.querySelectorAll("[name]")) control.value = "";
  };
  const buttons = [h("button", t("filter.search")), h("button.quiet", { onclick: clear }, t("filter.clear"))];
  // Not awaited, since a form that is busy would drop the next change.
  const element = form(() => void search(), h("div.filters", usual, h("div.buttons", buttons)), more);
  element.addEventListener("change", ({ target }) => target.name !== "player" && search());

  const query = () =>
    Object.fromEntries(
      Object.entries(values()).map(([name, value]) => [name, name in DATES ? midnight(value, DATES[name]) : value]),
    );
  return { element, values, query };
}
