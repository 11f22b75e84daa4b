// Rows of cards can hold the same card twice, so what is chosen is kept as indexes.

/** Which of these cards the multiset names: their indexes, passing over `except`. */
export function indexesOf(named, cards, except) {
  const found = [];
  for (const id of named) {
    found.push(cards.findIndex((card, index) => card === id && index !== except && !found.includes(index)));
  }
  return found.filter((index) => index >= 0);
}

/** The cards that are left when those named are taken out. */
export function without(cards, named) {
  const taken = indexesOf(named, cards);
  return cards.filter((_, index) => !taken.includes(index));
}

/** One too many pushes out the oldest. */
export const toggled = (list, item, most) =>
  list.includes(item) ? list.filter((other) => other !== item) : [...list, item].slice(-most);
