"""What a request about a game will need, read along with its token, since round trips are most of a request's cost."""

from collections.abc import Mapping

from engine.table.table import Table
from service import keys
from service.accounts.players import names_in
from service.games.commits import Games, Loaded
from service.store.connection import Read


class Glimpse:
    """It has nothing to give unless this process knows the game already."""

    def __init__(self, games: Games, game: str) -> None:
        self._games, self._known = games, games.cached(game)
        self.reads: list[Read] = []
        if self._known:
            self._insiders = self._known.table.insiders
            players = games.store.getting([keys.player(id) for id in self._insiders])
            self.reads = [players, games.store.logs.reading(game, self._known.table.seq)]

    def take(self, game: str) -> Loaded | None:
        """Only once, since whoever asks again wants news."""
        if self._known and self._known.table.id == game and self.reads[1:]:
            return self._games.catch_up(self._known, self.reads.pop().value)
        return None

    def names(self, table: Table) -> Mapping[str, str] | None:
        return names_in(self.reads[0].value) if self._known and table.insiders == self._insiders else None
