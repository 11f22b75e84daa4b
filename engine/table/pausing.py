"""Pause a game while all its people agree. Moves can still be made, but no clock runs."""

from datetime import datetime

from engine.refusal import Refusal
from engine.table.allowances import PAUSES_PER_SEAT
from engine.table.deadlines import MILLISECOND, runs_from, time_left
from engine.table.table import Table
from engine.table.times import stamp
from engine.table.turns import check_not_left, check_playing


def ask(table: Table, seat: int, now: datetime) -> None:
    check_playing(table)
    check_not_left(table, seat)
    if not table.created["clock"]:
        raise Refusal("no_clock", f"Game {table.id} has no clock, so there is nothing to pause.")
    if seat in table.standstill.asking:
        return
    if table.used.pauses[seat] >= PAUSES_PER_SEAT:
        detail = f"A seat can ask for a pause only {PAUSES_PER_SEAT} times in a game."
        raise Refusal("too_many_clock_changes", detail, limit=PAUSES_PER_SEAT)
    table.record("pause_asked", "player", now, seat=seat, wanted=True)
    pause_if_agreed(table, now)


def withdraw(table: Table, seat: int, now: datetime) -> None:
    """Take back a request. If that ends a pause, it ends all the requests, so the next pause needs a new agreement."""
    check_playing(table)
    check_not_left(table, seat)
    if table.standstill.paused:
        deadlines = [_deadline_from(table, number, now) for number in range(len(table.occupants))]
        table.record("resumed", "player", now, seat=seat, deadlines=deadlines)
    elif seat in table.standstill.asking:
        table.record("pause_asked", "player", now, seat=seat, wanted=False)


def is_agreed(table: Table) -> bool:
    people = {seat for seat, who in enumerate(table.occupants) if who.person}
    return table.status == "playing" and bool(people) and people <= set(table.standstill.asking)


def pause_if_agreed(table: Table, now: datetime) -> None:
    """Stop the clocks if nobody's consent is lacking. A player's leaving can bring that about too."""
    if is_agreed(table) and not table.standstill.paused:
        clocks = (time_left(table, seat, now) for seat in range(len(table.occupants)))
        table.record("paused", "rules", now, left_ms=[None if left is None else left // MILLISECOND for left in clocks])


def _deadline_from(table: Table, seat: int, now: datetime) -> str | None:
    left = time_left(table, seat, now)
    return None if left is None else stamp(runs_from(table, now, table.standstill.holiday_ends[seat]) + left)
