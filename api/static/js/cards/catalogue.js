import { get } from "../lib/api.js";

/** The cards of a game with these options, by id. */
export async function catalogue(options, signal) {
  const { items } = await get("/cards", options, { signal });
  return Object.fromEntries(items.map((card) => [card.id, card]));
}
