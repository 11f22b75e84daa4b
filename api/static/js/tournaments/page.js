// A tournament's page: it follows the tournament, and hands each new view to its panels.

import { get, post, postOnce } from "../lib/api.js";
import { fill, h, redraw } from "../lib/dom.js";
import { follow, refreshNowAndThen } from "../lib/live.js";
import { setTitle } from "../lib/places.js";
import { field, report } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { bracketPanel } from "./bracket.js";
import { crossTablePanel } from "./cross-table.js";
import { frontPanel } from "./front.js";
import { rulingsShelf } from "./history.js";
import { entrantName, tournamentLines } from "./names.js";
import { organiserPanel } from "./organiser.js";
import { roundsPanel } from "./rounds.js";
import { FIRST_ROWS, standingsPanel } from "./standings.js";

export async function tournamentPage({ root, id, query, signal, onOptions }) {
  const path = `/tournaments/${id}`;
  const create = postOnce();
  const header = h("header");
  const search = h("input", { type: "search", autocomplete: "off", oninput: () => draw() });
  const finder = field(t("tournament.find"), search);
  let tournament, panels, rulings, ruledAt;

  const key = () => tournament?.key ?? query.key;
  // What the panels may do. `actOnce` is for a write that is not safe to repeat.
  const api = {
    read: (part, more, how) => get(path + part, { key: key(), ...more }, { signal, ...how }),
    act: async (action, body, more) => onWritten(await post(`${path}/${action}`, body, { query: more })),
    actOnce: async (action, body) => onWritten(await create(`${path}/${action}`, body)),
  };

  function build() {
    const [front, organiser, standings] = [frontPanel(api), organiserPanel(api), standingsPanel(api)];
    const isKnockout = tournament.format === "knockout";
    const results = isKnockout ? [bracketPanel(api), standings] : [standings, crossTablePanel(), roundsPanel(api)];
    rulings = rulingsShelf(api, () => tournament);
    panels = [front, organiser, ...results];
    root.className = "listing tournament";
    const below = [...results, rulings].map(({ element }) => element);
    fill(root, header, front.element, organiser.element, finder, below);
  }

  function draw() {
    const entrants = new Map(tournament.standings.map((who) => [who.entrant, who]));
    const sought = search.value.trim().toLowerCase();
    const isSought = (entrant) => entrantName(entrants.get(entrant)).toLowerCase().includes(sought);
    const view = { ...tournament, key: key(), entrantOf: (id) => entrants.get(id), sought, isSought };
    const lines = tournamentLines(tournament);
    redraw(header, [view.name, lines], () => [
      h("h1", h("bdi", view.name)),
      lines.map((line) => h("p", line.join(" · "))),
    ]);
    const isLarge = root.classList.toggle("large", entrants.size > FIRST_ROWS);
    finder.hidden = !sought && !isLarge;
    for (const panel of panels) panel.show(view);
    root.dataset.seq = tournament.seq;
  }

  async function show(latest) {
    tournament = latest;
    onOptions(tournament.options);
    setTitle(tournament.name);
    if (!panels) build();
    draw();
    if (ruledAt !== latest.seq) await rulings.refresh();
    ruledAt = latest.seq;
  }

  // The answer to a write can arrive after a poll that has already passed it.
  const onAnswer = async (answer) => !signal.aborted && answer.seq >= tournament.seq && show(answer);
  // A write has succeeded even if the rulings then fail to load, so its form must not invite a second try.
  const onWritten = (answer) => void onAnswer(answer).catch(report);

  await follow(signal, async ({ wait, signal }) => {
    const latest = await api.read("", { wait, after: tournament?.seq }, { signal });
    // Without a wait we have been away, and the server may have gone back to a backup.
    await (wait ? onAnswer(latest) : show(latest));
    return ["finished", "cancelled"].includes(tournament.status);
  });
  if (tournament.status !== "finished") return;
  // An award can still change the winner, but the server holds no long poll now. The history is the cheaper to ask.
  await refreshNowAndThen(signal, async () => {
    const { items } = await api.read("/history", { cursor: ruledAt, limit: 1 });
    if (items.length) await onAnswer(await api.read(""));
  });
}
