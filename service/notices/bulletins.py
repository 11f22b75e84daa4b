"""Work out what each entry of a tournament's history has to tell the tournament's hooks."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.table.table import Entry
from service.tournaments.meetings import Meeting
from service.tournaments.tournament import Tournament


class Bulletin(NamedTuple):
    """A notice about a tournament."""

    type: str
    entry: Entry  # which caused it
    tournament: Tournament  # as it stood then
    meetings: tuple[Meeting, ...] = ()

    @property
    def round(self) -> int:
        return self.meetings[0].round if self.meetings else len(self.tournament.rounds)

    @property
    def byes(self) -> tuple[str, ...]:
        return self.tournament.rounds[-1].byes if self.type == "pairings" else ()

    @property
    def game(self) -> str | None:
        """Return the game that a result is of, if it is of just one."""
        return self.meetings[0].game if self.type == "result" and len(self.meetings) == 1 else None


def bulletins(before: Tournament, entry: Entry, after: Tournament) -> Iterator[Bulletin]:
    """Yield an entry's notices in the order in which people should read them."""
    if entry["type"] == "paired":
        if before.rounds:
            yield Bulletin("standings", entry, before)
        yield Bulletin("pairings", entry, after, after.rounds[-1].meetings)
    if entry["type"] in ("withdrew", "removed"):
        yield Bulletin("entrant_out", entry, after)
    if decided := _decided(before, after, entry.get("round", len(after.rounds))):
        yield Bulletin("result", entry, after, decided)
    # An award after the finish can change the standings, and even the winners.
    if after.status == "finished" and entry["type"] in ("finished", "awarded"):
        yield Bulletin("standings", entry, after)
    if (after.is_over, after.winners) != (before.is_over, before.winners):
        yield Bulletin("tournament_over", entry, after)


def _decided(before: Tournament, after: Tournament, round: int) -> tuple[Meeting, ...]:
    """Return the meetings that have a new outcome. The end of a game that a ruling has decided is no news."""

    def outcomes(tournament: Tournament) -> dict[object, Meeting]:
        meetings = (meeting for each in tournament.rounds[round - 1 : round] for meeting in each.meetings)
        return {(meeting.number, meeting.outcome, meeting.places): meeting for meeting in meetings if meeting.outcome}

    known = outcomes(before)
    return tuple(meeting for outcome, meeting in outcomes(after).items() if outcome not in known)
