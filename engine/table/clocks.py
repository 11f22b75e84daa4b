"""Set deadlines, and act when they pass. Time during which the service was down counts against nobody."""

from collections.abc import Callable
from datetime import datetime, timedelta

from engine.game.prompts import Move
from engine.table import lobby, turns
from engine.table.allowances import EXTENSIONS_PER_SEAT
from engine.table.resigning import give_up
from engine.table.table import Table
from engine.table.times import stamp

MIN_SECONDS, DEFAULT_SECONDS, MAX_SECONDS = 5, 3 * 86400, 14 * 86400
TIMEOUTS_TO_FORFEIT = 3
TIME_TO_FILL, TIME_TO_IDLE = timedelta(days=14), timedelta(days=90)

Downtime = Callable[[datetime], timedelta]  # how long the service has been down since a given time


def time_per_move(table: Table) -> timedelta | None:
    clock = table.created["clock"]
    return timedelta(seconds=clock["seconds_per_move"]) if clock else None


def deadline(table: Table, seat: int) -> datetime | None:
    allowed = table.state.seats[seat].waiting and table.occupants[seat].person and time_per_move(table)
    if not allowed:
        return None
    turn = table.turns[seat]
    return datetime.fromisoformat(turn.extended_to) if turn.extended_to else _asked_at(table, seat) + allowed


def expiry(table: Table) -> tuple[datetime, timedelta] | None:
    """Return when a game began to wait and how long it may wait, or None if the game cannot expire.

    A table that is still filling can expire, and so can a running game that has no clock.
    """
    if table.status == "waiting":
        return datetime.fromisoformat(table.created["at"]), TIME_TO_FILL
    if table.status == "playing" and not table.created["clock"]:
        return datetime.fromisoformat(table.updated_at), TIME_TO_IDLE
    return None


def expires_at(table: Table) -> datetime | None:
    left = expiry(table)
    return left[0] + left[1] if left else None


def fill_by(table: Table) -> datetime:
    return datetime.fromisoformat(table.created["at"]) + TIME_TO_FILL


def next_alarm(table: Table) -> datetime | None:
    if end := expires_at(table):
        return end
    return min(filter(None, (deadline(table, seat) for seat, _ in table.awaited_people())), default=None)


def expire(table: Table, now: datetime, up_until: datetime, downtime: Downtime) -> datetime | None:
    """Cancel a game that has been left too long. If it has not been, say when it will have."""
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
        due, allowed = deadline(table, seat), time_per_move(table)
        if due is None or allowed is None or due > up_until:
            continue
        asked_at = _asked_at(table, seat)
        fair = asked_at + allowed + downtime(asked_at)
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


def _asked_at(table: Table, seat: int) -> datetime:
    return datetime.fromisoformat(table.turns[seat].asked_at)
