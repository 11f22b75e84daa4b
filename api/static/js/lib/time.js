import { h } from "./dom.js";
import { language } from "./words.js";

const UNITS = Object.entries({ day: 86400, hour: 3600, minute: 60, second: 1 });
const unitFor = (seconds, least) => UNITS.find(([, size]) => Math.abs(seconds) >= size * least) ?? UNITS.at(-1);
// Intl writes "3 日", where Japanese prose has no space.
const closeUp = (text) => text.replace(/ (?=\p{Script=Han})/u, "");

export function duration(seconds) {
  const [unit, size] = unitFor(seconds, 1);
  return closeUp((seconds / size).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" }));
}

function relative(stamp) {
  const seconds = (new Date(stamp) - Date.now()) / 1000;
  const [unit, size] = unitFor(seconds, 1.5);
  return closeUp(new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit));
}

/** "in 3 days", kept up to date. */
export const when = (stamp) =>
  h("time", { datetime: stamp, title: new Date(stamp).toLocaleString(language) }, relative(stamp));

setInterval(() => {
  for (const time of document.querySelectorAll("time")) {
    const text = relative(time.dateTime);
    if (time.textContent !== text) time.textContent = text;
  }
}, 1000);
