// The page's own words. Prompts, powers and the log come from the server, in the language that we ask for.

import en from "../locales/en.js";
import ja from "../locales/ja.js";
import { recall, remember } from "./session.js";

const LOCALES = { en, ja };
const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => tag in LOCALES);

export let language = recall("language") ?? preferred ?? "en";

export function setLanguage(tag) {
  remember("language", (language = tag));
}

export const has = (key) => key in LOCALES[language];

/** A key that we lack, such as a value from a newer server, shows as its last part. */
export function t(key, values = {}) {
  const entry = LOCALES[language][key] ?? key.split(".").at(-1);
  const text = entry.other ? (entry[new Intl.PluralRules(language).select(values.count)] ?? entry.other) : entry;
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export const listing = (items) => new Intl.ListFormat(language).format(items);
export const percent = (share) => share.toLocaleString(language, { style: "percent" });

export const roundName = ({ round }) => (round ? t("round", { round }) : t("phase.setup"));

/** A name for a sentence, which says if it is a bot account's. */
export const marked = (name, isBot) => (isBot ? t("bot_account.named", { name }) : name);

/** As the server's log calls it. */
export const seatName = (seat) => marked(plainSeatName(seat), seat.bot_account);

export function plainSeatName(seat) {
  if (seat.player) return seat.player;
  const number = seat.seat + 1;
  if (seat.bot && !seat.left) return t("seat.bot", { bot: t(`bot.${seat.bot}`), number });
  return t("seat.number", { number });
}
