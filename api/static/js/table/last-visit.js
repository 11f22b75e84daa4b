// "Since your last visit". What happened while you were away stays marked until you look at it, or move.

import { h, redraw } from "../lib/dom.js";
import { recall, remember } from "../lib/session.js";
import { button } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { isOwnMove } from "./log.js";

export function lastVisit({ id, log, signal }) {
  const element = h("div.since", { hidden: true });
  let read = recall(`seen.${id}`); // the last `seq` that needs no telling
  let latest;
  let wasAway = true;

  // Coming back to a tab that was left open is a visit too.
  document.addEventListener("visibilitychange", () => (wasAway ||= document.hidden), { signal });

  function readUpTo(seq) {
    remember(`seen.${id}`, (read = seq));
    element.hidden = true;
  }

  function reveal() {
    readUpTo(latest);
    log.revealMark();
  }

  /** Call it once the log shows these entries. */
  function show(entries, seat) {
    latest = entries.length;
    const moved = entries.findLast((entry) => isOwnMove(entry, seat))?.seq;
    // After a restore from a backup, the log can be shorter than what was read.
    if (read == null || read > latest) readUpTo(latest);
    else if (moved > read) readUpTo(moved);
    const count = wasAway || !element.hidden ? log.markAfter(read) : 0;
    if (count) {
      element.hidden = false;
      redraw(element, count, () => button(t("log.missed", { count }), reveal, { class: "quiet", "data-key": "since" }));
    } else readUpTo(latest);
    wasAway = document.hidden;
  }
  return { element, show };
}
