"""Ending a game that cannot go on."""

from engine.refusal import Refusal
from engine.table import lobby
from engine.table.table import Table
from service.games.commits import Draft, Games, no_such_game
from service.games.unreadable import Unreadable


def end_game(games: Games, game: str) -> Table:
    """Cancel a game. That runs no rule, so it works where a resolution fails, and it changes no rating."""

    def cancel(draft: Draft) -> None:
        table = draft.table
        if not table.is_over:
            lobby.call_off(table, "operator", draft.now)
        elif table.cancelled_because != "operator":
            raise Refusal("game_over", f"Game {game} is already {table.status}.")

    check_readable(games, game)
    return games.change(game, cancel)


def check_readable(games: Games, game: str) -> None:
    """Refuse a game that is missing or cannot be read, and say which."""
    unreadable, table = Unreadable(), None
    with unreadable.noting(game):
        table = games.find(game)
    if unreadable:
        advice = "Nothing was changed. docs/operations.md says how to mend such a game, or give it up."
        raise Refusal("unsupported_log", f"Game {game} cannot be read. {unreadable[game]} {advice}")
    if table is None:
        raise no_such_game(game)
