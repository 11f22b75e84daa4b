// Ratings in words, and the range of ratings that an open table asks for.

import { h } from "../lib/dom.js";
import { field } from "../lib/widgets.js";
import { t } from "../lib/words.js";

const LIMIT = 1000;

export const provisionalTag = ({ provisional }) => provisional && h("span.tag", t("rating.provisional"));

/** A bot account's rating is cautious and a level's is exact, so only this estimate compares the two. */
export const strengthText = ({ mu, rating }) =>
  t("rating.strength", { strength: mu.toFixed(1), margin: (mu - rating).toFixed(1) });

export function rangeText({ min, max }) {
  const kind = min == null ? "up_to" : max == null ? "from" : "between";
  return t(`range.${kind}`, { min, max });
}

/** Why a player with this rating cannot take the game's open seats, if they cannot. */
export function outOfRange({ rating_range: range }, rating) {
  if (!range || !rating) return null;
  const isOutside = rating.rating < (range.min ?? -Infinity) || rating.rating > (range.max ?? Infinity);
  return isOutside && t("range.outside", { rating: rating.rating.toFixed(1) });
}

/** `read()` gives the range as the API takes it, or nothing. */
export function rangeField() {
  const bound = () => h("input", { type: "number", step: "any", min: -LIMIT, max: LIMIT, placeholder: t("range.any") });
  const [min, max] = [bound(), bound()];
  const element = h("fieldset.inline.range", field(t("range.min"), min), field(t("range.max"), max));
  function read() {
    const [low, high] = [min, max].map(({ value, valueAsNumber }) => (value ? valueAsNumber : undefined));
    return element.disabled || (low ?? high) === undefined ? undefined : { min: low, max: high };
  }
  const setOffered = (isOffered) => (element.hidden = element.disabled = !isOffered);
  return { element, read, setOffered };
}
