// A game before its deal: who has come, and the links that bring the others.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { absolute, gamePlace, go, keyOf } from "../lib/places.js";
import { account } from "../lib/session.js";
import { when } from "../lib/time.js";
import { button, copyField, panel } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { isOpen, join, occupant, terms } from "../lobby/rows.js";
import { seatMark } from "./seats.js";

export const watchLink = (game, key) =>
  copyField(t("link.watch"), absolute(gamePlace(game.id, { key: keyOf(game.links?.watch) ?? key })));

export function waitingRoom(game, query) {
  const seats = h(
    "ul.rows",
    game.seats.map((seat) => h("li", seatMark(seat.seat), h("span.grow", occupant(seat)))),
  );
  if (game.status === "cancelled") {
    const back = h("div.buttons", h("a.button", { href: "#/" }, t("lobby")));
    return panel(t("cancelled"), h("p", t(`cancelled.${game.cancelled_because}`)), seats, back);
  }
  const me = account()?.id;
  const isCreator = game.creator_id === me;
  const isHost = isCreator || Boolean(game.you);
  const isInvited = !game.you && game.seats.some((seat) => me && seat.invited_id === me);
  const hasRoom = game.seats.some(isOpen);
  const maySit = !game.you && hasRoom && (game.visibility === "public" || isCreator || "join" in query);
  const act = (action) => post(`/games/${game.id}/${action}`).then(() => go("#/"));
  return panel(
    t("waiting"),
    h("p.note", terms(game).join(" · ")),
    seats,
    isHost && copyField(t("link.join"), absolute(gamePlace(game.id, { join: keyOf(game.links?.join) }))),
    game.links && watchLink(game),
    h("p.note", t("waiting.note"), " ", t("deadline"), " ", when(game.expires_at)),
    h(
      "div.buttons",
      isCreator && button(t("waiting.cancel"), () => act("cancel")),
      game.you && !isCreator && button(t("waiting.leave"), () => act("leave")),
      isInvited && button(t("decline"), () => act("decline")),
      (isInvited || maySit) &&
        button(t(isInvited ? "accept" : "join"), () => join(game, query.join), { class: "primary", "data-key": "join" }),
    ),
  );
}
