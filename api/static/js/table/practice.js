// Help in a game against bots: a hint, and taking back a decision. The server says when each is allowed.

import { post } from "../lib/api.js";
import { persist } from "../lib/live.js";
import { gamePlace } from "../lib/places.js";
import { button, toast } from "../lib/widgets.js";
import { t } from "../lib/words.js";
import { moveInWords } from "../replay/moves.js";

const WAIT_SECONDS = 10;

const promptOf = ({ you }) => you?.prompt ?? you?.sealed?.prompt;

/** `suggest(move, note)` shows a move as chosen. `facts(game)` changes whenever `buttons(game)` would. */
export function practice({ id, cards, signal, suggest }) {
  async function askForHint(prompt) {
    const ask = () => post(`/games/${id}/hints`, { prompt: prompt.id }, { query: { wait: WAIT_SECONDS }, signal });
    try {
      const { bot, move } = await persist(signal, ask);
      if (move) suggest(move, t("practice.advice", { bot: t(`bot.${bot}`), move: moveInWords(prompt, move, cards) }));
      else toast(t("practice.busy"));
    } catch (error) {
      // The player has moved without waiting for it.
      if (error.code !== "unknown_prompt") throw error;
    }
  }

  async function takeBack() {
    const fork = await persist(signal, () => post(`/games/${id}/take-back`, {}, { signal }));
    toast(t("practice.taken_back"));
    // The browser's Back button should not lead to the game that was left.
    location.replace(gamePlace(fork.id));
  }

  const facts = (game) => game.you?.practice && [game.you.practice, promptOf(game)];

  const buttons = (game) =>
    game.you?.practice && [
      button(t("practice.hint"), () => askForHint(promptOf(game)), {
        disabled: !promptOf(game),
        title: t("practice.hint.note"),
        "data-key": "hint",
      }),
      button(t("practice.take_back"), takeBack, {
        disabled: !game.you.practice.may_take_back,
        title: t("practice.take_back.note"),
        "data-key": "take-back",
      }),
    ];
  return { facts, buttons };
}
