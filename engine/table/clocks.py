"""Act when deadlines pass, and end games that wait too long.

Time during which the service was down counts against nobody.
"""

from collections.abc import Callable
from datetime import datetime, timedelta

from engine.game.prompts import Move
from engine.table import lobby, pausing, turns
from engine.table.allowances import EXTENSIONS_PER_SEAT
from engine.table.deadlines import MILLISECOND
from engine.table.deadlines import deadline as deadline
from engine.table.deadlines import time_per_move as time_per_move
from engine.table.resigning import give_up
from engine.table.table import Table
from engine.table.times import stamp

MIN_SECONDS, DEFAULT_SECONDS, MAX_SECONDS = 5, 3 * 86400, 14 * 86400
TIMEOUTS_TO_FORFEIT = 3
TIME_TO_FILL, TIME_TO_IDLE = timedelta(days=14), timedelta(days=90)
TIME_AFTER_HOLIDAY = timedelta(days=3)  # for an invited player to answer

Downtime = Callable[[datetime], timedelta]  # how long the service has been down since a given time


def expiry(table: Table) -> tuple[datetime, timedelta] | None:
    """Return when a game began to wait and how long it may wait, or None if the game cannot expire.

    A table that is still filling can expire, and so can a running game that is paused or has no clock.
    """
    if table.status == "waiting":
        since = datetime.fromisoformat(table.created["at"])
        return since, fill_by(table) - since
    if table.status == "playing" and (table.standstill.paused or not table.created["clock"]):
        since = datetime.fromisoformat(table.updated_at)
        back_at = max(filter(None, table.standstill.holiday_ends), default=None)
        return since, TIME_TO_IDLE + (max(datetime.fromisoformat(back_at), since) - since if back_at else timedelta())
    return None


def expires_at(table: Table) -> datetime | None:
    left = expiry(table)
    return left[0] + left[1] if left else None


def fill_by(table: Table) -> datetime:
    created_at = datetime.fromisoformat(table.created["at"])
    if seconds := table.created.get("seconds_to_fill"):
        return created_at + timedelta(seconds=seconds)
    ends = (table.standstill.holiday_ends[seat] for seat, who in enumerate(table.occupants) if who.invited)
    return max([created_at + TIME_TO_FILL, *(datetime.fromisoformat(end) + TIME_AFTER_HOLIDAY for end in ends if end)])


def lapse(table: Table, now: datetime) -> bool:
    """Cancel a table with a short clock if its time to fill is over, and return whether it was.

    An outage gives it no more time, since its players may not have stayed.
    """
    is_late = _is_short_offer(table) and fill_by(table) <= now
    if is_late:
        lobby.call_off(table, "unfilled", now)
    return is_late


def next_alarm(table: Table) -> datetime | None:
    if end := expires_at(table):
        return end
    return min(filter(None, (deadline(table, seat) for seat, _ in table.awaited_people())), default=None)


def _is_short_offer(table: Table) -> bool:
    return table.status == "waiting" and "seconds_to_fill" in table.created


def expire(table: Table, now: datetime, up_until: datetime, downtime: Downtime) -> datetime | None:
    """Cancel a game that has been left too long. If it has not been, say when it will have."""
    if _is_short_offer(table):
        return None if lapse(table, now) else fill_by(table)
    if left := expiry(table):
        since, allowed = left
        if (end := since + allowed + downtime(since)) > up_until:
            return end
        lobby.call_off(table, "unfilled" if table.status == "waiting" else "idle", now)
    return None


def enforce(
    table: Table, now: datetime, up_until: datetime, downtime: Downtime, stand_in: Callable[[int], Move]
) -> None:
    """Move for each seat whose deadline had passed by `up_until`, when the service was last known to take moves."""
    forfeiting = []
    for seat, _ in table.awaited_people():
        due, turn = deadline(table, seat), table.turns[seat]
        if due is None or due > up_until:
            continue
        fair = due + downtime(datetime.fromisoformat(turn.asked_at)) - turn.outage_ms * MILLISECOND
        if fair > up_until and table.used.extensions[seat] < EXTENSIONS_PER_SEAT:
            table.record("clock_extended", "rules", now, seat=seat, deadline=stamp(fair))
            continue
        turns.play(table, seat, stand_in(seat), "timeout", now)
        # Choosing a heading and an option under it is one decision, so the option gets no time of its own.
        while table.state.seats[seat].waiting and table.state.seats[seat].narrowed:
            turns.play(table, seat, stand_in(seat), "timeout", now)
        if table.timeouts.get(seat, 0) >= TIMEOUTS_TO_FORFEIT:
            forfeiting.append(seat)
    give_up(table, forfeiting, "timeout", now)
    pausing.pause_if_agreed(table, now)
