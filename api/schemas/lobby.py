"""Creating and finding games."""

from typing import Any

from marshmallow import Schema, ValidationError, validate, validates_schema

from api.schemas.fields import (
    Shape,
    choice,
    flag,
    integer,
    list_of,
    many,
    matching,
    nested,
    number,
    one_of,
    query_flag,
    text,
    time,
)
from api.schemas.games import Game, GameSummary
from api.schemas.queries import MAX_SEQ, cursor_field, idempotency_key_field, limit_field, next_field, wait_field
from engine.cards.expansions import EXPANSIONS
from engine.game.options import MIN_SEATS, MOST_SEATS, InvalidSetup, Options
from engine.table import clocks
from engine.table.lobby import BOT_LEVELS, VISIBILITIES
from engine.table.terms import MAX_TITLE_LENGTH, RATING_LIMIT
from service.games.listing import STATUSES

TURN_TYPES = ("turn", "invitation")
_DEFAULTS = Options()


class MySeat(Schema):
    kind = choice(["me"])


class BotSeat(Schema):
    kind = choice(["bot"])
    level = choice(BOT_LEVELS, "Every level plays every expansion and option.", load_default="normal")


class OpenSeat(Schema):
    kind = choice(["open"])


class InviteSeat(Schema):
    kind = choice(["invite"])
    player = text("A player's name.", validate=validate.Length(max=200))


NewSeat = one_of("NewSeat", "kind", {"me": MySeat, "bot": BotSeat, "open": OpenSeat, "invite": InviteSeat})


class NewOptions(Schema):
    advanced = flag("Two actions a round. For two seats only.", load_default=_DEFAULTS.advanced)
    revised_cards = flag("The second edition's five cards.", load_default=_DEFAULTS.revised_cards)
    new_worlds = flag("Six more start worlds, and a choice of two.", load_default=_DEFAULTS.new_worlds)
    first_game = flag("Preset hands. Not with `new_worlds` or an expansion.", load_default=_DEFAULTS.first_game)
    expansion = choice(EXPANSIONS, "Null for the base game.", load_default=None)
    goals = flag("If left out: true where the expansion has goals. It can be true only there.", required=False)
    takeovers = flag("It can be true only where the expansion has takeovers.", load_default=_DEFAULTS.takeovers)


class NewClock(Schema):
    seconds_per_move = integer(validate=validate.Range(clocks.MIN_SECONDS, clocks.MAX_SECONDS))


class NewRatingRange(Schema):
    min = number(load_default=None, validate=validate.Range(-RATING_LIMIT, RATING_LIMIT))
    max = number(load_default=None, validate=validate.Range(-RATING_LIMIT, RATING_LIMIT))


class NewTable(Schema):
    title = text("One line.", "Friday night", load_default=None, validate=validate.Length(max=MAX_TITLE_LENGTH))
    seats = many(
        nested(NewSeat),
        "In seat order. The creator needs none. The base game has up to 4, and an expansion up to 5 or 6.",
        validate=validate.Length(
            MIN_SEATS, MOST_SEATS, error="A game has at least {min} seats, and none has more than {max}."
        ),
    )
    clock = nested(
        NewClock,
        "Null for none. If left out: 1 hour if the game is rated among bots, or else 3 days if two accounts play.",
        null=True,
        required=False,
    )


class NewFork(NewTable):
    at = integer("The `seq` of the position to start from.", validate=validate.Range(1, MAX_SEQ))
    reshuffle = flag("Shuffle the cards that nobody had seen anew, instead of keeping the deck.", load_default=False)


class NewGame(NewTable):
    options = nested(NewOptions, required=False)
    visibility = choice(VISIBILITIES, "A public game can be read without a token.", load_default="public")
    rated = flag("If left out: true where the game can be rated. Elsewhere, true is refused.", required=False)
    rating_range = nested(NewRatingRange, "The ratings that may take an open seat.", load_default=None)
    seed = text(
        "For tests and studies: the game is unrated, and marked with `seed_chosen`.",
        load_default=None,
        validate=matching("[0-9a-fA-F]{64}", "Must be 64 hex digits."),
    )

    @validates_schema
    def _check_seats(self, body: dict[str, Any], **kwargs: Any) -> None:
        # Here, since clients know too many seats as `invalid_request`.
        try:
            Options(**body.get("options", {})).check_seats(len(body["seats"]))
        except InvalidSetup as error:
            raise ValidationError(str(error), "seats") from error


class NewGameHeaders(Schema):
    idempotency_key = idempotency_key_field("Every request of yours with it gives the same game.")


class GamesQuery(Schema):
    status = choice(STATUSES, required=False)
    player = text("The name or id of a player who holds a seat or is invited.", required=False)
    open_seats = query_flag("Whether the game waits for anybody to take a seat.", required=False)
    limit = limit_field()
    cursor = cursor_field("[0-9a-z]{23}")


GameList = list_of("GameList", GameSummary, next_field())


class TurnsQuery(Schema):
    limit = limit_field()
    cursor = cursor_field("[0-9]{15}[0-9a-z]{12}")
    wait = wait_field("something waits for you")
    after = text("Wait instead until `version` is no longer this.", required=False)


class Turn(Shape):
    type = choice(TURN_TYPES)
    deadline = time("Of the move, or of the invitation.", null=True)
    game = nested(Game, "With `you.prompt`, so that you can move at once.")


TurnList = list_of(
    "TurnList",
    Turn,
    next_field(),
    version=text("Changes whenever the list does."),
)
