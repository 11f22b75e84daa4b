// A move in words.

import { listing } from "../lib/words.js";

export const moveInWords = ({ options }, { option, pick }, cards) =>
  options.find(({ id }) => id === option).text +
  (pick.length ? ` (${listing(pick.map((id) => cards[id].name))})` : "");
