// Who sits where, and the clock: the fields that a new game and a fork share.

import { h } from "../lib/dom.js";
import { duration } from "../lib/time.js";
import { field, select } from "../lib/widgets.js";
import { t } from "../lib/words.js";

const USUAL_CLOCK = 3 * 86400;
const CLOCKS = [30, 120, 600, 3600, 86400, USUAL_CLOCK, 7 * 86400, 14 * 86400];

/** `chosen` is "me", "open", "invite", "none" or "bot:LEVEL". `read()` gives the seat as the API takes it. */
export function seatField(label, chosen, bots, { optional } = {}) {
  const name = h("input", { required: true });
  const guest = field(t("seat.guest"), name);
  const showGuest = () => (guest.hidden = name.disabled = who.value !== "invite");
  const kinds = [
    ...["me", "open", "invite"].map((kind) => [kind, t(`seat.${kind}`)]),
    ...bots.map(({ level }) => [`bot:${level}`, t(`bot.${level}`)]),
    ...(optional ? [["none", t("seat.none")]] : []),
  ];
  // An imported game may have a level that this server lacks.
  const who = select({ onchange: showGuest }, kinds, kinds.some(([kind]) => kind === chosen) ? chosen : "bot:normal");
  const element = h("fieldset.inline", field(label, who), guest);

  // Disabled as well as hidden, or its empty name would stop the form from being sent.
  const setOffered = (isOffered) => (element.hidden = element.disabled = !isOffered);
  const read = () => {
    const [kind, level] = who.value.split(":");
    return !element.disabled && kind !== "none" && { kind, level, player: kind === "invite" ? name.value : undefined };
  };
  showGuest();
  return { element, read, setOffered };
}

/** A `required` clock cannot be turned off. */
export function clockField({ required } = {}) {
  const clocks = CLOCKS.map((seconds) => [seconds, duration(seconds)]);
  const optional = [["usual", t("clock.usual")], ["none", t("clock.none")]];
  const clock = required ? select({}, clocks, USUAL_CLOCK) : select({}, [...optional, ...clocks]);
  const read = () => {
    if (clock.value === "usual") return undefined;
    return clock.value === "none" ? null : { seconds_per_move: Number(clock.value) };
  };
  return { element: field(t("clock"), clock), read };
}
