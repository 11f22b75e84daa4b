"""A game as a reader sees it."""

from typing import get_args

from api.schemas.fields import Shape, cards, choice, flag, integer, many, nested, number, text, time
from api.schemas.moves import Move, Prompt
from engine.cards.expansions import EXPANSIONS
from engine.cards.parts import Kind
from engine.game.actions import ALL_ACTION_PHASES
from engine.game.flow import STEPS
from engine.game.modules.search import CATEGORIES
from engine.game.ruleset import ALL_PHASES
from engine.game.state import Outcome
from engine.table.lobby import CANCEL_REASONS, VISIBILITIES
from service.games.listing import STATUSES

END_REASONS = ("tableau", "pool", "round_limit", "resigned", "forfeited", "abandoned", "prestige", "claimed")
WAYS_TO_LEAVE = ("resigned", "forfeited")
EXPIRY = "When it will be cancelled if it has not filled or, with no clock running, if nobody moves."


class Clock(Shape):
    seconds_per_move = integer(example=259200)


class RatingRange(Shape):
    """These are the ratings that may take an open seat. Both ends are included."""

    min = number(example=15, null=True)
    max = number(null=True)


class Fork(Shape):
    game = text("The parent's id.")
    seq = integer("The position in the parent's log.", 41)
    reshuffled = flag("Whether the cards that nobody had seen were shuffled anew, by a new seed.")


class Help(Shape):
    hints = integer(example=2)
    take_backs = integer(example=1)


class Tied(Shape):
    """Among seats with the same score, the one with more hand cards plus goods ranks higher."""

    seat = integer()
    hand_size = integer(example=4)
    goods = integer(example=1)


class Practice(Shape):
    may_take_back = flag("Whether you have a decision to take back, and a take-back left.")


class Links(Shape):
    """These links open a private game. A link's `key` works with any request that reads the game."""

    join = text("POST to it, with a token, to take an open seat.", "/v1/games/k3v8d0q5n2ra/join?key=a7Qx")
    watch = text("GET it, with or without a token.", "/v1/games/k3v8d0q5n2ra?key=Zp04")


class GameOptions(Shape):
    """These are a game's options. A game shows all seven. A base game's `created` entry has the first four."""

    advanced = flag()
    revised_cards = flag()
    new_worlds = flag()
    first_game = flag()
    expansion = choice(EXPANSIONS, "Null for the base game.", null=True, required=False)
    goals = flag(required=False)
    takeovers = flag(required=False)


class Result(Shape):
    reason = choice(END_REASONS, "Why the game ended.")
    scores = many(integer(), "By seat.", [31, 27])
    winners = many(integer(), "The seats that won; more than one if they tied.", [0])
    ranks = many(
        integer(), "By seat, from 1, and equal for a tie. Those who left share the last, which is 1 if all did.", [1, 2]
    )


class SeatSummary(Shape):
    seat = integer("Counts from 0.", 0)
    player = text("The player's name; null too if the account was deleted.", "ada", null=True)
    player_id = text(example="7gq2m4xw9c1d", null=True)
    bot = text("The level of the bot that plays the seat.", null=True)
    bot_account = flag("Whether its player, or the one invited, is a bot account.", required=False)
    invited = text("The name of the player that the seat was kept for.", null=True)
    invited_id = text("A seat with no `player_id`, `bot` or `invited_id` is open.", null=True)
    left = choice(WAYS_TO_LEAVE, "How the player gave the seat up to a bot.", null=True)
    left_order = integer("1 if it left first. Seats that forfeit together share a number.", null=True, required=False)
    left_round = integer("The round in which it left.", null=True, required=False)
    moved = flag("Whether its player has made a move of their own. Timeouts and shortcuts are none.", required=False)


class UsedPower(Shape):
    card = text("Null for an action's own effect.", "old-earth", null=True)
    effect = text(example="goods")


class PendingTask(Shape):
    """A seat has yet to do this before it goes on with the step."""

    kind = text("The kind of prompt that it brings, if it needs an answer.", "discard")
    cards = cards("The public cards that it concerns.", [])
    count = integer("How many cards it takes. In an `attack`, the seat that is attacked.", 1)


class ThisPhase(Shape):
    """A seat has done this in the current phase. All of it is public."""

    used = many(nested(UsedPower), "The powers that it has used.")
    produced = cards("The worlds that it has put a good on.", [])
    won = cards("The cards that it has placed, taken over or destroyed.", [])
    helpers = cards("The tableau cards that it has used to place, attack or defend.", [])
    first = text("The card that it placed at the reveal.", null=True)
    first_use = cards("The tableau cards that it used for that.", [])
    mustered = integer("How many hand cards it has discarded for military.", 0)
    named_kind = choice(get_args(Kind), "The kind that it named for a world of the kind `any`.", null=True)
    category = choice(CATEGORIES, "What it searches for.", null=True)
    tasks = many(nested(PendingTask), "In order.")
    started_with = cards("Its tableau as the phase began, if that has changed since.", null=True)


class Seat(SeatSummary):
    waiting = flag("Whether the game waits for this seat.")
    deadline = time("When the `normal` bot will move for the seat. Null while the game is paused.", null=True)
    away_until = time("If its player is on holiday. A clock of a day or more stands still until then.", null=True)
    wants_pause = flag("Whether its player asks for a pause.")
    actions = many(choice(ALL_ACTION_PHASES), "This round's, once revealed.")
    tableau = cards("In the order placed.", ["old-earth"])
    goods = cards("The world of each good. A world that holds several is named as often.", [])
    hand = cards("Only once the game is over.", null=True)
    explored = cards("Drawn in Explore, and not yet kept or discarded. As secret as `hand`.", null=True)
    start_worlds = cards("On offer in the set-up. As secret as `hand`.", null=True)
    paid = cards("A payment from which a card may yet be saved. As secret as `hand`.", null=True)
    hand_size = integer(example=4)
    chips = integer("VP in chips.", 2)
    military = integer("Without specialized military.", 0)
    score = integer("If the game ended now.", 4)
    goals = many(text(), "The ids of the goals that it holds.", [])
    goal_vp = integer("For those, and for sharing the lead in a `most` goal that it does not hold.", 0)
    prestige = integer(example=0)
    fresh_prestige = flag("Whether its prestige is fresh, for which a sole leader draws a card as a round begins.")
    special_used = flag("Whether it has had its one search or strengthened action.")
    saved = cards("The cards saved under a world. Only once the game is over.", null=True)
    saved_size = integer(example=0)
    shown = cards("Turned up from the deck for all to see, in a search or an ante.", [])
    has_sealed = flag("Whether it has a sealed move.")
    explored_size = integer(example=0)
    paid_size = integer(example=0)
    known_hand = cards("The cards that everyone has seen in its hand, until a card leaves the hand face down.", [])
    this_phase = nested(ThisPhase)


class Progress(Shape):
    count = integer("How far the seat has come.", 4)
    needed = integer("What meets a `first` goal, or is the least that can hold a `most` goal.", 6)


class GameGoal(Shape):
    id = text("GET /v1/goals has its name and text.", "greatest-military")
    holders = many(integer(), "The seats that hold it.", [])
    progress = many(nested(Progress), "By seat.")


class Takeover(Shape):
    seat = integer("The attacker.")
    owner = integer()
    world = text(example="rebel-base")
    power = text("The card whose power allows it.", "imperium-seat")
    use = cards("The other tableau cards that the attack uses.", [])
    prevented = flag()
    defended = flag("Whether the owner has answered it.")
    outcome = choice(get_args(Outcome), "Null until it resolves.", null=True)
    attack = integer("As it stands, or as it was when it resolved.", 7)
    defense = integer("The attack succeeds if it is at least this.", 6)


class SealedMove(Shape):
    seq = integer("Send it as `replaces` to change the move.", 41)
    prompt = nested(Prompt)
    move = nested(Move)


class You(Shape):
    seat = integer(example=0)
    hand = cards("Sorted. A sealed move takes no card from it until the phase resolves.", ["gem-world", "rebel-base"])
    saved = cards("Your cards saved under a world.", [])
    explored = cards("Drawn in Explore, and not yet kept or discarded.", [])
    start_worlds = cards("On offer to you in the set-up.", [])
    paid = cards("Your payment, while a card may yet be saved from it.", [])
    discards = cards("Sorted. The cards that you saw go to the discards since the last shuffle.", ["drop-ships"])
    heading = many(text(), "Opaque. The heading that you chose in a `narrow` prompt, until you answer under it.", [])
    prompt = nested(Prompt, "What you must answer, if anything.", null=True)
    sealed = nested(SealedMove, "Your answer, until the phase resolves.", null=True)
    practice = nested(Practice, "While you may ask for hints and take decisions back.", null=True)
    can_claim = flag("Whether all your opponents have left, so that you can claim the win.")
    timeouts = integer("Deadlines missed in a row. At 3 the seat forfeits.", 0)


class GameSummary(Shape):
    """The server gives every field but `rating_rules`. A replay file of version 0.1 lacks the optional ones."""

    id = text(example="k3v8d0q5n2ra")
    seq = integer("Of the log's last entry.", 41)
    status = choice(STATUSES)
    cancelled_because = choice(CANCEL_REASONS, null=True)
    options = nested(GameOptions)
    visibility = choice(VISIBILITIES)
    commitment = text("The SHA-256 of the seed's 32 bytes, in hex.")
    seed_chosen = flag("Whether the creator chose the seed, and so may know every card.")
    rated = flag("Whether its result counts for ratings: the bots' if a bot account has a seat, or else people's.")
    rating_rules = integer("The version of the rules that rate it. Absent if it is 1, or none do.", 2, required=False)
    rating_range = nested(RatingRange, null=True, required=False)
    title = text(example="Friday night", null=True, required=False)
    tournament = text("The id of its tournament, whose organiser is its creator.", null=True, required=False)
    clock = nested(Clock, null=True)
    creator = text("The creator's name.", "ada", null=True)
    creator_id = text(example="7gq2m4xw9c1d")
    creator_bot_account = flag("Whether the creator is a bot account.", required=False)
    rematch_of = text("A game's id.", null=True)
    fork = nested(Fork, "If the game branched off another.", null=True)
    branched_at = integer(
        "In a fork: the entry after which the play is its own. A take-back keeps it.", null=True, required=False
    )
    help = nested(Help, "If a player had any, in this game or in the play that led to it.", null=True, required=False)
    continued_in = text(
        "If a take-back cancelled the game: the id of the fork in which play went on.", null=True, required=False
    )
    imported = flag("Whether it was played on another server. Its players then have names, but no ids.")
    created_at = time()
    updated_at = time("Of the log's last entry.")
    ended_at = time("Of the entry that gave the result.", null=True, required=False)
    expires_at = time(EXPIRY, null=True, required=False)
    round = integer("0 until the set-up is done.", 3)
    seats = many(nested(SeatSummary))
    result = nested(Result, null=True)
    tie_break = many(
        nested(Tied), "The seats whose final score another seat has too, if any.", null=True, required=False
    )


class Game(GameSummary):
    seats = many(nested(Seat))
    expires_at = time(EXPIRY, null=True)
    paused = flag("Whether the clocks stand still, because all the people asked for that.")
    phase = choice(ALL_PHASES, "Null before the start and after the end.", null=True)
    step = choice(STEPS, "Within the phase. A phase's main step has its name.", null=True)
    repeat = flag("Whether this is the round's second Develop or Settle.")
    phases = many(text(), "The phases of this round, once the actions are revealed.", ["explore", "settle"])
    pool = integer("VP left. It can go below 0.", 22)
    deck_size = integer(example=71)
    discard_size = integer(example=19)
    goals = many(nested(GameGoal), "Those that were dealt.")
    takeovers = many(nested(Takeover), "Those declared in this phase, in the order of declaring.")
    you = nested(You, "Null for a spectator.", null=True)
    links = nested(Links, "Of a private game, for its creator and its players.", null=True)
