// A game or a player, as one line of a list.

import { withAccount } from "../account/register.js";
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gamePlace, go, replayPlace } from "../lib/places.js";
import { account } from "../lib/session.js";
import { duration, when } from "../lib/time.js";
import { button } from "../lib/widgets.js";
import { roundName, t } from "../lib/words.js";
import { SWITCHES } from "../rules/expansions.js";

export const isOpen = (seat) => !seat.player_id && !seat.bot && !seat.invited_id;
export const isMine = (seat) => Boolean(seat.player_id) && seat.player_id === account()?.id;

export function occupant(seat) {
  if (seat.player) return seat.player;
  if (seat.bot && !seat.left) return t(`bot.${seat.bot}`);
  if (seat.invited) return t("seat.invited", { name: seat.invited });
  return t(isOpen(seat) ? "seat.open" : "seat.former");
}

const switchedOn = (options, names) => names.filter((name) => options[name]).map((name) => t(`option.${name}`));

/** The expansion, and those of its switches that are on. */
export const expansionTerms = ({ options }) =>
  options.expansion ? [t(`expansion.${options.expansion}`), ...switchedOn(options, Object.keys(SWITCHES))] : [];

/** What sets this game apart from a plain one. */
export const terms = (game) =>
  [
    ...expansionTerms(game),
    ...switchedOn(game.options, ["advanced", "new_worlds", "first_game"]),
    !game.options.revised_cards && t("terms.first_edition"),
    game.visibility === "private" && t("option.private"),
    game.clock && t("terms.clock", { time: duration(game.clock.seconds_per_move) }),
    ...["rated", "seed_chosen", "fork", "imported"].filter((name) => game[name]).map((name) => t(`terms.${name}`)),
  ].filter(Boolean);

export function join(game, key) {
  return withAccount(async () => {
    await post(`/games/${game.id}/join`, {}, { query: { key } });
    go(gamePlace(game.id));
  });
}

const dotted = (parts) => parts.filter(Boolean).map((part, index) => [index > 0 && " · ", part]);
const names = (game) => game.seats.map((seat) => h("bdi", occupant(seat)));
const progress = (game) => (game.status === "waiting" ? t("waiting") : roundName(game));

const row = (href, title, notes, ...actions) =>
  h("li", h("a.grow", { href, "data-key": href }, dotted(title), h("small", dotted(notes))), actions);

export function turnRow({ type, deadline, game }) {
  const due = deadline && h("b", t("deadline"), " ", when(deadline));
  if (type !== "invitation") {
    const play = h("a.button.primary", { href: gamePlace(game.id), "data-key": `play-${game.id}` }, t("turns.play"));
    const notes = [progress(game), ...expansionTerms(game), game.you.prompt?.text, due];
    return row(gamePlace(game.id), names(game), notes, play);
  }
  return row(
    gamePlace(game.id),
    [t("turns.invitation", { name: game.creator ?? t("seat.former") })],
    [t("players", { count: game.seats.length }), ...terms(game), due],
    h(
      "div.buttons",
      button(t("decline"), () => post(`/games/${game.id}/decline`), { "data-key": `decline-${game.id}` }),
      button(t("accept"), () => join(game), { class: "primary", "data-key": `accept-${game.id}` }),
    ),
  );
}

export const ownGameRow = (game) => row(gamePlace(game.id), names(game), [progress(game), ...terms(game)]);

export function openTableRow(game) {
  const sit = !game.seats.some(isMine) && button(t("join"), () => join(game), { "data-key": `join-${game.id}` });
  return row(gamePlace(game.id), names(game), [when(game.created_at), ...terms(game)], sit);
}

export function replayRow(game) {
  const { scores, winners } = game.result;
  const scored = names(game).map((name, seat) =>
    h(
      "span.scored",
      winners.includes(seat) ? h("b.winner", "★\u00a0", name) : name,
      h("span.tally", t("vp", { count: scores[seat] })),
    ),
  );
  return row(replayPlace(game.id), scored, [when(game.updated_at), ...terms(game)]);
}

export const leaderRow = ({ rank, name, rating }) =>
  h(
    "li",
    h("span.rank", rank),
    h("span.grow", name, h("small", t("leaders.record", rating))),
    rating.rating.toFixed(1),
  );
