// Staying up to date by long polls, through lost connections and restarts.

import { t } from "./words.js";

const WAIT_SECONDS = 25;
const HIDDEN_PAUSE_MS = 10_000;
const REFRESH_MS = 10_000;
const LONGEST_RETRY_MS = 5000;
const failing = new Map(); // the key of each failing request's words

function showTrouble(who, words) {
  if (words) failing.set(who, words);
  else failing.delete(who);
  const gravest = [...failing.values()].find((key) => key !== "offline") ?? "offline";
  Object.assign(document.getElementById("offline"), { hidden: !failing.size, textContent: t(gravest) });
}

export function pause(ms, signal) {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const stop = () => reject(signal.reason);
    signal.addEventListener("abort", stop);
    setTimeout(() => resolve(signal.removeEventListener("abort", stop)), ms);
  });
}

/**
 * Repeat a request that is safe to repeat, until the server answers. It is told whether an earlier try failed.
 * `trouble` is the key of the words that show meanwhile.
 */
export async function persist(signal, request, trouble = "offline") {
  try {
    for (let failures = 0; ; failures++) {
      try {
        return await request(failures > 0);
      } catch (error) {
        if (!error.passing) throw error;
        showTrouble(request, trouble);
        await pause(Math.max(error.retryAfter * 1000, Math.min(250 * 2 ** failures, LONGEST_RETRY_MS)), signal);
      }
    }
  } finally {
    showTrouble(request, null);
  }
}

/** For lists, which have no long poll. */
export async function refreshNowAndThen(signal, refresh) {
  for (;;) {
    await pause(REFRESH_MS, signal);
    if (!document.hidden) await persist(signal, refresh);
  }
}

/**
 * Call `ask({wait, signal})` again and again, until it returns true. `wait` is 0 at first and after a failure.
 * A browser has six connections to a host for all its tabs, so a hidden tab holds none, and asks now and then.
 */
export async function follow(signal, ask) {
  for (let first = true; !signal.aborted; first = false) {
    const round = new AbortController();
    const either = AbortSignal.any([signal, round.signal]);
    document.addEventListener("visibilitychange", () => round.abort(), { signal: either });
    try {
      const wait = first || document.hidden ? 0 : WAIT_SECONDS;
      if (await persist(either, (failed) => ask({ wait: failed ? 0 : wait, signal: either }))) return;
      if (document.hidden) await pause(HIDDEN_PAUSE_MS, either);
    } catch (error) {
      if (!either.aborted) throw error;
    } finally {
      round.abort();
    }
  }
}
