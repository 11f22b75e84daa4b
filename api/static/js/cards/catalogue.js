import { get, queryString } from "../lib/api.js";
import { language } from "../lib/words.js";

// Only answers are kept: a request may fail, or end with the page that made it.
const loaded = new Map();

/** The cards of a game with these options, by id. */
export async function catalogue(options, signal) {
  const key = `${language}?${queryString(options)}`;
  if (!loaded.has(key)) {
    const { items } = await get("/cards", options, { signal });
    loaded.set(key, Object.fromEntries(items.map((card) => [card.id, card])));
  }
  return loaded.get(key);
}
