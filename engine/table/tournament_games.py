"""Say what is different in a game that belongs to a tournament. A whole round waits for such a game."""

from datetime import datetime

from engine.refusal import Refusal
from engine.table import lobby
from engine.table.table import Table


def refuse_in_tournament(table: Table, rule: str) -> None:
    if table.tournament:
        raise Refusal("tournament_game", f"Game {table.id} is part of a tournament, so {rule}.")


def may_call_off(table: Table) -> bool:
    """Tell whether a ruling ends the game. A rated one that is under way plays on, or a ruling could undo a loss."""
    is_under_way = all(seat in table.movers or who.left for seat, who in enumerate(table.occupants) if who.player)
    return not table.is_over and not (table.created["rated"] and is_under_way)


def call_off(table: Table, now: datetime) -> None:
    """Cancel a game that a ruling has made needless, unless it has to play on."""
    if may_call_off(table):
        lobby.call_off(table, "organiser", now)
