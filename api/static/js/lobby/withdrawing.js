// The ways out of a game that has not started. Some end it for everybody, and those ask first.

import { post } from "../lib/api.js";
import { allowing } from "../lib/problems.js";
import { account } from "../lib/session.js";
import { button, confirmThen } from "../lib/widgets.js";
import { t } from "../lib/words.js";

const othersIn = (game) =>
  game.seats.map((seat) => seat.player_id ?? seat.invited_id).filter((id) => id && id !== account().id);

function withdrawal(game, action, label, warning, done) {
  // After a lost reply, a private game that was left is already out of sight.
  const send = () => post(`/games/${game.id}/${action}`).catch(allowing("game_not_found")).then(done);
  const press = warning ? () => confirmThen(label, warning, send) : send;
  return button(label, press, { "data-key": `${action}-${game.id}` });
}

export const cancelButton = (game, done) =>
  withdrawal(game, "cancel", t("waiting.cancel"), othersIn(game).length > 0 && t("waiting.cancel.warning"), done);

/** Between two people it is plain that a refusal ends the game. */
export const declineButton = (game, done) =>
  withdrawal(game, "decline", t("decline"), othersIn(game).length > 1 && t("decline.warning"), done);

export function leaveButton(game, done) {
  const wasInvited = Boolean(game.seats[game.you.seat].invited_id);
  return withdrawal(game, "leave", t("waiting.leave"), wasInvited && t("waiting.leave.warning"), done);
}
