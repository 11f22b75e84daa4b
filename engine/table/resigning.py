"""Give up a seat in mid-game, by choice or by the clock, and claim a game that all the others gave up."""

from collections.abc import Sequence
from datetime import datetime

from engine.game import flow
from engine.game.events import Resigned
from engine.refusal import Refusal
from engine.table.pausing import pause_if_agreed
from engine.table.table import Table
from engine.table.turns import check_not_left, check_playing

STAND_IN = "normal"  # the level that moves for those who do not


def resign(table: Table, seat: int, now: datetime) -> None:
    if not table.occupants[seat].left:
        check_playing(table)
        give_up(table, [seat], "player", now)
        pause_if_agreed(table, now)


def can_claim(table: Table, seat: int) -> bool:
    """Tell whether every other seat was given up. A bot that played from the start is an opponent like any other."""
    staying = [number for number, who in enumerate(table.occupants) if not who.left]
    return table.status == "playing" and staying == [seat]


def claim(table: Table, seat: int, now: datetime) -> None:
    check_not_left(table, seat)
    if table.state.result and table.state.result.reason == "claimed":
        return
    check_playing(table)
    if not can_claim(table, seat):
        raise Refusal("nothing_to_claim", f"An opponent is still playing game {table.id}.")
    flow.end(table.state, "claimed")
    table.record("claimed", "player", now, seat=seat)


def give_up(table: Table, seats: Sequence[int], by: str, now: datetime, bot: str = STAND_IN) -> None:
    """Resign these seats together, so that none wins by its place at the table when several run out of time."""
    state = table.state
    for seat in seats:
        state.emit(Resigned(seat))
        if seat == seats[-1]:
            staying = [who for number, who in enumerate(table.occupants) if not state.seats[number].resigned]
            if len(state.seats) == 2 and staying:
                flow.end(state, "forfeited" if by == "timeout" else "resigned")
            elif not any(who.person for who in staying):
                flow.end(state, "abandoned")
        table.record("resigned", by, now, seat=seat, bot=bot)
