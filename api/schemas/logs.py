"""Log entries."""

from marshmallow import Schema, fields

from api.schemas.events import Event
from api.schemas.fields import (
    Shape,
    about,
    choice,
    flag,
    integer,
    list_of,
    many,
    nested,
    one_of,
    query_integer,
    text,
    time,
)
from api.schemas.games import Clock, Fork, GameOptions, Help, RatingRange
from api.schemas.moves import Move, Prompt
from api.schemas.queries import MAX_SEQ, SeatQuery, limit_field, wait_field
from engine.table.lobby import CANCEL_REASONS, VISIBILITIES
from engine.table.turns import VIAS

AUTHORS = ("player", "bot", "rules", "timeout")


class EventsQuery(SeatQuery):
    after = query_integer("Give the entries whose `seq` is greater than this.", 0, MAX_SEQ, load_default=0)
    limit = limit_field(1000, 1000)
    wait = wait_field("there is an entry to give or the game is over")
    ticket = text("In place of a token, for a browser's `EventSource`.", required=False)


class EventsHeaders(Schema):
    last_event_id = query_integer(
        "For a stream: in place of `after`.", 0, MAX_SEQ, required=False, data_key="Last-Event-ID"
    )


class Ticket(Shape):
    ticket = text()
    url = text("Give it to `EventSource`.", "/v1/games/k3v8d0q5n2ra/events?ticket=hT2w")
    expires_at = time("A stream that is open stays open.")


class BaseEntry(Shape):
    seq = integer("Counts from 1, without gaps.", 41)
    at = time()
    by = choice(AUTHORS, "Who or what made the entry.")
    events = many(nested(Event), "What it changed, in order.")
    text = text("For people. Not in replays.", required=False)
    inherited = flag("In a fork: true on the entries taken over from its parent.", required=False)


class FirstOccupant(Shape):
    player_id = text(null=True)
    invited_id = text(null=True)
    bot = text("A bot's level.", null=True)


class CreatedEntry(BaseEntry):
    """The game was created. This is always the first entry."""

    type = choice(["created"])
    creator_id = text()
    format = integer("Of the log.", 1)
    rules = integer("The version of the rules that the game is played by.", 1)
    game = text("The game's id.")
    seats = many(nested(FirstOccupant))
    options = nested(GameOptions)
    visibility = choice(VISIBILITIES)
    commitment = text()
    seed = text("Null until the game is over.", null=True)
    seed_chosen = flag()
    rated = flag()
    bot_accounts = many(text(), "The ids in this entry that are bot accounts. Present if there is one.", required=False)
    unrated = flag("Present if the creator asked for no rating.", required=False)
    rating_range = nested(RatingRange, required=False)
    title = text(required=False)
    tournament = text("The id of its tournament, on the server where it was played.", required=False)
    clock = nested(Clock, null=True)
    rematch_of = text(null=True)
    fork = nested(Fork, null=True)


class JoinedEntry(BaseEntry):
    """A player took a seat."""

    type = choice(["joined"])
    seat = integer()
    player_id = text()
    bot_account = flag("Present if the player is a bot account.", required=False)


class LeftEntry(JoinedEntry):
    """A player gave a seat back before the start."""

    type = choice(["left"])


class CancelledEntry(BaseEntry):
    """The game stopped without a result."""

    type = choice(["cancelled"])
    reason = choice(CANCEL_REASONS)
    player_id = text("Who cancelled, declined or took back.", null=True)
    continued_in = text("After a take-back: the id of the fork in which play went on.", required=False)


class ResignedEntry(BaseEntry):
    """A seat's player resigned or, if `by` is `timeout`, forfeited."""

    type = choice(["resigned"])
    seat = integer()
    bot = text("The level that plays the seat from now on.")


class ClockExtendedEntry(BaseEntry):
    """A deadline was put back by the time for which the service had been down."""

    type = choice(["clock_extended"])
    seat = integer()
    deadline = time()


class TimeGivenEntry(BaseEntry):
    """A player, or the organiser of the game's tournament, put back a seat's deadline."""

    type = choice(["time_given"])
    seat = integer()
    giver = integer("The seat that gave the time. Null for the organiser.", null=True)
    seconds = integer()
    key = text("A digest of the request's `Idempotency-Key`.", null=True)
    deadline = time()


class HolidayEntry(BaseEntry):
    """The player who holds a seat, or is invited to it, is on holiday or has come back early."""

    type = choice(["holiday"])
    seat = integer()
    player_id = text()
    until = time("Null if the player is back.", null=True)
    deadline = time("The seat's new deadline, if the entry moves it.", null=True)


class PauseAskedEntry(BaseEntry):
    """A player asked for a pause or, if `wanted` is false, withdrew that request."""

    type = choice(["pause_asked"])
    seat = integer()
    wanted = flag()


class PausedEntry(BaseEntry):
    """All the people had asked for a pause, so the clocks stopped."""

    type = choice(["paused"])
    left_ms = many(integer(null=True), "By seat: the milliseconds on its clock, if it had a deadline.")


class ResumedEntry(BaseEntry):
    """A player ended the pause, and with it every request for one."""

    type = choice(["resumed"])
    seat = integer()
    deadlines = many(time(null=True), "By seat.")
    slowed = flag("Present if a day for each move replaces the short clock from now on.", required=False)


class ClaimedEntry(BaseEntry):
    """The last player claimed the win, since all the others had left."""

    type = choice(["claimed"])
    seat = integer()


class StartedEntry(BaseEntry):
    """The last seat was filled, and the cards were dealt."""

    type = choice(["started"])
    seed = text("If inherited: the seed that dealt it. Null until the game is over.", null=True, required=False)


class ForkedEntry(BaseEntry):
    """A fork's own play begins."""

    type = choice(["forked"])
    seed = text("The seed that deals from here on. Null until the game is over.", null=True)
    reshuffled = flag()
    help = nested(Help, "Only in a take-back. It counts this one, and the play that was undone.", required=False)


class HintedEntry(BaseEntry):
    """A seat's player was told what a bot would play."""

    type = choice(["hinted"])
    seat = integer()
    bot = text("The level that advised.")
    move = nested(Move, "Null for other seats until the game is over.", null=True)


class ImportedEntry(BaseEntry):
    """Always the last entry: the game came to this server. The ids in earlier entries are the other server's."""

    type = choice(["imported"])
    game = text("The game's id here.")
    player_id = text("Who imported it.")
    bot_account = flag("Present if that is a bot account.", required=False)
    names = fields.Dict(values=text(), **about("The players' names, by their ids there."))


class MoveEntry(BaseEntry):
    """A seat answered a prompt. A later entry for the same prompt replaces this one."""

    type = choice(["move"])
    seat = integer()
    move = nested(
        Move, "Null for other seats until the game is over. What is public of it is in the events.", null=True
    )
    via = choice(
        VIAS, "If it was given beforehand, or by `normal` for a bot that failed. As secret as `move`.", null=True
    )
    prompt = nested(Prompt, "With `include=prompts`. As secret as `move`.", null=True, required=False)


class ResolvedEntry(BaseEntry):
    """Everyone had answered, so the step or the phase ended, and the next began or the game ended."""

    type = choice(["resolved"])


Entry = one_of(
    "Entry",
    "type",
    {
        "created": CreatedEntry,
        "joined": JoinedEntry,
        "left": LeftEntry,
        "cancelled": CancelledEntry,
        "started": StartedEntry,
        "forked": ForkedEntry,
        "imported": ImportedEntry,
        "move": MoveEntry,
        "hinted": HintedEntry,
        "resolved": ResolvedEntry,
        "resigned": ResignedEntry,
        "clock_extended": ClockExtendedEntry,
        "time_given": TimeGivenEntry,
        "holiday": HolidayEntry,
        "pause_asked": PauseAskedEntry,
        "paused": PausedEntry,
        "resumed": ResumedEntry,
        "claimed": ClaimedEntry,
    },
)


class EntryMessage(Shape):
    """One message of the event stream. Only the first, which sets `retry`, has no entry."""

    id = text("The entry's `seq`.", "41", required=False)
    data = text(
        "An `Entry`, as JSON.",
        required=False,
        metadata={"contentMediaType": "application/json", "contentSchema": {"$ref": "#/components/schemas/Entry"}},
    )
    retry = integer("Milliseconds to wait before reconnecting.", 1000, required=False)


EntryList = list_of(
    "EntryList", Entry, integer("Send it as `after` for the next page. Null if there is no more yet.", null=True)
)
