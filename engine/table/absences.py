"""Write a player's holiday into a game's log, so that the game's deadlines still follow from its log alone."""

from datetime import datetime

from engine.table.allowances import HOLIDAYS_BEFORE_START, HOLIDAYS_PER_SEAT
from engine.table.deadlines import has_short_clock, runs_from, time_left
from engine.table.table import Table
from engine.table.times import stamp


def people(table: Table) -> dict[int, str]:
    """Return the players whose holidays matter to the game, by seat. None do where nobody waits and no clock runs."""
    if table.is_over or not (table.created["clock"] or sum(not who.bot for who in table.occupants) > 1):
        return {}
    return {seat: who.meant_for for seat, who in enumerate(table.occupants) if who.meant_for and not who.bot}


def away_until(table: Table, seat: int, now: datetime) -> str | None:
    end = table.standstill.holiday_ends[seat]
    return end if end and end > stamp(now) and not table.is_over else None


def note(table: Table, seat: int, until: str | None, now: datetime) -> None:
    """Record that a seat's player is away until a time, or is back. A clock keeps the time that it had left."""
    if table.status == "waiting" and table.used.early_holidays >= HOLIDAYS_BEFORE_START:
        return
    # With its allowance used up, a seat's holiday can still end. Otherwise it could outlast the days paid for it.
    if table.used.holidays[seat] >= HOLIDAYS_PER_SEAT and until != away_until(table, seat, now):
        until = None
    if until != away_until(table, seat, now):
        left = None if table.standstill.paused or has_short_clock(table) else time_left(table, seat, now)
        due = None if left is None else stamp(runs_from(table, now, until) + left)
        table.record(
            "holiday", "player", now, seat=seat, player_id=table.occupants[seat].meant_for, until=until, deadline=due
        )
