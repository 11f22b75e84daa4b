"""Bound the entries that can be repeated at will, so that every log is short enough to export and import.

The rules bound all other entries. An allowance is checked only for a new entry, so a longer log stays valid.
"""

from dataclasses import dataclass, replace
from typing import Self

from engine.game.options import MOST_SEATS
from engine.table.timing import Gift

LEAVES_PER_PLAYER, LEAVES_PER_TABLE = 10, 1000
REPLACEMENTS_PER_SEAT = 100
EXTENSIONS_PER_SEAT = 500
PAUSES_PER_SEAT, GIFTS_PER_SEAT = 20, 50
# Seats change hands before the start, so until then they share an allowance.
HOLIDAYS_PER_SEAT, HOLIDAYS_BEFORE_START = 100, 200
# A fork starts with fresh allowances, so what it may inherit has limits of its own.
INHERITED_REPLACEMENTS, FORK_DEPTH = MOST_SEATS * REPLACEMENTS_PER_SEAT, 50
TAKE_BACKS = FORK_DEPTH  # in a game and those that it continues
# A prompt gets one hint in each fork. This bounds only their count, which an imported take-back can set at will.
MOST_HINTS = 2**31
_NONE = (0,) * MOST_SEATS


@dataclass(frozen=True, slots=True)
class Used:
    """These counts say how much of each allowance a table has used."""

    leaves: tuple[str, ...] = ()  # who left, each time
    replacements: tuple[int, ...] = _NONE  # by seat, since the last fork
    extensions: tuple[int, ...] = _NONE  # by seat
    forks: int = 0
    pauses: tuple[int, ...] = _NONE  # asked for, by seat
    gifts: tuple[Gift, ...] = ()
    holidays: tuple[int, ...] = _NONE  # entries since the start, by seat
    early_holidays: int = 0

    def after_leaving(self, player: str) -> Self:
        return replace(self, leaves=(*self.leaves, player)[:LEAVES_PER_TABLE])

    def after_replacing(self, seat: int) -> Self:
        return replace(self, replacements=_one_more(self.replacements, seat))

    def after_extending(self, seat: int) -> Self:
        return replace(self, extensions=_one_more(self.extensions, seat))

    def after_asking_for_pause(self, seat: int) -> Self:
        return replace(self, pauses=_one_more(self.pauses, seat))

    def after_giving(self, gift: Gift) -> Self:
        return replace(self, gifts=(*self.gifts, gift)[: MOST_SEATS * GIFTS_PER_SEAT])

    def after_holiday(self, seat: int, *, has_started: bool) -> Self:
        if has_started:
            return replace(self, holidays=_one_more(self.holidays, seat))
        return replace(self, early_holidays=self.early_holidays + 1)

    def after_forking(self) -> Self:
        return replace(self, replacements=_NONE, forks=self.forks + 1)

    @property
    def seats_are_final(self) -> bool:
        """Tell whether leaving is used up. Joining never is, or strangers could lock a table."""
        return len(self.leaves) >= LEAVES_PER_TABLE


def _one_more(counts: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple(count + (number == seat) for number, count in enumerate(counts))
