// The only code that talks to the server.

import { account } from "./session.js";
import { has, language, t } from "./words.js";

/** The server's problem document, or `unreachable` if there was none. */
export class Problem extends Error {
  constructor({ code, detail, status }, retryAfter = 0) {
    super(has(`error.${code}`) ? t(`error.${code}`, { detail }) : detail);
    Object.assign(this, { code, status, retryAfter });
  }

  /** Whether the same request may succeed later. */
  get passing() {
    return ["unreachable", "unavailable", "internal_error"].includes(this.code) || this.status === 429;
  }
}

// Longer than any wait that we ask for. A connection can die without a word, as when a phone changes network.
const PATIENCE_MS = 40_000;

export const queryString = (query) =>
  String(new URLSearchParams(Object.entries(query).filter(([, value]) => value != null)));

async function send(method, path, { query = {}, body, signal, headers, token = account()?.token, as = "json" } = {}) {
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
    throw new Problem({ code: response?.status === 413 ? "body_too_large" : "unreachable", detail: "" });
  }
  if (response.ok) return content;
  throw new Problem(content, Number(response.headers.get("Retry-After")));
}

export const get = (path, query, more) => send("GET", path, { query, ...more });
export const post = (path, body, more) => send("POST", path, { body, ...more });
export const put = (path, body) => send("PUT", path, { body });
export const patch = (path, body) => send("PATCH", path, { body });
export const remove = (path) => send("DELETE", path);

/** Every page of a game's log after `after`. */
export async function entriesAfter(id, after, key, signal, seat) {
  const page = await get(`/games/${id}/events`, { after, key, seat }, { signal });
  return page.next ? [...page.items, ...(await entriesAfter(id, page.next, key, signal, seat))] : page.items;
}

/** Makes a `post` that creates one game for one request, however often a lost answer makes the user try again. */
export function postOnce() {
  const keys = new Map();
  return (path, body, more) => {
    const request = JSON.stringify([path, body]);
    if (!keys.has(request)) keys.set(request, crypto.getRandomValues(new Uint32Array(4)).join("-"));
    return post(path, body, { ...more, headers: { "Idempotency-Key": keys.get(request) } });
  };
}
