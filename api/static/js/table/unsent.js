// Moves on their way. A confirmed move is sent until the server answers, on any page and after a reload.

import { post } from "../lib/api.js";
import { persist } from "../lib/live.js";
import { account, recall, remember } from "../lib/session.js";
import { report, toast } from "../lib/widgets.js";
import { t } from "../lib/words.js";

const forever = new AbortController().signal;
const underWay = new Map(); // each {move, answer, isLate}, by player and game

const storedMoves = (player) => recall(`unsent.${player.id}`) ?? {};
const store = (player, game, move) => remember(`unsent.${player.id}`, { ...storedMoves(player), [game]: move });

async function deliver(player, game, delivery) {
  const request = async () => {
    try {
      return await post(`/games/${game}/moves`, delivery.move, { token: player.token });
    } catch (error) {
      delivery.isLate ||= error.passing;
      throw error;
    }
  };
  try {
    const answer = await persist(forever, request, "move.unsent");
    if (delivery.isLate) toast(t("move.sent"));
    return answer;
  } catch (error) {
    report(error, (reason) => toast(t("move.refused", { reason })));
  } finally {
    store(player, game, undefined);
    underWay.delete(`${player.id}/${game}`);
  }
}

/** Its `answer` is the game after the move, or nothing if the move was refused, which the player is told. */
export function sendMove(game, move, isLate = false) {
  const [player, delivery] = [account(), { move, isLate }];
  store(player, game, move);
  underWay.set(`${player.id}/${game}`, delivery);
  return Object.assign(delivery, { answer: deliver(player, game, delivery) });
}

export const moveUnderWay = (game) => underWay.get(`${account()?.id}/${game}`);

// Sending a move twice is safe, and the server refuses one whose prompt has gone.
for (const [game, move] of Object.entries(account() ? storedMoves(account()) : {})) sendMove(game, move, true);

// A closed tab sends nothing, and the deadline runs on.
addEventListener("beforeunload", (event) => {
  if ([...underWay.values()].some(({ isLate }) => isLate)) event.preventDefault();
});
