// A game with any seats and options. The form offers what the expansion allows, and the server checks the rest.

import { postOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gamePlace, go } from "../lib/places.js";
import { checkbox, dialog, form } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { expansionOf, MOST_SEATS } from "../rules/expansions.js";
import { expansionField } from "./expansion.js";
import { clockField, seatField } from "./seats.js";

const OPTIONS = { advanced: false, new_worlds: false, first_game: false, revised_cards: true };

export function openNewGame(bots) {
  const seats = Array.from({ length: MOST_SEATS }, (_, seat) =>
    seatField(t("seat.number", { number: seat + 1 }), ["me", "open"][seat] ?? "none", bots, { optional: seat > 1 }),
  );
  const option = ([name, checked]) => [name, checkbox(t(`option.${name}`), { checked }, t(`option.${name}.note`))];
  const boxes = Object.fromEntries(Object.entries({ ...OPTIONS, private: false }).map(option));
  const isOn = (name) => !boxes[name].hidden && boxes[name].control.checked;
  const expansion = expansionField(fit);
  const clock = clockField();

  function fit(options) {
    boxes.first_game.hidden = Boolean(options.expansion);
    for (const [number, seat] of seats.entries()) seat.setOffered(number < expansionOf(options).seats);
  }

  const create = postOnce();
  const submit = async () => {
    const game = await create("/games", {
      seats: seats.map((seat) => seat.read()).filter(Boolean),
      options: { ...Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, isOn(name)])), ...expansion.read() },
      visibility: isOn("private") ? "private" : "public",
      clock: clock.read(),
    });
    go(gamePlace(game.id));
  };
  fit(expansion.read());
  dialog(
    t("new_game.title"),
    form(
      submit,
      h(
        "div.columns",
        h("div", expansion.elements, Object.values(boxes)),
        h(
          "div",
          seats.map((seat) => seat.element),
          clock.element,
        ),
      ),
      h("div.buttons", h("button.primary", t("new_game.create"))),
    ),
  ).classList.add("wide");
}
