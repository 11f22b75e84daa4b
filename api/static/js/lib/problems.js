// Errors, in the page's own words. The server's `detail` is for programmers: it is English, and names fields.

import { has, language, t } from "./words.js";

/** The server's problem document, or one of the page's own, such as `unreachable`. */
export class Problem extends Error {
  constructor(facts, retryAfter = 0) {
    const { code, status, reason, errors } = facts;
    const field = errors?.[0]?.field.split(".").at(-1);
    const key = [`error.${code}.${reason ?? field}`, `error.${code}`, "error.unknown"].find(has);
    super(t(key, { ...facts, wait: waitOf(retryAfter) }));
    Object.assign(this, { code, status, reason, retryAfter });
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return ["unreachable", "unavailable", "internal_error"].includes(this.code) || this.status === 429;
  }
}

/** "in 2 hours". It rounds up, unlike a deadline, so that a try at that time succeeds. */
function waitOf(seconds) {
  const [unit, size] = Object.entries({ hour: 3600, minute: 60 }).find(([, size]) => seconds > size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language).format(Math.ceil(seconds / size), unit);
}

/** For a `catch`: these codes say that the work is already done, as after a lost reply. */
export const allowing =
  (...codes) =>
  (error) => {
    if (!codes.includes(error.code)) throw error;
  };
