"""The replay document, and searching and counting finished games."""

import re
from datetime import UTC, datetime
from typing import Any

from marshmallow import Schema, ValidationError, fields

from api.schemas.fields import (
    Shape,
    about,
    choice,
    flag,
    integer,
    list_of,
    many,
    nested,
    number,
    query_flag,
    query_integer,
    text,
)
from api.schemas.games import GameSummary, Result
from api.schemas.logs import Entry
from api.schemas.queries import SeatQuery, cursor_field, expansion_field, next_field
from engine.cards.catalogue import catalogue
from engine.cards.expansions import EXPANSIONS
from engine.game.options import MIN_SEATS, MOST_SEATS
from engine.table.lobby import BOT_LEVELS
from engine.table.replay import REPLAY_FORMAT
from service.archive.statistics import PLAYED_BY

LAST_POSITION = 2**53 - 1
START_WORLDS = sorted(
    {
        card.id
        for expansion in (None, *EXPANSIONS)
        for card in catalogue(revised_cards=True, new_worlds=True, expansion=expansion).values()
        if card.start_world
    }
)


class CardScore(Shape):
    card = text(example="mining-league")
    vp = integer("As printed.", 0)
    bonus = integer("Its end bonus.", 7)


class Breakdown(Shape):
    """A seat's score is its chips, every card's `vp` and `bonus`, and any `goal_vp` and `prestige`."""

    seat = integer()
    chips = integer()
    cards = many(nested(CardScore), "In the order placed.")
    goals = many(text(), "The ids of those that it holds. Only in a game with goals.", required=False)
    goal_vp = integer("With the VP for sharing a lead. Only in a game with goals.", required=False)
    prestige = integer("Only in a game with prestige.", required=False)


class Replay(Shape):
    format = choice([REPLAY_FORMAT])
    version = integer("2 if the log holds something that release 0.1 lacks, such as a title or a hint.", example=1)
    game = nested(GameSummary)
    commitment = text("The SHA-256 of the seed's 32 bytes, in hex.")
    seed = text("64 hex digits. Null until the game is over, and in one seat's view.", null=True)
    seen_by = integer("The seat whose view this is, if it is one seat's.", null=True)
    entries = many(nested(Entry))
    result = nested(Result, null=True)
    breakdown = many(nested(Breakdown), "By seat, once the game has finished.", null=True)
    cursor = text("In a bulk export: send it as `cursor` to go on after this line.", required=False)


class IncludeQuery(Schema):
    include = choice(["prompts"], "Give each move the prompt that it answered, with every option.", required=False)


class ReplayQuery(SeatQuery, IncludeQuery):
    format = choice(("json", "text"), "`text` is a transcript for people.", load_default="json")


class Moment(fields.Field[datetime]):
    # Python takes any character between a date and its time, even a digit, and so reads some numbers as dates.
    _FORM = re.compile(r"(\d{4}-\d\d-\d\d|\d{8}|\d{4}-?W\d\d(-?\d)?)([Tt_ ].+)?")

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> datetime:
        try:
            if not self._FORM.fullmatch(value):
                raise ValueError(value)
            moment = datetime.fromisoformat(value)
        except ValueError:
            raise ValidationError("Must be a date or a time, such as 2026-03-14 or 2026-03-14T09:26:53Z.") from None
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


class ReplaysQuery(IncludeQuery):
    player = text("The name or id of a player of this server.", required=False)
    tournament = text("A tournament's id. It gives all the games of a private one too.", required=False)
    key = text("With `tournament`: the key of a private one.", required=False)
    bot = choice(BOT_LEVELS, "A level that played from the start.", required=False)
    origin = choice(("here", "fork", "import"), "`here` is a game played on this server from its deal.", required=False)
    seats = query_integer("How many.", MIN_SEATS, MOST_SEATS, required=False)
    advanced = query_flag(required=False)
    revised_cards = query_flag(required=False)
    new_worlds = query_flag(required=False)
    first_game = query_flag(required=False)
    expansion = expansion_field("The one that the game was created with.")
    goals = query_flag(required=False)
    takeovers = query_flag(required=False)
    start_world = choice(START_WORLDS, "Of any seat, even if it later left the tableau.", required=False)
    since = Moment(
        **about(
            "Finished or imported at or after this date or time; in UTC unless it says.",
            required=False,
            metadata={"type": "string"},
        )
    )
    until = Moment(
        **about("Finished or imported before this date or time.", required=False, metadata={"type": "string"})
    )
    limit = query_integer(
        "The most to give. A page has 20 unless told, and at most 100; an export has all.",
        1,
        LAST_POSITION,
        required=False,
    )
    cursor = cursor_field("[0-9]{1,16}", "The last page's `next`, or the last line's `cursor`.")


ReplayList = list_of("ReplayList", GameSummary, next_field())


class StatisticsQuery(Schema):
    expansion = expansion_field("Whose games to count. If left out: the base game's.")
    played_by = choice(
        PLAYED_BY,
        "Count only the seats that such a player began in. `bot` takes in the built-in levels and bot accounts.",
        required=False,
    )


class CardRates(Shape):
    played = integer("The seats that got the card in this way.")
    won = integer("Of those, the ones that won, alone or shared.")
    play_rate = number("`played` over the card's `seats`.", null=True)
    win_rate = number("`won` over `played`.", null=True)


class CardStatistic(Shape):
    card = text(example="gem-world")
    seats = integer("Seats in games whose deck held the card.")
    played = integer("Of those, the ones that placed it.")
    won = integer("Of those, the ones that won, alone or shared.")
    play_rate = number("`played` over `seats`.", null=True)
    win_rate = number("`won` over `played`.", null=True)
    as_start_world = nested(CardRates, "Only the seats that began with it.")
    placed_later = nested(CardRates, "Only the seats that placed it during play.")


CardStatistics = list_of(
    "CardStatistics",
    CardStatistic,
    games=integer("How many games are counted."),
    complete=flag("False after an upgrade, while earlier games are still being counted by player and by start world."),
)
