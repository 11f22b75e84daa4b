"""Work out when a seat must move. A pause stops every clock, and a holiday stops its player's long clocks."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.table.table import Table

LONG_CLOCK = timedelta(days=1)  # A shorter one is for players who stay near the table.
MILLISECOND = timedelta(milliseconds=1)


def time_per_move(table: "Table") -> timedelta | None:
    if table.standstill.slowed:
        return LONG_CLOCK
    clock = table.created["clock"]
    return timedelta(seconds=clock["seconds_per_move"]) if clock else None


def has_short_clock(table: "Table") -> bool:
    allowed = time_per_move(table)
    return allowed is not None and allowed < LONG_CLOCK


def deadline(table: "Table", seat: int) -> datetime | None:
    allowed = _allowed(table, seat)
    if not allowed or table.standstill.paused:
        return None
    turn = table.turns[seat]
    if turn.extended_to:
        return datetime.fromisoformat(turn.extended_to)
    asked_at, holiday_end = datetime.fromisoformat(turn.asked_at), table.standstill.holiday_ends[seat]
    return (runs_from(table, asked_at, holiday_end) if holiday_end else asked_at) + allowed


def time_left(table: "Table", seat: int, now: datetime) -> timedelta | None:
    """Return the time on a seat's clock, whether that runs or stands. A seat that owes no move has none."""
    if due := deadline(table, seat):
        return max(due - runs_from(table, now, table.standstill.holiday_ends[seat]), timedelta())
    allowed = _allowed(table, seat)
    if allowed and (left := table.turns[seat].left_ms) is not None:
        return left * MILLISECOND
    return allowed


def runs_from(table: "Table", time: datetime, holiday_end: str | None) -> datetime:
    """Return when a clock that is started at this time begins to run, given its player's holiday."""
    time -= timedelta(microseconds=time.microsecond % 1000)  # as the log has it
    return max(time, datetime.fromisoformat(holiday_end)) if holiday_end and not has_short_clock(table) else time


def _allowed(table: "Table", seat: int) -> timedelta | None:
    return time_per_move(table) if table.state.seats[seat].waiting and table.occupants[seat].person else None
