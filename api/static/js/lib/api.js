// The only code that talks to the server.

import { Problem } from "./problems.js";
import { account, noteRefused } from "./session.js";
import { language } from "./words.js";

export { Problem };

// Longer than any wait that we ask for. A connection can die without a word, as when a phone changes network.
const PATIENCE_MS = 40_000;

export const queryString = (query) =>
  String(new URLSearchParams(Object.entries(query).filter(([, value]) => value != null)));

/** A caller that gives its own `token` also deals with that token's refusal. */
async function send(method, path, { query = {}, body, signal, headers, token: given, as = "json" } = {}) {
  const token = given === undefined ? account()?.token : given;
  let response, content;
  try {
    response = await fetch(`/v1${path}?${queryString(query)}`, {
      method,
      signal: AbortSignal.any([AbortSignal.timeout(PATIENCE_MS), signal].filter(Boolean)),
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers: {
        "Accept-Language": language,
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
        ...headers,
      },
    });
    content = response.status === 204 ? null : await response[response.ok ? as : "json"]();
  } catch {
    signal?.throwIfAborted();
    throw new Problem({ code: response?.status === 413 ? "body_too_large" : "unreachable" });
  }
  if (response.ok) return content;
  if (content?.code === "unauthenticated" && token && !given) noteRefused(token);
  // Without a code, the answer is a proxy's.
  const facts = content?.code ? content : { code: "unreachable" };
  throw new Problem(facts, Number(response.headers.get("Retry-After")) || 0);
}

export const get = (path, query, more) => send("GET", path, { query, ...more });
export const post = (path, body, more) => send("POST", path, { body, ...more });
export const put = (path, body) => send("PUT", path, { body });
export const patch = (path, body) => send("PATCH", path, { body });
export const remove = (path, more) => send("DELETE", path, more);

/** Every page of a game's log after `after`. */
export async function entriesAfter(id, after, key, signal, seat) {
  const page = await get(`/games/${id}/events`, { after, key, seat }, { signal });
  return page.next ? [...page.items, ...(await entriesAfter(id, page.next, key, signal, seat))] : page.items;
}

/** 256 random bits. `crypto.randomUUID` would need HTTPS. */
export const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Makes a `post` that creates one thing for one request, however often a lost answer makes the user try again. */
export function postOnce() {
  const keys = new Map();
  return async (path, body, more) => {
    const request = JSON.stringify([path, body]);
    if (!keys.has(request)) keys.set(request, randomKey());
    const answer = await post(path, body, { ...more, headers: { "Idempotency-Key": keys.get(request) } });
    keys.delete(request);
    return answer;
  };
}
