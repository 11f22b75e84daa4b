// The cards and goals of a game, looked up once for each set of options and language.

import { get, queryString } from "../lib/api.js";
import { language } from "../lib/words.js";
import { expansionOf } from "../rules/expansions.js";

const TAKEOVER_MOMENTS = ["takeover", "defense", "prevent"];

// Only answers are kept: a request may fail, or end with the page that made it.
const loaded = new Map();

async function byId(path, query, signal, adapt = (item) => item) {
  const key = `${language}${path}?${queryString(query)}`;
  if (!loaded.has(key)) {
    const { items } = await get(path, query, { signal });
    loaded.set(key, Object.fromEntries(items.map((item) => [item.id, adapt(item)])));
  }
  return loaded.get(key);
}

/** Without the prestige symbol in a game that has no prestige. A power is `idle` if it needs takeovers that are off. */
const inGame = (options) => (card) => ({
  ...card,
  prestige: Boolean(card.prestige && expansionOf(options).prestige),
  powers: card.powers.map((power) => ({
    ...power,
    idle: !options.takeovers && TAKEOVER_MOMENTS.includes(power.parts.when),
  })),
});

/** The cards of a game with these options, by id. */
export const catalogue = (options, signal) => byId("/cards", options, signal, inGame(options));

/** The goals that a game with these options can have, by id. */
export const goalCatalogue = async ({ goals, expansion }, signal) =>
  goals ? byId("/goals", { expansion }, signal) : {};
