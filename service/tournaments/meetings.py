"""Score the tables of a round. A tournament's table is called a meeting here, since `Table` is a game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

POINT = 12  # Points are counted in twelfths, so that half a win over one of three rivals is a whole number.
Places = tuple[int | None, ...]  # by seat, from 1; None for an entrant who scores nothing, such as one who resigned


@dataclass(frozen=True, slots=True)
class Meeting:
    round: int
    number: int
    entrants: tuple[str, ...]  # by seat
    game: str | None  # None for a walkover that was known when the round was paired
    outcome: str | None = None  # played, awarded, walkover or void
    places: Places = ()  # empty until there is an outcome
    vp: tuple[int, ...] | None = None  # only if the outcome is `played`
    removed: tuple[str, ...] = ()  # those whom the organiser removed before there was an outcome
    has_result: bool = False  # whether the history has the game's end, which a ruling may override

    @property
    def points(self) -> tuple[int, ...]:
        return points_for(self.places)

    @property
    def winners(self) -> list[str]:
        return [self.entrants[seat] for seat, place in enumerate(self.places) if place == 1]

    def advancing(self, seeds: Mapping[str, int]) -> str | None:
        """Return who goes on in a knockout."""
        return min(self.winners, key=seeds.__getitem__, default=None)

    def won_by(self, winners: Collection[str], outcome: str) -> Self:
        places = tuple(1 if entrant in winners else None for entrant in self.entrants)
        return replace(self, outcome=outcome, places=places, vp=None)


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    meetings: tuple[Meeting, ...]
    byes: tuple[str, ...]

    @property
    def is_decided(self) -> bool:
        return all(meeting.outcome for meeting in self.meetings)


def places_from(ranks: Sequence[int | None]) -> Places:
    """Close the gaps that entrants who score nothing leave in a game's ranks."""
    counted = [rank for rank in ranks if rank is not None]
    return tuple(None if rank is None else 1 + sum(other < rank for other in counted) for rank in ranks)


@cache
def duels(places: Places) -> tuple[tuple[tuple[int, int], ...], ...]:
    """Return, for each seat, each rival's seat and the points that the seat took from that rival."""
    win = POINT // max(len(places) - 1, 1)

    def taken(own: int | None, other: int | None) -> int:
        if own is None or (other is not None and other < own):
            return 0
        return win // 2 if own == other else win

    return tuple(
        tuple((rival, taken(own, other)) for rival, other in enumerate(places) if rival != seat)
        for seat, own in enumerate(places)
    )


@cache
def points_for(places: Places) -> tuple[int, ...]:
    return tuple(sum(points for _, points in rivals) for rivals in duels(places))
