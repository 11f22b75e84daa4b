"""Work out what a game has to tell its players, and when."""

import time
from datetime import datetime, timedelta
from typing import NamedTuple

from engine.table import clocks
from engine.table.table import Table

LONGEST_WARNING = timedelta(days=1)
AT_THE_TABLE = timedelta(minutes=5)  # after a move; longer than any `?wait=`
LONGEST_HOLD = timedelta(minutes=1)


class Notice(NamedTuple):
    type: str
    seat: int | None = None  # none for the end of the game as a whole
    player: str | None = None
    prompt: int = 0  # its number, which tells one turn from the next
    extended_to: str | None = None  # a deadline that is put back needs a new warning


def standing(table: Table) -> set[Notice]:
    """Return the notices that are true of the game now."""
    notices = {Notice("invited", seat, player) for seat, player in table.awaited_guests()}
    for seat, player in table.awaited_people():
        prompt = table.state.seats[seat].prompts
        notices.add(Notice("turn", seat, player, prompt))
        if clocks.deadline(table, seat):
            notices.add(Notice("deadline_near", seat, player, prompt, table.turns[seat].extended_to))
    # A game that was taken back goes on in its fork.
    if table.is_over and not table.continued_in:
        notices.add(Notice("game_over"))
        for seat, who in enumerate(table.occupants):
            if who.meant_for:
                notices.add(Notice("game_over", seat, who.meant_for))
    return notices


def is_worth_sending(table: Table, notice: Notice) -> bool:
    """Tell whether a notice is still true. A warning is not sent once its deadline has passed."""
    if notice not in standing(table):
        return False
    return notice.type != "deadline_near" or time.time() < _deadline(table, notice).timestamp()


def deadline_of(table: Table, notice: Notice) -> datetime | None:
    """Return the time by which the notice's player must act, if there is one."""
    if notice.type == "invited":
        return clocks.fill_by(table)
    return None if notice.seat is None else clocks.deadline(table, notice.seat)


def held_until(table: Table, notice: Notice) -> float | None:
    """Return when people are told of a turn whose player has just been moving, or None for any other notice."""
    if notice.type != "turn" or notice.seat is None or not (moved_at := table.moved_at[notice.seat]):
        return None
    now, allowed = datetime.fromisoformat(table.updated_at), clocks.time_per_move(table)
    if now - datetime.fromisoformat(moved_at) > AT_THE_TABLE:
        return None
    return (now + (min(allowed / 4, LONGEST_HOLD) if allowed else LONGEST_HOLD)).timestamp()


def warning_time(table: Table, notice: Notice) -> float:
    allowed = clocks.time_per_move(table)
    assert allowed
    return (_deadline(table, notice) - min(allowed / 4, LONGEST_WARNING)).timestamp()


def _deadline(table: Table, notice: Notice) -> datetime:
    deadline = deadline_of(table, notice)
    assert deadline
    return deadline
