// The log, in the server's words, without its bookkeeping.

import { numeral, NUMERALS } from "../cards/symbols.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/widgets.js";
import { t } from "../lib/words.js";

const HEADLINES = ["actions_revealed", "placed", "game_ended"];
const DETAILS = ["drew", "kept", "good_placed", "discarded_from_tableau", "shuffled"];

const line = (text, seat, weight) => h("li.told", { "data-seat": seat, class: weight }, text);

function eventLine(event) {
  if (event.type === "round_started") return h("li.heading.round", t("round", event));
  if (event.type === "phase_started") {
    return event.phase in NUMERALS && h("li.heading", numeral(event.phase), t(`phase.${event.phase}`));
  }
  if (HEADLINES.includes(event.type)) return line(event.text, event.seat, "headline");
  const isDetail = DETAILS.includes(event.type) && (event.zone ?? "hand") === "hand";
  return isDetail && line(event.text, event.seat, "detail");
}

function entryLines(entry) {
  if (["started", "resolved"].includes(entry.type)) return entry.events.map(eventLine);
  if (entry.type !== "move") return [line(entry.text, entry.seat)];
  const isSealed = entry.events.some((event) => event.type === "sealed");
  return [(!isSealed || entry.by === "timeout") && line(entry.text, entry.seat)];
}

/** The cards placed, by seat, and those drawn by `seat`, since its last move. With no seat, since the last phase. */
export function newCards(entries, seat) {
  const isOwnMove = (entry) => entry.type === "move" && entry.seat === seat && entry.by !== "rules" && !entry.via;
  const since = entries.findLastIndex((entry) => (seat == null ? entry.type === "resolved" : isOwnMove(entry)));
  const events = since < 0 ? [] : entries.slice(since).flatMap((entry) => entry.events);
  const placed = {};
  for (const event of events) if (event.type === "placed") (placed[event.seat] ??= []).push(event.card);
  const gained = events.filter(({ type, zone }) => type === "kept" || (type === "drew" && zone === "hand"));
  return { placed, drawn: gained.filter((event) => event.seat === seat).flatMap((event) => event.cards ?? []) };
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
