// Times and lengths of time. Nothing here rounds up, so no deadline seems later than it is.

import { h } from "./dom.js";
import { toast } from "./widgets.js";
import { language, t } from "./words.js";

const [HOUR, DAY] = [3600, 86400];
const UNITS = Object.entries({ day: DAY, hour: HOUR, minute: 60, second: 1 });
// Intl writes "3 日", where Japanese prose has no space.
const closeUp = (text) => text.replace(/ (?=\p{Script=Han})/u, "");
const amount = (count, unit) => closeUp(count.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" }));

/** "1 day 13 hours". */
export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? UNITS.at(-1);
  const [first, rest] = [amount(Math.trunc(seconds / size), unit), seconds % size];
  return rest >= 1 ? t("time.and", { first, rest: duration(rest) }) : first;
}

function relative(stamp) {
  const seconds = (new Date(stamp) - Date.now()) / 1000;
  if (seconds >= 2 * DAY) return t("time.ahead", { time: duration(Math.trunc(seconds / HOUR) * HOUR) });
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= 2 * size) ?? UNITS.at(-1);
  return closeUp(new Intl.RelativeTimeFormat(language).format(Math.trunc(seconds / size), unit));
}

const ticking = (stamp) => h("time.relative", { datetime: stamp }, relative(stamp));

/** "Mar 14, 9:26 AM" in this device's zone, with the year if that is not this one. */
export function moment(stamp) {
  const date = new Date(stamp);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const parts = { year, month: "short", day: "numeric", hour: "numeric", minute: "2-digit" };
  return h("time", { datetime: stamp }, date.toLocaleString(language, parts));
}

/** "in 37 hours", kept up to date. Pressing it tells the exact time. */
export function when(stamp) {
  const exact = new Date(stamp).toLocaleString(language, { dateStyle: "full", timeStyle: "long" });
  const attributes = { type: "button", title: exact, "data-key": stamp, onclick: () => toast(exact) };
  return h("button.when", attributes, ticking(stamp));
}

/** "Deadline in 37 hours (Mar 14, 9:26 AM)", where there is room for both. */
export const deadline = (stamp, label = t("deadline")) =>
  h("span.deadline", label, " ", ticking(stamp), " ", h("span", "(", moment(stamp), ")"));

/** When an offer or an open table is called off, unless its seats are taken. */
export const lapse = ({ expires_at }) => expires_at && deadline(expires_at, t("lapses"));

setInterval(() => {
  for (const time of document.querySelectorAll("time.relative")) {
    const text = relative(time.dateTime);
    if (time.textContent !== text) time.textContent = text;
  }
}, 1000);
