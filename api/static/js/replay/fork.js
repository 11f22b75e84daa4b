// "Play from here": a new game from a position of this one.

import { get, postOnce } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gamePlace, go } from "../lib/places.js";
import { checkbox, dialog, form } from "../lib/widgets.js";
import { seatName, t } from "../lib/words.js";
import { clockField, seatField } from "../lobby/seats.js";

export async function openFork(game, at, eyes, key) {
  const { items: bots } = await get("/bots");
  const mine = eyes ?? game.you?.seat ?? 0;
  const seats = game.seats.map((seat) =>
    seatField(
      t("fork.seat", { name: seatName(seat) }),
      seat.seat === mine ? "me" : `bot:${seat.bot ?? "normal"}`,
      bots,
    ),
  );
  const clock = clockField();
  const create = postOnce();
  const submit = async ({ reshuffle }) => {
    const body = { at, seats: seats.map((seat) => seat.read()), clock: clock.read(), reshuffle: reshuffle.checked };
    go(gamePlace((await create(`/games/${game.id}/forks`, body, { query: { key } })).id));
  };
  dialog(
    t("fork"),
    form(
      submit,
      h("p.note", t("fork.note")),
      seats.map((seat) => seat.element),
      clock.element,
      checkbox(t("fork.reshuffle"), { name: "reshuffle", checked: true }, t("fork.reshuffle.note")),
      h("div.buttons", h("button.primary", t("fork.start"))),
    ),
  );
}
