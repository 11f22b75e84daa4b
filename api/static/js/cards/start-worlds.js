// The names of every set's start worlds, for pages that list games of any expansion.

import { get } from "../lib/api.js";

let names;

/** Names by id, in the order of the names. */
export async function startWorlds(signal) {
  if (!names) {
    const { items } = await get("/start-worlds", {}, { signal });
    names = Object.fromEntries(items.map(({ id, name }) => [id, name]));
  }
  return names;
}
