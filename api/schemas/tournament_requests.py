"""Creating, finding and running tournaments."""

from marshmallow import Schema, validate

from api.schemas.fields import Field, choice, flag, integer, many, nested, query_flag, query_integer, text
from api.schemas.lobby import NewClock, NewOptions
from api.schemas.queries import MAX_SEQ, cursor_field, idempotency_key_field, limit_field, wait_field
from engine.game.options import MIN_SEATS
from engine.table.gifts import MOST_SECONDS
from engine.table.lobby import BOT_LEVELS, VISIBILITIES
from engine.table.terms import MAX_TITLE_LENGTH
from service.games.listing import STATUSES
from service.tournaments.rulings import MAX_REASON_LENGTH
from service.tournaments.terms import FORMATS, MAX_ROUNDS, MAX_TABLE_SIZE

_SHORT = validate.Length(1, 200)


def _entrant_field() -> Field:
    return text("An entrant's id, or a player's name.", "ada", validate=_SHORT)


def _game_field() -> Field:
    return text("The id of one of the tournament's games.", "k3v8d0q5n2ra", validate=_SHORT)


class NewTournament(Schema):
    name = text("One line.", "Autumn league", validate=validate.Length(1, MAX_TITLE_LENGTH))
    format = choice(FORMATS)
    table_size = integer(
        "A round robin has 2.", load_default=MIN_SEATS, validate=validate.Range(MIN_SEATS, MAX_TABLE_SIZE)
    )
    rounds = integer(
        "For `swiss` only. If left out, it follows from the number of entrants.",
        load_default=None,
        validate=validate.Range(1, MAX_ROUNDS),
    )
    options = nested(NewOptions, "They must allow every table from 2 seats to `table_size`.", required=False)
    clock = nested(
        NewClock,
        "If left out: 3 days a move.",
        required=False,
        error_messages={"null": "A tournament needs a clock, so that nobody can stall a round."},
    )
    visibility = choice(VISIBILITIES, "A public tournament can be read without a token.", load_default="public")
    rated = flag("If left out: true if the tournament is public. A private one cannot be rated.", required=False)
    allow_bots = flag("Whether bot accounts and built-in levels can enter.", load_default=False)


class NewTournamentHeaders(Schema):
    idempotency_key = idempotency_key_field("Every request of yours with it gives the same tournament.")


class NewEntrant(Schema):
    level = choice(BOT_LEVELS, "The organiser enters this built-in level, and not themselves.", required=False)


class NewRuling(Schema):
    reason = text("One line, for the history.", load_default=None, validate=validate.Length(max=MAX_REASON_LENGTH))


class NewRemoval(NewRuling):
    entrant = _entrant_field()


class NewAward(NewRuling):
    game = _game_field()
    winners = many(
        _entrant_field(),
        "With none, nobody scores. Several share the first place.",
        validate=validate.Length(max=MAX_TABLE_SIZE),
    )
    walkover = flag("Whether the table's outcome is called `walkover`, and not `awarded`.", load_default=False)


class NewTournamentExtension(NewRuling):
    game = _game_field()
    entrant = _entrant_field()
    seconds = integer("How far to put the deadline back.", 3600, validate=validate.Range(1, MOST_SECONDS))


class NewTournamentExtensionHeaders(Schema):
    idempotency_key = idempotency_key_field("Your requests with it give time only once in this tournament.")


class TournamentsQuery(Schema):
    status = choice(STATUSES, required=False)
    player = text("The name or id of an entrant.", required=False)
    organiser = text("The name or id of the organiser.", required=False)
    limit = limit_field()
    cursor = cursor_field("[0-9a-z]{23}")


class TournamentKeyQuery(Schema):
    key = text("A private tournament's `key`.", required=False)


class TournamentQuery(TournamentKeyQuery):
    wait = wait_field("the tournament is over")
    after = query_integer("Wait only until `seq` is greater than this.", 0, MAX_SEQ, required=False)


class StartQuery(Schema):
    wait = wait_field("the first round is paired")


class HistoryQuery(TournamentKeyQuery):
    rulings = query_flag("Give only the organiser's rulings.", load_default=False)
    limit = limit_field(100, 200)
    cursor = cursor_field("[0-9]{1,9}", "The last page's `next`, which is the `seq` of its last entry.")
