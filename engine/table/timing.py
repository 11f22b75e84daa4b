"""Keep what a log says of a table's clocks. `deadlines.py` works out the deadlines from it."""

from dataclasses import dataclass, replace
from typing import Self

from engine.game.options import MOST_SEATS


@dataclass(frozen=True, slots=True)
class Turn:
    """A turn records when a seat was last prompted, and what has happened to its clock since."""

    asked_at: str
    extended_to: str | None = None  # the deadline, once anything has moved it
    outage_ms: int = 0  # how much of that was for outages
    left_ms: int | None = None  # on the clock when the game was last paused


@dataclass(frozen=True, slots=True)
class Gift:
    """A gift is time that one player gave another, or that a tournament's organiser gave a player."""

    giver: int | None  # None for the organiser
    seat: int
    seconds: int
    key: str | None  # tells a retry from a second gift


@dataclass(frozen=True, slots=True)
class Standstill:
    """These are the holidays and the pause that can make clocks stand still."""

    holiday_ends: tuple[str | None, ...] = (None,) * MOST_SEATS  # by seat; it may be past
    asking: tuple[int, ...] = ()  # the seats that want a pause
    paused: bool = False
    ending_since: str | None = None  # when the first player asked to end this pause
    slowed: bool = False  # whether a long clock has replaced the short one

    def with_holiday(self, seat: int, end: str | None) -> Self:
        return replace(self, holiday_ends=(*self.holiday_ends[:seat], end, *self.holiday_ends[seat + 1 :]))

    def with_wish(self, seat: int, *, wanted: bool) -> Self:
        others = tuple(other for other in self.asking if other != seat)
        return replace(self, asking=(*others, seat) if wanted else others)

    def without(self, seat: int) -> Self:
        return self.with_holiday(seat, None).with_wish(seat, wanted=False)
