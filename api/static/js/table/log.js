// The log, in the server's words, without its bookkeeping.

import { numeral } from "../cards/symbols.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { isCalled } from "../rules/phases.js";

const HEADLINES = [
  "actions_revealed",
  "placed",
  "game_ended",
  "goal_claimed",
  "goal_lost",
  "led_in_prestige",
  "takeover_resolved",
];
const DETAILS = [
  "drew",
  "kept",
  "discarded",
  "discarded_openly",
  "goods_paid",
  "good_placed",
  "discarded_from_tableau",
  "shuffled",
  "chips_gained",
  "prestige_gained",
  "prestige_spent",
  "mustered",
  "goods_gathered",
  "moved",
  "handed",
];
const ON_YOUR_BEHALF = ["plan", "auto_pass"];

/** Payments and discards are worth a line only to a reader who may see their cards. */
function isWorthTelling({ type, zone, to, cards }) {
  if (type === "drew") return zone === "hand";
  return type === "discarded" || to === "paid" ? Boolean(cards) : true;
}

const line = (text, seat, weight) => h("li.told", { "data-seat": seat, class: weight }, text);

function eventLine(event) {
  if (event.type === "round_started") return h("li.heading.round", t("round", event));
  if (event.type === "phase_started") {
    return isCalled(event.phase) && h("li.heading", numeral(event.phase), t(`phase.${event.phase}`));
  }
  if (HEADLINES.includes(event.type)) return line(event.text, event.seat, "headline");
  const isDetail = DETAILS.includes(event.type) && isWorthTelling(event);
  return isDetail && line(event.text, event.seat, "detail");
}

const holds = (entry, type) => entry.events.some((event) => event.type === type);

/** A sealed move is told by its reveal, unless it was made for its player or replaces one that was. */
function isTold(entry, entries) {
  if (entry.by === "timeout" || !(holds(entry, "sealed") || holds(entry, "narrowed"))) return true;
  if (!entry.move || holds(entry, "narrowed")) return false;
  const wasMadeFor = ({ by, via }) => ["rules", "timeout"].includes(by) || ON_YOUR_BEHALF.includes(via);
  const isSamePrompt = ({ seat, move }) => seat === entry.seat && move?.prompt === entry.move.prompt;
  return wasMadeFor(entries.find(isSamePrompt));
}

function entryLines(entry, entries) {
  if (["started", "resolved"].includes(entry.type)) return entry.events.map(eventLine);
  return [(entry.type !== "move" || isTold(entry, entries)) && line(entry.text, entry.seat)];
}

/** Whether the seat's player made this move there and then. */
export const isOwnMove = ({ type, seat, by, via }, own) => type === "move" && seat === own && by === "player" && !via;

/** The card that an event brings to its seat's tableau, if any. */
function arrival({ type, card, world, outcome }) {
  if (type === "takeover_resolved") return outcome === "taken" && world;
  return ["placed", "replaced"].includes(type) && card;
}

const reachesHand = ({ type, zone, to }) =>
  ["kept", "shown_kept"].includes(type) || (["drew", "handed", "moved"].includes(type) && (to ?? zone) === "hand");

/** The cards placed, by seat, and those drawn by `seat`, since its last move. With no seat, since the last phase. */
export function newCards(entries, seat) {
  const isChosen = (entry) => entry.type === "move" && entry.seat === seat && entry.by !== "rules" && !entry.via;
  const since = entries.findLastIndex((entry) => (seat == null ? entry.type === "resolved" : isChosen(entry)));
  const events = since < 0 ? [] : entries.slice(since).flatMap((entry) => entry.events);
  const placed = {};
  for (const event of events) if (arrival(event)) (placed[event.seat] ??= []).push(arrival(event));
  const gained = events.filter((event) => event.seat === seat && reachesHand(event));
  return { placed, drawn: gained.flatMap((event) => event.cards ?? event.card ?? []) };
}

const stepKey = (round, { phase, repeat } = {}) => String([round, phase, repeat]);

export function logList() {
  const element = h("ol.log", { tabindex: 0, "aria-label": t("log") });
  const marker = h("li.last-visit", t("log.since"));
  const seqs = new WeakMap(); // of each line's entry
  const anchors = new Map(); // the heading of each round's phases, and the line that reveals its actions
  let skipped = [];
  let round = 0;
  let count = 0;
  let seenBy;
  let follows = true;
  let top = 0;

  // The latest line stays in view, unless the reader has scrolled back.
  const keepUp = () => follows && (element.scrollTop = element.scrollHeight);
  new ResizeObserver(keepUp).observe(element);
  element.addEventListener("scroll", () => {
    const isAtEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 40;
    follows = isAtEnd || (follows && element.scrollTop >= top);
    top = element.scrollTop;
  });

  function add(entry, entries) {
    const items = entryLines(entry, entries);
    for (const item of items.filter(Boolean)) seqs.set(element.appendChild(item), entry.seq);
    for (const [index, event] of entry.events.entries()) {
      if (event.type === "round_started") round = event.round;
      if (event.type === "actions_revealed") anchors.set(stepKey(round), items[index]);
      if (event.type === "phase_started") anchors.set(stepKey(round, event), items[index]);
    }
  }

  function placeSkipped() {
    for (const plan of skipped) {
      const anchor = anchors.get(stepKey(plan.round, plan)) ?? anchors.get(stepKey(plan.round));
      // A plan can arrive before the heading of its phase, and then moves to it.
      if (anchor !== plan.anchor) anchor?.after(plan.item);
      plan.anchor = anchor;
    }
    keepUp();
  }

  function show(entries, eyes) {
    if (entries.length < count || eyes !== seenBy) {
      element.replaceChildren();
      anchors.clear();
      [count, seenBy, follows, top] = [0, eyes, true, 0];
    }
    for (; count < entries.length; count++) add(entries[count], entries);
    placeSkipped();
  }

  /** Add the `text` of your skipped plans. They are no entries, since nobody else may know of them. */
  function showSkipped(plans) {
    for (const { item } of skipped) item.remove();
    skipped = plans.map((plan) => ({ ...plan, item: line(plan.text, null, "skipped") })).reverse();
    placeSkipped();
  }

  /** Mark the lines after this `seq` as missed, if any tells something, and say how many do. */
  function markAfter(seq) {
    const missed = [...element.children].filter((item) => seqs.get(item) > seq);
    const told = missed.filter((item) => item.matches(".told")).length;
    if (told) missed[0].before(marker);
    keepUp();
    return told;
  }

  function revealMark() {
    element.focus();
    element.scrollTop = marker.offsetTop - element.offsetTop;
  }
  return { element, show, showSkipped, markAfter, revealMark };
}
