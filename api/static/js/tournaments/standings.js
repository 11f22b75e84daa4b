// The standings, or before the start the entrants.

import { h, redraw } from "../lib/dom.js";
import { button, panel, saveFile } from "../lib/widgets.js";
import { has, t } from "../lib/words.js";
import { entrantLink, figure, isMe, scroller } from "./names.js";

export const FIRST_ROWS = 16;
const COUNTS = ["played", "wins", "draws", "losses", "byes"];

/** The first rows that match the search, with the reader's own. `draw(view, rows)` gives their table. */
export function entrantRows(label, draw) {
  const [body, footer] = [scroller(label), h("div")];
  let wanted = FIRST_ROWS;
  let view;

  function more() {
    wanted *= 2;
    show(view);
  }

  function show(latest) {
    view = latest;
    const found = view.standings.filter(({ entrant }) => view.isSought(entrant));
    const rows = found.filter((who, index) => index < wanted || isMe(who));
    const none = h("p.note", t(view.sought ? "tournament.find.none" : "standings.none"));
    redraw(body, [view.seq, rows], () => (rows.length ? draw(view, rows) : none));
    const isCut = rows.length < found.length;
    redraw(footer, isCut, () => isCut && button(t("more"), more, { class: "quiet", "data-key": "more" }));
    footer.hidden = !isCut;
  }
  return { elements: [body, footer], show };
}

/** The name stays in view while the figures scroll. */
export function entrantRow(who, number, cells) {
  const out = who.status !== "in" && h("small", t(`entrant.${who.status}`));
  const name = h("div.entrant", h("span.rank", number), h("span", entrantLink(who), out));
  return h("tr", { class: isMe(who) && "own" }, h("th", { scope: "row" }, name), cells);
}

export const gridOf = (headings, rows) =>
  h(
    "table.grid",
    h("thead", h("tr", [t("standings.entrant"), ...headings].map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", rows),
  );

/** What ranks comes first, so that a phone shows it without scrolling. */
function columnsOf({ round, format, tie_breaks }) {
  const first = format === "knockout" ? "round_reached" : "points";
  return round ? [...new Set([first, ...tie_breaks, ...COUNTS, "seed"])] : [];
}

function standingsTable(view, rows) {
  const columns = columnsOf(view);
  const number = (who) => (view.round ? who.rank : view.standings.indexOf(who) + 1);
  const cells = (who) => columns.map((name) => h("td", { "data-column": name }, figure(who[name] ?? 0)));
  return gridOf(
    columns.map((name) => t(`standings.${name}`)),
    rows.map((who) => entrantRow(who, number(who), cells(who))),
  );
}

function explanation({ format, table_size, tie_breaks }) {
  const meaning = (name) => has(`standings.${name}.note`) && [": ", t(`standings.${name}.note`)];
  return [
    h("summary", t("standings.how")),
    h("p.note", t(table_size > 2 ? "standings.how.shares" : "standings.how.duels")),
    h("p.note", t(`standings.how.${format}`)),
    h("ol.note", tie_breaks.map((name) => h("li", h("b", t(`standings.${name}`)), meaning(name)))),
  ];
}

export function standingsPanel({ read }) {
  const title = h("span");
  const how = h("details");
  const rows = entrantRows(t("standings"), standingsTable);
  let id;
  const save = async () => saveFile(await read("/standings.csv", {}, { as: "blob" }), `rftg-${id}-standings.csv`);
  const download = button(t("standings.csv"), save);
  const element = panel([title, download], rows.elements, how);
  element.dataset.part = "standings";

  function show(view) {
    id = view.id;
    title.textContent = t(view.round ? "standings" : "standings.entrants");
    download.hidden = !view.round;
    rows.show(view);
    redraw(how, view.tie_breaks, () => explanation(view));
  }
  return { element, show };
}
