"""Who may see a game. To anybody else, a private game does not exist."""

from typing import NamedTuple

from engine.table.table import Table
from service.games.commits import Decision, Draft, Games, no_such_game
from service.games.links import use_of


class Visitor(NamedTuple):
    player: str | None
    key: str | None = None  # from a private game's link


class Access:
    def __init__(self, games: Games) -> None:
        self.games = games

    def load(self, visitor: Visitor, game: str) -> Table:
        table = self.games.load(game)
        if not (table.is_visible_to(visitor.player) or self.link_held(visitor, game)):
            raise no_such_game(game)
        return table

    def change(self, visitor: Visitor, game: str, decide: Decision) -> Table:
        has_link = self.link_held(visitor, game)

        def checked(draft: Draft) -> None:
            if not (has_link or draft.table.is_visible_to(visitor.player)):
                raise no_such_game(game)
            decide(draft)

        return self.games.change(game, checked)

    def link_held(self, visitor: Visitor, game: str) -> str | None:
        return use_of(self.games.store, game, visitor.key)
