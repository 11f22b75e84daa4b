"""Who may see a game. To anybody else, a private game does not exist."""

from typing import NamedTuple

from engine.table.table import Table
from service.games.commits import Decision, Draft, Games, no_such_game
from service.games.links import use_of
from service.tournaments.commits import Tournaments


class Visitor(NamedTuple):
    player: str | None
    key: str | None = None  # from the link of a private game, or of a private tournament


class _Outsider(Exception):
    """The visitor has no part in a private game."""


class Access:
    def __init__(self, games: Games, tournaments: Tournaments) -> None:
        self.games, self.tournaments = games, tournaments

    def load(self, visitor: Visitor, game: str) -> Table:
        table = self.games.load(game)
        if not (table.is_visible_to(visitor.player) or self.link_held(visitor, game) or self._follows(visitor, table)):
            raise no_such_game(game)
        return table

    def change(self, visitor: Visitor, game: str, decide: Decision) -> Table:
        has_link = self.link_held(visitor, game)

        def checked(draft: Draft) -> None:
            if not (has_link or draft.table.is_visible_to(visitor.player)):
                raise _Outsider
            decide(draft)

        try:
            return self.games.change(game, checked)
        except _Outsider:
            # Its tournament is asked only now, since a transaction must not read around itself.
            if not self._follows(visitor, self.games.load(game)):
                raise no_such_game(game) from None
            return self.games.change(game, decide)

    def link_held(self, visitor: Visitor, game: str) -> str | None:
        return use_of(self.games.store, game, visitor.key)

    def _follows(self, visitor: Visitor, table: Table) -> bool:
        """Tell whether the game is part of a tournament that the visitor may see."""
        return table.tournament is not None and self.tournaments.may_see(table.tournament, *visitor)
