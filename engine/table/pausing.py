"""Pause a game while all its people agree. Moves can still be made, but no clock runs."""

from dataclasses import replace
from datetime import datetime, timedelta

from engine.refusal import Refusal
from engine.table.allowances import PAUSES_PER_SEAT
from engine.table.bot_accounts import is_rated_for_bots
from engine.table.deadlines import LONG_CLOCK, MILLISECOND, has_short_clock, runs_from, time_left
from engine.table.table import Table
from engine.table.times import stamp
from engine.table.tournament_games import refuse_in_tournament
from engine.table.turns import check_not_left, check_playing

TIME_TO_RETURN = timedelta(minutes=10)  # to a short clock, once somebody asks to end the pause


def ask(table: Table, seat: int, now: datetime) -> None:
    check_playing(table)
    check_not_left(table, seat)
    refuse_in_tournament(table, "it cannot be paused")
    if not table.created["clock"]:
        raise Refusal("no_clock", f"Game {table.id} has no clock, so there is nothing to pause.")
    if is_rated_for_bots(table):
        # A bot that plays the built-in levels would need nobody's consent to put off a loss for good.
        raise Refusal("no_clock", f"Game {table.id} is rated among bots, so it cannot be paused.", reason="rated_bots")
    if seat in table.standstill.asking or table.standstill.paused:
        return
    if table.used.pauses[seat] >= PAUSES_PER_SEAT:
        detail = f"A seat can ask for a pause only {PAUSES_PER_SEAT} times in a game."
        raise Refusal("too_many_clock_changes", detail, limit=PAUSES_PER_SEAT)
    table.record("pause_asked", "player", now, seat=seat, wanted=True)
    pause_if_agreed(table, now)


def withdraw(table: Table, seat: int, now: datetime) -> None:
    """Take back a request. If that ends a pause, it ends all the requests, so the next pause needs a new agreement.

    A short clock starts again only if everybody comes back together. Otherwise a long one replaces it, so that
    nobody can start it while another is away, and nobody can keep the game paused.
    """
    check_playing(table)
    check_not_left(table, seat)
    standstill = table.standstill
    if standstill.ending_since and now > datetime.fromisoformat(standstill.ending_since) + TIME_TO_RETURN:
        table.standstill = replace(standstill, slowed=True)
        table.record("resumed", "player", now, seat=seat, deadlines=_deadlines(table, now, LONG_CLOCK), slowed=True)
    elif standstill.paused and not (has_short_clock(table) and set(standstill.asking) - {seat}):
        table.record("resumed", "player", now, seat=seat, deadlines=_deadlines(table, now))
    elif seat in standstill.asking:
        table.record("pause_asked", "player", now, seat=seat, wanted=False)


def is_agreed(table: Table) -> bool:
    people = {seat for seat, who in enumerate(table.occupants) if who.person}
    return table.status == "playing" and bool(people) and people <= set(table.standstill.asking)


def pause_if_agreed(table: Table, now: datetime) -> None:
    """Stop the clocks if nobody's consent is lacking. A player's leaving can bring that about too."""
    if is_agreed(table) and not table.standstill.paused:
        clocks = (time_left(table, seat, now) for seat in range(len(table.occupants)))
        table.record("paused", "rules", now, left_ms=[None if left is None else left // MILLISECOND for left in clocks])


def _deadlines(table: Table, now: datetime, afresh: timedelta | None = None) -> list[str | None]:
    """Return each seat's deadline if its clock starts now, with the time that it had left or with a fresh one."""
    clocks = (
        (time_left(table, seat, now), table.standstill.holiday_ends[seat]) for seat in range(len(table.occupants))
    )
    return [None if left is None else stamp(runs_from(table, now, end) + (afresh or left)) for left, end in clocks]
