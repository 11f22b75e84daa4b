// A game with any seats and options. The server says which of them go together.

import { postOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gamePlace, go } from "../lib/places.js";
import { checkbox, dialog, form } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { expansionOf } from "../rules/expansions.js";
import { clockField, seatField } from "./seats.js";

const OPTIONS = { advanced: false, new_worlds: false, first_game: false, revised_cards: true };

export function openNewGame(bots) {
  const seats = Array.from({ length: expansionOf(OPTIONS).seats }, (_, seat) =>
    seatField(t("seat.number", { number: seat + 1 }), ["me", "open"][seat] ?? "none", bots, { optional: seat > 1 }),
  );
  const clock = clockField();
  const create = postOnce();
  const submit = async (fields) => {
    const game = await create("/games", {
      seats: seats.map((seat) => seat.read()).filter(Boolean),
      options: Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, fields[name].checked])),
      visibility: fields.private.checked ? "private" : "public",
      clock: clock.read(),
    });
    go(gamePlace(game.id));
  };
  const option = ([name, checked]) => checkbox(t(`option.${name}`), { name, checked }, t(`option.${name}.note`));
  dialog(
    t("new_game.title"),
    form(
      submit,
      h(
        "div.columns",
        h(
          "div",
          seats.map((seat) => seat.element),
          clock.element,
        ),
        h("div", Object.entries({ ...OPTIONS, private: false }).map(option)),
      ),
      h("div.buttons", h("button.primary", t("new_game.create"))),
    ),
  ).classList.add("wide");
}
