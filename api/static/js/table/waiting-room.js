// A game before its deal: who has come, and the links that bring the others.

import { awayText } from "../account/holiday.js";
import { pushOffer } from "../account/push-controls.js";
import { signInButton } from "../account/sign-in.js";
import { h } from "../lib/dom.js";
import { absolute, gamePlace, go, keyOf } from "../lib/places.js";
import { account } from "../lib/session.js";
import { lapse } from "../lib/time.js";
import { button, copyField, panel } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import {
  blockSenderButton,
  cancellationText,
  gameTitle,
  invitationText,
  isOpen,
  join,
  linkedOccupant,
  seatRefusal,
  terms,
} from "../lobby/rows.js";
import { cancelButton, declineButton, leaveButton } from "../lobby/withdrawing.js";
import { seatMark } from "./seats.js";

export const watchLink = (game, key) =>
  copyField(t("link.watch"), absolute(gamePlace(game.id, { key: keyOf(game.links?.watch) ?? key })));

function seatRow(seat) {
  const away = seat.away_until && h("small.away", awayText("away.until", seat.away_until));
  return h("li", seatMark(seat.seat), h("span.grow", linkedOccupant(seat), away));
}

/** `rating` is the reader's, if the table has a range and they have an account. */
export function waitingRoom(game, query, entries, rating) {
  const seats = h("ul.rows", game.seats.map(seatRow));
  if (game.status === "cancelled") {
    const why = h("p", cancellationText(game, entries.at(-1)?.player_id));
    const back = h("div.buttons", h("a.button", { href: "#/" }, t("lobby")));
    return panel(t("cancelled"), gameTitle(game), why, seats, back);
  }
  const me = account()?.id;
  const isCreator = game.creator_id === me;
  const isHost = isCreator || Boolean(game.you);
  const guests = game.seats.filter((seat) => seat.invited_id && !seat.player_id);
  const isInvited = guests.some((seat) => seat.invited_id === me);
  const mayBeInvited = !me && guests.length > 0;
  const hasRoom = game.seats.some(isOpen);
  const isOffered = !game.you && hasRoom && (game.visibility === "public" || isCreator || "join" in query);
  const refusal = isOffered && !isInvited && seatRefusal(game, rating);
  const maySit = isOffered && !refusal;
  const sit = () => join(game, query.join);
  const toLobby = () => go("#/");
  return panel(
    t("waiting"),
    gameTitle(game),
    isInvited && h("p", invitationText(game)),
    h("p.note", terms(game).join(" · ")),
    seats,
    isHost && copyField(t("link.join"), absolute(gamePlace(game.id, { join: keyOf(game.links?.join) }))),
    game.links && watchLink(game),
    h("p.note", t("waiting.note"), " ", lapse(game)),
    refusal && h("p.problem", refusal),
    game.you && pushOffer(),
    mayBeInvited && h("p", t("sign_in.invited")),
    h(
      "div.buttons",
      mayBeInvited && signInButton(),
      isCreator && cancelButton(game, toLobby),
      game.you && !isCreator && leaveButton(game, toLobby),
      isInvited && blockSenderButton(game, toLobby),
      isInvited && declineButton(game, toLobby),
      (isInvited || maySit) && button(t(isInvited ? "accept" : "join"), sit, { class: "primary", "data-key": "join" }),
    ),
  );
}
