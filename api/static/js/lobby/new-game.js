// A game with any seats and options. The form offers what the expansion allows, and the server checks the rest.

import { postOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gamePlace, go } from "../lib/places.js";
import { dialog, field, form } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { expansionOf, MOST_SEATS } from "../rules/expansions.js";
import { optionBox, optionsField } from "./options.js";
import { rangeField } from "./ratings.js";
import { clockField, seatField } from "./seats.js";

export const LONGEST_TITLE = 60;

export function openNewGame(bots) {
  const seats = Array.from({ length: MOST_SEATS }, (_, seat) =>
    seatField(t("seat.number", { number: seat + 1 }), ["me", "open"][seat] ?? "none", bots, { optional: seat > 1 }),
  );
  const options = optionsField(fit);
  const [hidden, unrated] = [optionBox("private"), optionBox("unrated")];
  const clock = clockField();
  const title = h("input", { maxlength: LONGEST_TITLE, autocomplete: "off" });
  const range = rangeField();
  const chosenSeats = () => seats.map((seat) => seat.read()).filter(Boolean);

  function fit() {
    for (const [number, seat] of seats.entries()) seat.setOffered(number < expansionOf(options.read()).seats);
    range.setOffered(chosenSeats().some(({ kind }) => kind === "open"));
  }

  const create = postOnce();
  const submit = async () => {
    const game = await create("/games", {
      title: title.value.trim() || undefined,
      seats: chosenSeats(),
      options: options.read(),
      visibility: hidden.control.checked ? "private" : "public",
      clock: clock.read(),
      rated: unrated.control.checked ? false : undefined,
      rating_range: range.read(),
    });
    go(gamePlace(game.id));
  };
  fit();
  dialog(
    t("new_game.title"),
    form(
      submit,
      h(
        "div.columns",
        h("div", options.elements, hidden, unrated),
        h(
          "div",
          { onchange: fit },
          field(t("new_game.name"), title),
          seats.map((seat) => seat.element),
          clock.element,
          range.element,
        ),
      ),
      h("div.buttons", h("button.primary", t("new_game.create"))),
    ),
  ).classList.add("wide");
}
