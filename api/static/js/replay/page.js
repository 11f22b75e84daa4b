// The replay viewer. Every position is the server's, from `?at=`.

import { withAccount } from "../account/register.js";
import { cardButton, cardRow } from "../cards/card.js";
import { catalogue, goalCatalogue } from "../cards/catalogue.js";
import { entriesAfter, get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { persist } from "../lib/live.js";
import { absolute, gamePlace, keyOf, replayPlace, setTitle } from "../lib/places.js";
import { button, copyField, dialog, field, panel, report, select } from "../lib/widgets.js";
import { seatName, t } from "../lib/words.js";
import { gameHeading, occupant, terms } from "../lobby/rows.js";
import { Choice } from "../table/choice.js";
import { goalsPanel } from "../table/goals.js";
import { jumpBar } from "../table/jumps.js";
import { logList, newCards } from "../table/log.js";
import { handCards, offeredCards } from "../table/offers.js";
import { scores } from "../table/result.js";
import { seatsPanel } from "../table/seats.js";
import { takeoversPanel } from "../table/takeovers.js";
import { trackPanel } from "../table/track.js";
import { analysisPanel } from "./analysis.js";
import { openDownloads } from "./files.js";
import { openFork } from "./fork.js";
import { originNotes } from "./origins.js";
import { scorePanel } from "./scores.js";
import { transport } from "./transport.js";

// The zones that are secret during play, besides the hand and the saved cards, with the keys of their names.
const OPEN_ZONES = { start_worlds: "zone.start", explored: "zone.explored", paid: "replay.paid" };

function openHand(seat, cards) {
  const zone = ([name, key]) => {
    const buttons = seat[name].map((id, index) => cardButton(cards[id], { key: `${name}-${index}` }));
    return buttons.length > 0 && h("div.zone", { "data-zone": name }, h("h3", t(key)), cardRow(t(key), buttons));
  };
  return h("div.offers", Object.entries(OPEN_ZONES).map(zone), handCards(seat.hand, null, cards));
}

/** A seat's hand if we may see it, with the decision that it faces if we look through its eyes. */
function secrets(seat, { you }, cards) {
  if (you?.seat !== seat.seat) return seat.hand && openHand(seat, cards);
  const choice = you.sealed ? Choice.of(you.sealed, you.hand) : you.prompt && new Choice(you.prompt, you.hand);
  return h("div.offers", choice && offeredCards(choice, cards), handCards(you.hand, choice, cards));
}

/** A position gives its deadlines as they stood, but none of them runs any more. */
const withoutClocks = (position) => ({
  ...position,
  seats: position.seats.map((seat) => ({ ...seat, deadline: null })),
});

export async function replayPage({ root, id, query, signal, onOptions }) {
  const read = (path, more) =>
    persist(signal, () => get(`/games/${id}${path}`, { key: query.key, ...more }, { signal }));
  const game = await read("");
  if (game.status !== "finished") return location.replace(gamePlace(id, { key: query.key }));
  onOptions(game.options);
  const key = query.key ?? keyOf(game.links?.watch);
  const logs = new Map();
  function logOf(seat) {
    const load = () => entriesAfter(id, 0, key, signal, seat);
    if (!logs.has(seat)) logs.set(seat, persist(signal, load));
    return logs.get(seat);
  }
  const [cards, goals, entries, { breakdown }] = await Promise.all([
    persist(signal, () => catalogue(game.options, signal)),
    persist(signal, () => goalCatalogue(game.options, signal)),
    logOf(undefined),
    read("/replay"),
  ]);
  const seqOf = (type) => entries.find((entry) => entry.events.some((event) => event.type === type)).seq;
  const [first, last] = [seqOf("game_started"), seqOf("game_ended")];
  const rounds = entries.filter((entry) => entry.events.some((event) => event.type === "round_started"));

  const positions = new Map();
  function position(at, seat) {
    const name = `${at}/${seat}`;
    if (!positions.has(name)) positions.set(name, read("", { at, seat, view: "public" }));
    return positions.get(name);
  }

  let at = first;
  let eyes = game.seats[query.seat]?.seat;
  let loading;

  /** One request at a time, and then the latest position wanted, so that scrubbing cannot flood the server. */
  function goTo(seq) {
    at = Math.max(first, Math.min(last, seq));
    controls.show(at);
    loading ??= catchUp()
      .catch(report)
      .finally(() => (loading = null));
    return loading;
  }

  async function catchUp() {
    for (let shown; shown !== `${at}/${eyes}`;) {
      const [seq, seat] = [at, eyes];
      shown = `${seq}/${seat}`;
      draw(seat, ...(await Promise.all([position(seq, seat), logOf(seat)])));
    }
  }

  function draw(seat, now, known) {
    signal.throwIfAborted();
    const past = known.slice(0, now.seq);
    root.dataset.seq = now.seq;
    told.textContent = captions.get(`${now.seq}/${seat}`) ?? past.at(-1).text;
    track.show(now);
    for (const contest of contests) contest.show(now);
    seats.show(withoutClocks(now), { fresh: newCards(past).placed, below: (shown) => secrets(shown, now, cards) });
    log.show(past, seat);
    result.hidden = !now.result;
    branch.disabled = Boolean(now.result);
    for (const chart of charts) chart.show(now.seq, seat);
    // Browsers limit how often the address may change.
    clearTimeout(addressing);
    addressing = setTimeout(() => signal.aborted || history.replaceState(null, "", here()), 150);
  }

  const here = () => replayPlace(id, { at, seat: eyes, key });
  function lookThrough(seat, seq = at) {
    eyes = game.seats[seat]?.seat;
    viewpoint.value = eyes ?? "all";
    return goTo(seq);
  }
  /** Show a decision as its seat faced it. The log's last line there is about some other move. */
  function showDecision(seat, seq, caption) {
    captions.set(`${seq}/${seat}`, caption);
    scrollTo(0, 0); // On a phone, the position is far above the analysis.
    return lookThrough(seat, seq);
  }
  const captions = new Map();
  let addressing;
  const controls = transport({ first, last, rounds: rounds.map(({ seq }) => seq), goTo, signal });
  const [track, seats, log] = [trackPanel(), seatsPanel(cards), logList()];
  const told = h("p.caption", { role: "status", tabindex: 0 });
  const contests = [goalsPanel(goals), takeoversPanel(cards)];
  const sheets = scores({ ...game, you: null }, breakdown, { cards, goals });
  const result = h("section.panel.result", { hidden: true }, sheets);
  const playFrom = (seq, seat) => withAccount(() => openFork(game, seq, seat, key));
  const branch = button(t("fork"), () => playFrom(at, eyes));
  const views = [["all", t("replay.open_hands")], ...game.seats.map((seat) => [seat.seat, seatName(seat)])];
  const viewpoint = select({ onchange: () => lookThrough(viewpoint.value) }, views, eyes);
  const shared = { game, first, last, rounds, position, goTo, showDecision, playFrom };
  const charts = [scorePanel(shared), analysisPanel({ ...shared, entries, cards, key, signal })];
  const logPanel = panel(t("log"), log.element);
  const share = () =>
    dialog(t("share"), h("p.note", terms(game).join(" · ")), copyField(t("link.position"), absolute(here())));

  await goTo(Number.parseInt(query.at) || first);
  setTitle(t("replay"), game.title, game.seats.map(occupant).join(", "));
  root.className = "table replay";
  fill(
    root,
    jumpBar({ scores: charts[0].element, analysis: charts[1]?.element, log: logPanel }),
    h(
      "div.felt",
      track.element,
      h("section.transport", told, controls.element, field(t("replay.eyes"), viewpoint)),
      contests.map(({ element }) => element),
      h("div.board", result, seats.element),
    ),
    h(
      "aside",
      gameHeading(game),
      h(
        "div.menu",
        button(t("share"), share),
        button(t("download"), () => openDownloads(id, key)),
        branch,
      ),
      h("div.origins", originNotes(game, query.key)),
      charts.map((chart) => chart.element),
      logPanel,
    ),
  );
}
