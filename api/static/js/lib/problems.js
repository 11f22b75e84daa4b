// Errors, in the page's own words. The server's `detail` is for programmers: it is English, and names fields.

import { duration } from "./time.js";
import { has, t } from "./words.js";

/** The server's problem document, or one of the page's own, such as `unreachable`. */
export class Problem extends Error {
  constructor(facts, retryAfter = 0) {
    const { code, status, reason, errors } = facts;
    const field = errors?.[0]?.field.split(".").at(-1);
    const key = [`error.${code}.${reason ?? field}`, `error.${code}`, "error.unknown"].find(has);
    super(t(key, { ...facts, wait: duration(roundedUp(retryAfter)) }));
    Object.assign(this, { code, status, reason, retryAfter });
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return ["unreachable", "unavailable", "internal_error"].includes(this.code) || this.status === 429;
  }
}

function roundedUp(seconds) {
  const unit = [3600, 60].find((size) => seconds > size) ?? 1;
  return Math.ceil(seconds / unit) * unit;
}

/** For a `catch`: these codes say that the work is already done, as after a lost reply. */
export const allowing =
  (...codes) =>
  (error) => {
    if (!codes.includes(error.code)) throw error;
  };
