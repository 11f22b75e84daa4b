// The log, in the server's words, without its bookkeeping.

import { numeral } from "../cards/symbols.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/widgets.js";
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
// A card on its way to being saved has not arrived anywhere yet.
const isShownZone = ({ type, zone, to }) => (type === "drew" ? zone === "hand" : to !== "paid");

const line = (text, seat, weight) => h("li.told", { "data-seat": seat, class: weight }, text);

function eventLine(event) {
  if (event.type === "round_started") return h("li.heading.round", t("round", event));
  if (event.type === "phase_started") {
    return isCalled(event.phase) && h("li.heading", numeral(event.phase), t(`phase.${event.phase}`));
  }
  if (HEADLINES.includes(event.type)) return line(event.text, event.seat, "headline");
  const isDetail = DETAILS.includes(event.type) && isShownZone(event);
  return isDetail && line(event.text, event.seat, "detail");
}

function entryLines(entry) {
  if (["started", "resolved"].includes(entry.type)) return entry.events.map(eventLine);
  if (entry.type !== "move") return [line(entry.text, entry.seat)];
  const isSecret = entry.events.some((event) => ["sealed", "narrowed"].includes(event.type));
  return [(!isSecret || entry.by === "timeout") && line(entry.text, entry.seat)];
}

/** The card that an event brings to its seat's tableau, if any. */
function arrival({ type, card, world, outcome }) {
  if (type === "takeover_resolved") return outcome === "taken" && world;
  return ["placed", "replaced"].includes(type) && card;
}

const reachesHand = ({ type, zone, to }) =>
  ["kept", "shown_kept"].includes(type) || (["drew", "handed", "moved"].includes(type) && (to ?? zone) === "hand");

/** The cards placed, by seat, and those drawn by `seat`, since its last move. With no seat, since the last phase. */
export function newCards(entries, seat) {
  const isOwnMove = (entry) => entry.type === "move" && entry.seat === seat && entry.by !== "rules" && !entry.via;
  const since = entries.findLastIndex((entry) => (seat == null ? entry.type === "resolved" : isOwnMove(entry)));
  const events = since < 0 ? [] : entries.slice(since).flatMap((entry) => entry.events);
  const placed = {};
  for (const event of events) if (arrival(event)) (placed[event.seat] ??= []).push(arrival(event));
  const gained = events.filter((event) => event.seat === seat && reachesHand(event));
  return { placed, drawn: gained.flatMap((event) => event.cards ?? event.card ?? []) };
}

/** `lastVisit` is the last `seq` that this browser showed. */
export function logList({ lastVisit } = {}) {
  const element = h("ol.log", { tabindex: 0, "aria-label": t("log") });
  const notice = h("div.since", { hidden: true });
  const marker = h("li.last-visit", t("log.since"));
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

  function markVisit(missed) {
    missed[0].before(marker);
    const reveal = () => {
      notice.hidden = true;
      element.focus();
      element.scrollTop = marker.offsetTop - element.offsetTop;
    };
    const told = missed.filter((item) => item.matches(".told")).length;
    notice.replaceChildren(button(t("log.missed", { count: told }), reveal, { class: "quiet" }));
    notice.hidden = false;
  }

  function show(entries, eyes) {
    if (entries.length < count || eyes !== seenBy) {
      element.replaceChildren();
      [count, seenBy, follows, top] = [0, eyes, true, 0];
    }
    const missed = [];
    for (const entry of entries.slice(count)) {
      const items = entryLines(entry).filter(Boolean);
      element.append(...items);
      if (lastVisit && entry.seq > lastVisit) missed.push(...items);
      if (!lastVisit && entry.by === "player") notice.hidden = true;
    }
    if (missed.some((item) => item.matches(".told"))) markVisit(missed);
    [count, lastVisit] = [entries.length, null];
    keepUp();
  }

  /** What is shown next will be marked as missed. */
  const leave = () => (lastVisit ??= count);
  return { element, notice, show, leave };
}
