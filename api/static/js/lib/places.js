// The page's addresses. They are fragments, so a key or a token in one reaches no server's log.

import { queryString } from "./api.js";

export function place(path, query = {}) {
  const rest = queryString(query);
  return `#${path}${rest && `?${rest}`}`;
}

export const gamePlace = (id, query) => place(`/games/${id}`, query);
export const replayPlace = (id, query) => place(`/replays/${id}`, query);
export const tournamentPlace = (id, query) => place(`/tournaments/${id}`, query);
export const absolute = (hash) => new URL(hash, location.href).href;

export function go(hash) {
  if (location.hash === hash) reopen();
  else location.hash = hash;
}

export const reopen = () => dispatchEvent(new Event("hashchange"));

/** The secret in one of a private game's `links`. */
export const keyOf = (link) => link && new URL(link, location.href).searchParams.get("key");

export function setTitle(...parts) {
  document.title = [...parts.filter(Boolean), "rftg"].join(" · ");
}
