"""Build a tournament from its history. An entry is a JSON object, and applying one pairs nobody."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Self

from engine.pauses import pause
from engine.refusal import UnsupportedLog
from engine.table.table import Entry
from engine.table.times import stamp
from service.tournaments.meetings import Meeting, Round
from service.tournaments.terms import Terms

HISTORY_FORMAT = 1
RULINGS = ("removed", "awarded", "extended", "cancelled")
TIME_TO_START = timedelta(days=90)
LEVEL_PREFIX = "bot:"


@dataclass(frozen=True, slots=True)
class Entrant:
    id: str  # a player's id, or a level such as `bot:normal`
    bot_account: bool = False
    status: str = "in"  # or withdrawn or removed

    @property
    def bot(self) -> str | None:
        return level_of(self.id)

    @property
    def player(self) -> str | None:
        return None if self.bot else self.id


def level_of(entrant: str) -> str | None:
    return entrant.removeprefix(LEVEL_PREFIX) if entrant.startswith(LEVEL_PREFIX) else None


class Tournament:
    def __init__(self, created: Entry) -> None:
        if created["history_format"] > HISTORY_FORMAT:
            known = f"this version reads up to {HISTORY_FORMAT}"
            raise UnsupportedLog(f"The tournament's history has format {created['history_format']}; {known}.")
        self.created = created
        self.id: str = created["tournament"]
        self.organiser: str = created["organiser_id"]
        self.key: str | None = created["key"]  # it opens a private tournament
        self.terms = Terms.from_json(created)
        self.seq = 1
        self.status = "waiting"
        self.updated_at: str = created["at"]
        self.started_at: str | None = None
        self.ended_at: str | None = None
        self.cancelled_because: str | None = None
        self.taken_down = False
        self.entrants: dict[str, Entrant] = {}  # in order of joining
        self.joins: dict[str, int] = {}  # how often, by entrant
        self.barred: frozenset[str] = frozenset()  # all whom the organiser has removed
        self.seed = ""  # of the lots
        self.seeds: dict[str, int] = {}  # from 1 and in that order, by entrant
        self.total_rounds = self.terms.rounds
        self.rounds: list[Round] = []
        self.games: dict[str, tuple[int, int]] = {}  # the indexes of each game's round and meeting
        self.rulings: tuple[Entry, ...] = ()
        self.extensions: dict[str, Entry] = {}  # by Idempotency-Key
        self.winners: tuple[str, ...] = ()
        self.unsaved: list[Entry] = []

    @classmethod
    def from_history(cls, entries: Iterable[Entry]) -> Self:
        created, *rest = entries
        tournament = cls(created)
        for entry in rest:
            tournament.apply(entry)
        return tournament

    def apply(self, entry: Entry) -> None:
        """Follow an entry that is already in the history."""
        if entry["type"] not in _EFFECTS:
            raise UnsupportedLog(f"This version does not know a tournament's entries of type {entry['type']!r}.")
        pause()
        self.seq, self.updated_at = entry["seq"], entry["at"]
        if is_ruling(entry):
            self.rulings += (entry,)
        _EFFECTS[entry["type"]](self, entry)

    def record(self, type: str, now: datetime, **facts: Any) -> None:
        entry = {"seq": self.seq + 1, "at": stamp(now), "type": type, **facts}
        self.apply(entry)
        self.unsaved.append(entry)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.entrants, twin.joins, twin.rounds = self.entrants.copy(), self.joins.copy(), self.rounds.copy()
        twin.unsaved = []
        return twin

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def expires_at(self) -> datetime | None:
        return datetime.fromisoformat(self.created["at"]) + TIME_TO_START if self.status == "waiting" else None

    @property
    def insiders(self) -> set[str]:
        """Return the players who may see the tournament even if it is private."""
        return {self.organiser, *(who.player for who in self.entrants.values() if who.player)}

    def is_in(self, entrant: str) -> bool:
        """Tell whether the entrant has joined, and has neither withdrawn nor been removed."""
        return entrant in self.entrants and self.entrants[entrant].status == "in"

    def meeting_of(self, game: str) -> Meeting | None:
        if game not in self.games:
            return None
        round, index = self.games[game]
        return self.rounds[round].meetings[index]

    def undecided(self) -> list[Meeting]:
        return [meeting for round in self.rounds[-1:] for meeting in round.meetings if not meeting.outcome]

    def change_meeting(self, meeting: Meeting) -> None:
        assert meeting.game
        number, index = self.games[meeting.game]
        round = self.rounds[number]
        meetings = (*round.meetings[:index], meeting, *round.meetings[index + 1 :])
        self.rounds[number] = Round(round.number, meetings, round.byes)


def is_ruling(entry: Entry) -> bool:
    """Tell whether the organiser made the entry. A tournament that lapses is cancelled by nobody."""
    return entry["type"] in RULINGS and entry.get("because") != "unstarted"


def _joined(tournament: Tournament, entry: Entry) -> None:
    id = entry["entrant"]
    tournament.entrants[id] = Entrant(id, entry["bot_account"])
    tournament.joins[id] = tournament.joins.get(id, 0) + 1


def _left(tournament: Tournament, entry: Entry) -> None:
    del tournament.entrants[entry["entrant"]]


def _started(tournament: Tournament, entry: Entry) -> None:
    tournament.status, tournament.started_at = "playing", entry["at"]
    tournament.seed, tournament.total_rounds = entry["seed"], entry["total_rounds"]
    tournament.seeds = {entrant: seed for seed, entrant in enumerate(entry["seeding"], 1)}


def _paired(tournament: Tournament, entry: Entry) -> None:
    meetings, games = [], {}
    for index, table in enumerate(entry["tables"]):
        meeting = Meeting(entry["round"], table["number"], tuple(table["entrants"]), table["game"])
        if meeting.game:
            games[meeting.game] = len(tournament.rounds), index
        meetings.append(meeting if meeting.game else _walked_over(tournament, meeting))
    tournament.rounds.append(Round(entry["round"], tuple(meetings), tuple(entry["byes"])))
    tournament.games = tournament.games | games  # a new one, since copies share it


def _walked_over(tournament: Tournament, meeting: Meeting) -> Meeting:
    return meeting.won_by([*filter(tournament.is_in, meeting.entrants)], "walkover")


def _result(tournament: Tournament, entry: Entry) -> None:
    meeting = tournament.meeting_of(entry["game"])
    assert meeting
    if meeting.outcome:
        meeting = replace(meeting, has_result=True)
    else:
        outcome, vp = ("void", None) if entry["vp"] is None else ("played", tuple(entry["vp"]))
        meeting = replace(meeting, has_result=True, outcome=outcome, places=tuple(entry["places"]), vp=vp)
    tournament.change_meeting(meeting)


def _take_out(tournament: Tournament, id: str, status: str) -> None:
    tournament.entrants[id] = replace(tournament.entrants[id], status=status)
    for meeting in tournament.undecided():
        if id in meeting.entrants:
            if status == "removed":
                meeting = replace(meeting, removed=(*meeting.removed, id))
            # A withdrawal alone decides nothing. It resigns the game, which may have ended a moment before.
            if meeting.removed and sum(map(tournament.is_in, meeting.entrants)) <= 1:
                meeting = _walked_over(tournament, meeting)
            tournament.change_meeting(meeting)


def _removed(tournament: Tournament, entry: Entry) -> None:
    tournament.barred |= {entry["entrant"]}
    if tournament.status == "waiting":
        _left(tournament, entry)
    else:
        _take_out(tournament, entry["entrant"], "removed")


def _awarded(tournament: Tournament, entry: Entry) -> None:
    meeting = tournament.meeting_of(entry["game"])
    assert meeting
    tournament.change_meeting(meeting.won_by(entry["winners"], "walkover" if entry["walkover"] else "awarded"))
    tournament.winners = tuple(entry.get("tournament_winners", tournament.winners))


def _extended(tournament: Tournament, entry: Entry) -> None:
    if entry["key"]:
        tournament.extensions = tournament.extensions | {entry["key"]: entry}


def _cancelled(tournament: Tournament, entry: Entry) -> None:
    tournament.status, tournament.ended_at, tournament.cancelled_because = "cancelled", entry["at"], entry["because"]


def _finished(tournament: Tournament, entry: Entry) -> None:
    tournament.status, tournament.ended_at, tournament.winners = "finished", entry["at"], tuple(entry["winners"])


def _taken_down(tournament: Tournament, entry: Entry) -> None:
    tournament.taken_down, tournament.terms = True, replace(tournament.terms, name=f"Tournament {tournament.id}")
    if not tournament.is_over:
        _cancelled(tournament, entry | {"because": "operator"})


_EFFECTS: dict[str, Callable[[Tournament, Entry], None]] = {
    "joined": _joined,
    "left": _left,
    "started": _started,
    "paired": _paired,
    "result": _result,
    "withdrew": lambda tournament, entry: _take_out(tournament, entry["entrant"], "withdrawn"),
    "removed": _removed,
    "awarded": _awarded,
    "extended": _extended,
    "cancelled": _cancelled,
    "finished": _finished,
    "taken_down": _taken_down,
}
