"""Hold a round's pairings, and share out the first seat."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from service.tournaments.tournament import Tournament


@dataclass(frozen=True, slots=True)
class Draw:
    tables: dict[int, list[str]]  # each table's entrants by seat, under its number
    byes: list[str]


def seated(tournament: Tournament, groups: Mapping[int, Sequence[str]]) -> Draw:
    """Give a bye to each entrant who is alone, and seat 0 to whoever has had it least. Takeovers go in seat order."""
    firsts = Counter(meeting.entrants[0] for round in tournament.rounds for meeting in round.meetings)
    tables = {
        number: sorted(group, key=lambda entrant: (firsts[entrant], tournament.seeds[entrant]))
        for number, group in sorted(groups.items())
        if len(group) > 1
    }
    return Draw(tables, [group[0] for _, group in sorted(groups.items()) if len(group) == 1])
