"""Log entries, and the replay document that holds them all."""

from marshmallow import fields, validate

from api.schemas.events import Event
from api.schemas.fields import Shape, about, choice, flag, integer, many, nested, one_of, text, time
from api.schemas.games import VISIBILITIES, GameOptions, GameSummary, Result, ViewQuery, seq_field, wait_field
from api.schemas.moves import Move
from engine.table.replay import REPLAY_FORMAT

PAGE_SIZE = 1000


class EventsQuery(ViewQuery):
    after = seq_field("Give the entries whose `seq` is greater than this.", load_default=0)
    limit = fields.Integer(
        **about("The most entries to give.", load_default=PAGE_SIZE, validate=validate.Range(1, PAGE_SIZE))
    )
    wait = wait_field("there is an entry to give or the game is over")


class BaseEntry(Shape):
    seq = integer("Counts from 1, without gaps.", 41)
    at = time()
    by = choice(("player", "bot", "rules", "timeout"), "Who or what made the entry.")
    events = many(nested(Event), "What it changed, in order.")


class FirstOccupant(Shape):
    player = text("A player's id.", null=True)
    bot = text("A bot's level.", null=True)


class CreatedEntry(BaseEntry):
    """Always the first entry."""

    type = choice(["created"])
    player = text("The creator's id.")
    format = integer("Of the log.", 1)
    rules = integer("The version of the rules that the game is played by.", 1)
    game = text("The game's id.")
    seats = many(nested(FirstOccupant))
    options = nested(GameOptions)
    visibility = choice(VISIBILITIES)
    commitment = text()
    seed = text("Null until the game is over.", null=True)
    seed_chosen = flag()


class JoinedEntry(BaseEntry):
    """A player took a seat."""

    type = choice(["joined"])
    seat = integer()
    player = text("The player's id.")


class StartedEntry(BaseEntry):
    """The last seat was filled, and the cards were dealt."""

    type = choice(["started"])


class MoveEntry(BaseEntry):
    """A seat answered a prompt. A later entry for the same prompt replaces this one."""

    type = choice(["move"])
    seat = integer()
    move = nested(
        Move, "Null for other seats until the game is over. What is public of it is in the events.", null=True
    )


class ResolvedEntry(BaseEntry):
    """Everyone had answered, so the phase ended, and the next began or the game ended."""

    type = choice(["resolved"])


Entry = one_of(
    "Entry",
    "type",
    {
        "created": CreatedEntry,
        "joined": JoinedEntry,
        "started": StartedEntry,
        "move": MoveEntry,
        "resolved": ResolvedEntry,
    },
)


class EntryList(Shape):
    items = many(nested(Entry))
    next = integer("Send it as `after` for the next page. Null when the log has no more for now.", null=True)


class Replay(Shape):
    format = choice([REPLAY_FORMAT])
    version = integer(example=1)
    game = nested(GameSummary)
    commitment = text("The SHA-256 of the seed's 32 bytes, in hex.")
    seed = text("64 hex digits. Null until the game is over.", null=True)
    entries = many(nested(Entry))
    result = nested(Result, null=True)
