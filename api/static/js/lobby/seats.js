// Who sits where, and the clock: the fields that a new game and a fork share.

import { fill, h } from "../lib/dom.js";
import { duration } from "../lib/time.js";
import { field, select, selectOptions } from "../lib/widgets.js";
import { t } from "../lib/words.js";

const CLOCKS = [30, 120, 600, 3600, 86400, 3 * 86400, 7 * 86400, 14 * 86400];

/** `chosen` is "me", "open", "invite", "none" or "bot:LEVEL". `read()` gives the seat as the API takes it. */
export function seatField(label, chosen, bots, { optional } = {}) {
  const name = h("input", { required: true });
  const guest = field(t("seat.guest"), name);
  const showGuest = () => (guest.hidden = name.disabled = who.value !== "invite");
  const who = h("select", { onchange: showGuest });
  const element = h("fieldset.inline", field(label, who), guest);

  /** A bot that is no longer on offer gives its seat to the normal one. */
  function setBots(offered) {
    const kinds = [
      ...["me", "open", "invite"].map((kind) => [kind, t(`seat.${kind}`)]),
      ...offered.map(({ level }) => [`bot:${level}`, t(`bot.${level}`)]),
      ...(optional ? [["none", t("seat.none")]] : []),
    ];
    const wanted = who.value || chosen;
    fill(who, selectOptions(kinds, kinds.some(([kind]) => kind === wanted) ? wanted : "bot:normal"));
  }

  // Disabled as well as hidden, or its empty name would stop the form from being sent.
  const setOffered = (isOffered) => (element.hidden = element.disabled = !isOffered);
  const read = () => {
    const [kind, level] = who.value.split(":");
    return !element.disabled && kind !== "none" && { kind, level, player: kind === "invite" ? name.value : undefined };
  };
  setBots(bots);
  showGuest();
  return { element, read, setBots, setOffered };
}

export function clockField() {
  const clocks = CLOCKS.map((seconds) => [seconds, duration(seconds)]);
  const clock = select({}, [["usual", t("clock.usual")], ["none", t("clock.none")], ...clocks]);
  const read = () => {
    if (clock.value === "usual") return undefined;
    return clock.value === "none" ? null : { seconds_per_move: Number(clock.value) };
  };
  return { element: field(t("clock"), clock), read };
}
