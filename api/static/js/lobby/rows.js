// A game or a player, as one line of a list.

import { blockButton } from "../account/blocks.js";
import { withAccount } from "../account/register.js";
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gamePlace, go, replayPlace } from "../lib/places.js";
import { account } from "../lib/session.js";
import { deadline, duration, lapse, moment } from "../lib/time.js";
import { button } from "../lib/widgets.js";
import { listing, marked, roundName, t } from "../lib/words.js";
import { profileLink } from "../profile/link.js";
import { SWITCHES } from "../rules/expansions.js";
import { outOfRange, provisionalTag, rangeText, strengthText } from "./ratings.js";
import { declineButton } from "./withdrawing.js";

export const isOpen = (seat) => !seat.player_id && !seat.bot && !seat.invited_id;
const isMine = (seat) => Boolean(seat.player_id) && seat.player_id === account()?.id;

export function occupant(seat) {
  if (seat.player) return seat.player;
  if (seat.bot && !seat.left) return t(`bot.${seat.bot}`);
  if (seat.invited) return t("seat.invited", { name: seat.invited });
  return t(isOpen(seat) ? "seat.open" : "seat.former");
}

/** A deleted account has an id still, but no name and no profile. */
export const linkedOccupant = (seat) =>
  profileLink((seat.player && seat.player_id) || (seat.invited && seat.invited_id), occupant(seat), seat.bot_account);

const switchedOn = (options, names) => names.filter((name) => options[name]).map((name) => t(`option.${name}`));

/** The expansion, and those of its switches that are on. */
export const expansionTerms = ({ options }) =>
  options.expansion ? [t(`expansion.${options.expansion}`), ...switchedOn(options, Object.keys(SWITCHES))] : [];

export const gameTitle = ({ title }) => title && h("bdi.game-title", title);

const isRatedForBots = (game) => game.rated && game.seats.some((seat) => seat.bot_account);

/** Why the reader cannot take one of the game's open seats, if they cannot. */
export const seatRefusal = (game, rating) =>
  isRatedForBots(game) && !account()?.bot_account ? t("error.no_open_seat.bots_only") : outOfRange(game, rating);

/** Whether a reader would take the game for a rated one, and be wrong. */
const isUnratedByChoice = (game) =>
  !["rated", "seed_chosen", "imported", "branched_at"].some((name) => game[name]) &&
  game.visibility === "public" &&
  game.seats.every((seat) => (!seat.bot || seat.left) && !seat.bot_account);

/** What the creator has said of a game, for the top of its table or replay. */
export function gameHeading(game) {
  const unrated = isUnratedByChoice(game) && h("span.tag", t("option.unrated"));
  return (game.title || unrated) && h("p.game-heading", gameTitle(game), " ", unrated);
}

/** The terms that a game and a tournament both have. Some are false. */
export const playTerms = ({ options, visibility, clock }) => [
  ...expansionTerms({ options }),
  ...switchedOn(options, ["advanced", "new_worlds", "first_game"]),
  !options.revised_cards && t("terms.first_edition"),
  visibility === "private" && t("option.private"),
  clock && t("terms.clock", { time: duration(clock.seconds_per_move) }),
];

/** What sets this game apart from a plain one. */
export const terms = (game) =>
  [
    game.tournament && t("origin.tournament"),
    ...playTerms(game),
    game.branched_at && t("terms.fork"),
    game.rated && t(isRatedForBots(game) ? "terms.rated_bots" : "terms.rated"),
    ...["seed_chosen", "help", "imported"].filter((name) => game[name]).map((name) => t(`terms.${name}`)),
    isUnratedByChoice(game) && t("option.unrated"),
    game.status === "waiting" && game.rating_range && rangeText(game.rating_range),
  ].filter(Boolean);

const creatorName = (game) => marked(game.creator ?? t("seat.former"), game.creator_bot_account);

export function invitationText(game) {
  if (!game.rematch_of) return t("turns.invitation", { name: creatorName(game) });
  // A rematch's creator may be a host with no seat. Those who want it are those who have sat down.
  const names = game.seats.filter((seat) => seat.player).map((seat) => marked(seat.player, seat.bot_account));
  return names.length ? t("turns.rematch", { count: names.length, names: listing(names) }) : t("turns.rematch.hosted");
}

/** Blocks whoever sent the invitation, if their account still exists. */
export function blockSenderButton({ id: game, creator: name, creator_id: id, creator_bot_account }, done) {
  const attributes = { class: "quiet", "data-key": `block-${game}` };
  return name && id !== account().id && blockButton({ id, name, bot_account: creator_bot_account }, false, done, attributes);
}

/** Why a game was cancelled. `by` is the id of the player who did it. */
export function cancellationText(game, by) {
  const guest = game.seats.find((seat) => seat.invited && seat.invited_id === by);
  if (game.cancelled_because === "declined" && guest) {
    const what = guest.player_id ? "left" : game.rematch_of ? "rematch" : "invitation";
    return t(`cancelled.declined.${what}`, { name: marked(guest.invited, guest.bot_account) });
  }
  if (game.cancelled_because === "creator" && game.creator) return t("cancelled.by", { name: creatorName(game) });
  return t(`cancelled.${game.cancelled_because}`);
}

export function join(game, key) {
  return withAccount(async () => {
    await post(`/games/${game.id}/join`, {}, { query: { key } });
    go(gamePlace(game.id));
  });
}

const dotted = (parts) => parts.filter(Boolean).map((part, index) => [index > 0 && " · ", part]);
const names = (game) => game.seats.map(linkedOccupant);
const progress = (game) =>
  game.status === "waiting" ? [t("waiting")] : [roundName(game), game.paused && t("pause.tag")];

/** What tells a game from others against the same players: its time, the reader's start world, and its number. */
const marks = (game, stamp, world) => [moment(stamp), world, h("span.game-id", `#${game.id.slice(0, 4)}`)];

/** The link covers the whole row, except for the names and the buttons. */
export const opener = (href, label, kind) =>
  h("a.button.opener", { href, class: kind, "data-key": `open-${href}` }, label);

export const gameRow = (game, heading, lines, ...actions) =>
  h(
    "li.game",
    h(
      "div.grow",
      gameTitle(game),
      dotted(heading),
      lines.map((notes) => h("small", dotted(notes))),
    ),
    h("div.buttons", actions),
  );

/** `worlds` has the start worlds' names. */
export function turnRow({ type, deadline: due, game }, worlds) {
  if (type !== "invitation") {
    const world = worlds[game.seats[game.you.seat].tableau[0]];
    const state = [...progress(game), ...expansionTerms(game), game.you.prompt?.text];
    const lines = [state, marks(game, game.created_at, world), [due && h("b", deadline(due))]];
    return gameRow(game, names(game), lines, opener(gamePlace(game.id), t("turns.play"), "primary"));
  }
  return gameRow(
    game,
    [h("a.opener", { href: gamePlace(game.id), "data-key": `open-${game.id}` }, invitationText(game))],
    [names(game), [...terms(game), ...marks(game, game.created_at)], [h("b", lapse(game))]],
    blockSenderButton(game),
    declineButton(game),
    button(t("accept"), () => join(game), { class: "primary", "data-key": `accept-${game.id}` }),
  );
}

export const cancelledRow = (game, action) =>
  gameRow(
    game,
    [cancellationText(game, game.cancelled_by)],
    [names(game), [...terms(game), ...marks(game, game.updated_at)]],
    action,
  );

function standing(game) {
  const own = game.seats.find(isMine);
  if (own?.left) return t(`own.${own.left}`);
  if (game.waiting_for === "me") return h("b.winner", t(own ? "your_turn" : "own.invited"));
  return !own && t("own.hosted");
}

/** An item of the reader's own list of games. */
export function ownGameRow(game, worlds) {
  const world = worlds[game.start_worlds[game.seats.findIndex(isMine)]];
  if (game.status === "finished") return replayRow(game, { world });
  const isMyTurn = game.waiting_for === "me" && game.status === "playing";
  const open = opener(gamePlace(game.id), t(isMyTurn ? "turns.play" : "own.open"), isMyTurn && "primary");
  if (game.status === "cancelled") return cancelledRow(game, open);
  const lines = [[standing(game), ...progress(game), ...terms(game)], marks(game, game.created_at, world)];
  return gameRow(game, names(game), [...lines, [game.status === "waiting" && lapse(game)]], open);
}

/** `rating` is the reader's, if they have an account. */
export function openTableRow(game, rating) {
  const isSeated = game.seats.some(isMine);
  const isInvited = game.seats.some((seat) => seat.invited_id && seat.invited_id === account()?.id);
  const refusal = !isSeated && !isInvited && seatRefusal(game, rating);
  const sit = !isSeated && !refusal && button(t("join"), () => join(game), { "data-key": `join-${game.id}` });
  const open = opener(gamePlace(game.id), t("own.open"), "quiet");
  const lines = [[...terms(game), ...marks(game, game.created_at)], [lapse(game)], [refusal && h("b", refusal)]];
  return gameRow(game, names(game), lines, open, sit);
}

export function replayRow(game, { world, action } = {}) {
  const { scores, winners } = game.result;
  const scored = names(game).map((name, seat) =>
    h(
      "span.scored",
      winners.includes(seat) ? h("b.winner", "★\u00a0", name) : name,
      h("span.tally", t("vp", { count: scores[seat] })),
      game.seats[seat].left && h("span.tally", t(`left.${game.seats[seat].left}`)),
    ),
  );
  const watch = opener(replayPlace(game.id), t("replays.watch"));
  return gameRow(game, scored, [terms(game), marks(game, game.updated_at, world)], action, watch);
}

export function leaderRow({ rank, id, name, bot_account, rating }) {
  const record = [t("leaders.record", rating), bot_account && strengthText(rating)].filter(Boolean).join(" · ");
  return h(
    "li",
    h("span.rank", rank),
    h("span.grow", profileLink(id, name, bot_account), h("small", record)),
    provisionalTag(rating),
    rating.rating.toFixed(1),
  );
}
