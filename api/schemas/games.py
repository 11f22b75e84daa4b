"""Creating a game, and the game as a reader sees it."""

from typing import Any

from marshmallow import Schema, fields, validate

from api.schemas.fields import Shape, about, cards, choice, flag, integer, many, nested, one_of, text, time
from api.schemas.moves import Move, Prompt
from engine.game.flow import PHASES
from engine.game.options import MAX_SEATS, MIN_SEATS, Options
from engine.game.phases.action import ACTION_PHASES
from engine.table.lobby import BOT_LEVELS

MAX_WAIT_SECONDS = 60
MAX_SEQ = 2**31 - 1
VISIBILITIES = ("public", "private")
END_REASONS = ("tableau", "pool", "round_limit")
_DEFAULTS = Options()


class MySeat(Schema):
    kind = choice(["me"])


class BotSeat(Schema):
    kind = choice(["bot"])
    level = choice(BOT_LEVELS, load_default="normal")


class OpenSeat(Schema):
    kind = choice(["open"])


NewSeat = one_of("NewSeat", "kind", {"me": MySeat, "bot": BotSeat, "open": OpenSeat})


class NewOptions(Schema):
    advanced = flag("Two actions a round. For two seats only.", load_default=_DEFAULTS.advanced)
    revised_cards = flag("The second edition's five cards.", load_default=_DEFAULTS.revised_cards)
    new_worlds = flag("Six more start worlds, and a choice of two.", load_default=_DEFAULTS.new_worlds)
    first_game = flag("Preset hands. Not with `new_worlds`.", load_default=_DEFAULTS.first_game)


class NewGame(Schema):
    seats = many(
        nested(NewSeat), "In seat order. The creator needs none.", validate=validate.Length(MIN_SEATS, MAX_SEATS)
    )
    options = nested(NewOptions, required=False)
    visibility = choice(VISIBILITIES, "A public game can be read without a token.", load_default="public")
    seed = text(
        "For tests and studies: the game is marked with `seed_chosen`.",
        load_default=None,
        validate=[
            validate.Regexp("^[0-9a-fA-F]{64}$", error="Must be 64 hex digits."),
            validate.Length(max=64, error="Must be 64 characters long."),
        ],
    )


def wait_field(until: str) -> fields.Float:
    description = f"Seconds to hold the answer, until {until}. When the time is up, the answer is still 200."
    return fields.Float(**about(description, load_default=0, validate=validate.Range(0, MAX_WAIT_SECONDS)))


def seq_field(description: str, **kwargs: Any) -> fields.Integer:
    return fields.Integer(**about(description, validate=validate.Range(0, MAX_SEQ), **kwargs))


class WaitQuery(Schema):
    wait = wait_field("you have a prompt or the game is over")
    after = seq_field("Wait instead until `seq` is greater than this, or the game is over.", required=False)


class ViewQuery(Schema):
    view = choice(["public"], "See the game as a spectator does.", required=False)


class GameQuery(WaitQuery, ViewQuery):
    pass


class GameOptions(Shape):
    advanced = flag()
    revised_cards = flag()
    new_worlds = flag()
    first_game = flag()


class Result(Shape):
    reason = choice(END_REASONS, "Why the game ended.")
    scores = many(integer(), "By seat.", [31, 27])
    winners = many(integer(), "The seats that won; more than one if they tied.", [0])


class SeatSummary(Shape):
    seat = integer("Counts from 0.", 0)
    player = text("The player's name.", "ada", null=True)
    player_id = text(example="7gq2m4xw9c1d", null=True)
    bot = text("The bot's level. A seat with neither player nor bot is open.", null=True)


class Seat(SeatSummary):
    waiting = flag("Whether the game waits for this seat.")
    actions = many(choice(ACTION_PHASES), "This round's, once revealed.")
    tableau = cards("In the order placed.", ["old-earth"])
    goods = cards("The worlds that hold a good.", [])
    hand_size = integer(example=4)
    chips = integer("VP in chips.", 2)
    military = integer("Without specialized military.", 0)
    score = integer("If the game ended now.", 4)


class SealedMove(Shape):
    seq = integer("Send it as `replaces` to change the move.", 41)
    prompt = nested(Prompt)
    move = nested(Move)


class You(Shape):
    seat = integer(example=0)
    hand = cards("Sorted. A sealed move takes no card from it until the phase resolves.", ["gem-world", "rebel-base"])
    prompt = nested(Prompt, "What you must answer, if anything.", null=True)
    sealed = nested(SealedMove, "Your answer, until the phase resolves.", null=True)


class GameSummary(Shape):
    id = text(example="k3v8d0q5n2ra")
    seq = integer("Of the log's last entry.", 41)
    status = choice(("waiting", "playing", "finished", "cancelled"))
    options = nested(GameOptions)
    visibility = choice(VISIBILITIES)
    commitment = text("The SHA-256 of the seed's 32 bytes, in hex.")
    seed_chosen = flag("Whether the creator chose the seed, and so may know every card.")
    created_at = time()
    updated_at = time("Of the log's last entry.")
    round = integer("0 until the set-up is done.", 3)
    seats = many(nested(SeatSummary))
    result = nested(Result, null=True)


class Game(GameSummary):
    seats = many(nested(Seat))
    phase = choice(PHASES, "Null before the start and after the end.", null=True)
    repeat = flag("Whether this is the round's second Develop or Settle.")
    phases = many(text(), "The phases of this round, once the actions are revealed.", ["explore", "settle"])
    pool = integer("VP left. It can go below 0.", 22)
    deck_size = integer(example=71)
    discard_size = integer(example=19)
    you = nested(You, "Null for a spectator.", null=True)
