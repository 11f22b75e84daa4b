"""A game as the caller may have it."""

from datetime import datetime
from typing import Any

from api.resource import Call
from engine.table.table import Table
from engine.table.view import Names, view
from service.games import Decision, no_such_game

GAME_ERRORS = ("game_not_found", "unsupported_log")


def load(call: Call, game: str) -> Table:
    table = call.service.games.load(game)
    _check_visible(call, table)
    return table


def change(call: Call, game: str, decide: Decision) -> Table:
    def checked(table: Table, now: datetime) -> None:
        _check_visible(call, table)
        decide(table, now)

    return call.service.games.change(game, checked)


def seat(call: Call, table: Table) -> int | None:
    """Whose eyes the caller sees with."""
    return None if call.query.get("view") == "public" else table.seat_of(call.player)


def names(call: Call, table: Table) -> Names:
    return call.service.accounts.names(occupant.player for occupant in table.occupants)


def game_view(call: Call, table: Table) -> dict[str, Any]:
    return view(table, seat(call, table), names(call, table), call.words)


def _check_visible(call: Call, table: Table) -> None:
    if not table.is_visible_to(call.player):
        raise no_such_game(table.id)
