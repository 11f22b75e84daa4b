// A game with any seats and options. The form offers what the expansion allows, and the server checks the rest.

import { postOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gamePlace, go } from "../lib/places.js";
import { checkbox, dialog, field, form } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { expansionOf, MOST_SEATS } from "../rules/expansions.js";
import { expansionField } from "./expansion.js";
import { rangeField } from "./ratings.js";
import { clockField, seatField } from "./seats.js";

const LONGEST_TITLE = 60;
const OPTIONS = { advanced: false, new_worlds: false, first_game: false, revised_cards: true };

export function openNewGame(bots) {
  const seats = Array.from({ length: MOST_SEATS }, (_, seat) =>
    seatField(t("seat.number", { number: seat + 1 }), ["me", "open"][seat] ?? "none", bots, { optional: seat > 1 }),
  );
  const option = ([name, checked]) => [name, checkbox(t(`option.${name}`), { checked }, t(`option.${name}.note`))];
  const boxes = Object.fromEntries(Object.entries({ ...OPTIONS, private: false, unrated: false }).map(option));
  const isOn = (name) => !boxes[name].hidden && boxes[name].control.checked;
  const expansion = expansionField(fit);
  const clock = clockField();
  const title = h("input", { maxlength: LONGEST_TITLE, autocomplete: "off" });
  const range = rangeField();
  const chosenSeats = () => seats.map((seat) => seat.read()).filter(Boolean);

  function fit(options) {
    boxes.first_game.hidden = Boolean(options.expansion);
    for (const [number, seat] of seats.entries()) seat.setOffered(number < expansionOf(options).seats);
    range.setOffered(chosenSeats().some(({ kind }) => kind === "open"));
  }

  const create = postOnce();
  const submit = async () => {
    const game = await create("/games", {
      title: title.value.trim() || undefined,
      seats: chosenSeats(),
      options: { ...Object.fromEntries(Object.keys(OPTIONS).map((name) => [name, isOn(name)])), ...expansion.read() },
      visibility: isOn("private") ? "private" : "public",
      clock: clock.read(),
      rated: isOn("unrated") ? false : undefined,
      rating_range: range.read(),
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
          { onchange: () => fit(expansion.read()) },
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
