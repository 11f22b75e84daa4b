// A game before its deal: who has come, and the links that bring the others.

import { signInButton } from "../account/sign-in.js";
import { h } from "../lib/dom.js";
import { absolute, gamePlace, go, keyOf } from "../lib/places.js";
import { account } from "../lib/session.js";
import { deadline } from "../lib/time.js";
import { button, copyField, panel } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { cancellationText, invitationText, isOpen, join, linkedOccupant, terms } from "../lobby/rows.js";
import { cancelButton, declineButton, leaveButton } from "../lobby/withdrawing.js";
import { seatMark } from "./seats.js";

export const watchLink = (game, key) =>
  copyField(t("link.watch"), absolute(gamePlace(game.id, { key: keyOf(game.links?.watch) ?? key })));

export function waitingRoom(game, query, entries) {
  const seats = h(
    "ul.rows",
    game.seats.map((seat) => h("li", seatMark(seat.seat), h("span.grow", linkedOccupant(seat)))),
  );
  if (game.status === "cancelled") {
    const back = h("div.buttons", h("a.button", { href: "#/" }, t("lobby")));
    return panel(t("cancelled"), h("p", cancellationText(game, entries.at(-1)?.player_id)), seats, back);
  }
  const me = account()?.id;
  const isCreator = game.creator_id === me;
  const isHost = isCreator || Boolean(game.you);
  const guests = game.seats.filter((seat) => seat.invited_id && !seat.player_id);
  const isInvited = guests.some((seat) => seat.invited_id === me);
  const mayBeInvited = !me && guests.length > 0;
  const hasRoom = game.seats.some(isOpen);
  const maySit = !game.you && hasRoom && (game.visibility === "public" || isCreator || "join" in query);
  const sit = () => join(game, query.join);
  const toLobby = () => go("#/");
  return panel(
    t("waiting"),
    isInvited && h("p", invitationText(game)),
    h("p.note", terms(game).join(" · ")),
    seats,
    isHost && copyField(t("link.join"), absolute(gamePlace(game.id, { join: keyOf(game.links?.join) }))),
    game.links && watchLink(game),
    h("p.note", t("waiting.note"), " ", deadline(game.expires_at)),
    mayBeInvited && h("p", t("sign_in.invited")),
    h(
      "div.buttons",
      mayBeInvited && signInButton(),
      isCreator && cancelButton(game, toLobby),
      game.you && !isCreator && leaveButton(game, toLobby),
      isInvited && declineButton(game, toLobby),
      (isInvited || maySit) && button(t(isInvited ? "accept" : "join"), sit, { class: "primary", "data-key": "join" }),
    ),
  );
}
