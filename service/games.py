"""Loading games, and the one path by which the API and the workers change them."""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from engine.refusal import Refusal
from engine.table.table import Entry, Table
from engine.table.view import Json, summary
from service.effects import write_effects
from service.ids import is_id
from service.store.logs import Record
from service.store.store import ATTEMPTS, Store
from service.store.transaction import Conflict, Transaction

CACHED_GAMES = 2000


@dataclass(slots=True)
class Draft:
    """A game's next commit. Entries recorded on `table` and writes on `transaction` are made together."""

    table: Table
    now: datetime
    transaction: Transaction


Decision = Callable[[Draft], object]


class Loaded(NamedTuple):
    table: Table
    commit: str  # of its last entry


def no_such_game(game: str) -> Refusal:
    return Refusal("game_not_found", f"There is no game {game!r}.")


class Games:
    """The tables that it returns are shared, so change them only through `change`."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._cache: OrderedDict[str, Loaded] = OrderedDict()

    def load(self, game: str) -> Table:
        if table := self.find(game):
            return table
        raise no_such_game(game)

    def find(self, game: str) -> Table | None:
        return self._find(game, self.store.logs.read)

    def summaries(self, games: Sequence[str]) -> list[Json]:
        return [summary(self.load(game)) for game in games]

    def entries(self, table: Table, first: int = 1, last: int | None = None) -> list[Entry]:
        """No further than the table has got, since what is secret in them depends on its status."""
        return [record.entry for record in self.store.logs.read(table.id, first, min(last or table.seq, table.seq))]

    def create(self, game: str, make: Callable[[datetime, Transaction], Table]) -> Table:
        """The game with this id, which `make` gives unless it exists already."""
        return self._commit(game, lambda before, now, transaction: before or make(now, transaction))

    def change(self, game: str, decide: Decision) -> Table:
        """`decide` works on a table of its own, or raises. It runs again after a conflict."""

        def draft(before: Table | None, now: datetime, transaction: Transaction) -> Table:
            if before is None:
                raise no_such_game(game)
            after = before.copy()
            decide(Draft(after, now, transaction))
            return after

        return self._commit(game, draft)

    def _commit(self, game: str, draft: Callable[[Table | None, datetime, Transaction], Table]) -> Table:
        for _ in range(ATTEMPTS):
            commit, after = secrets.token_hex(8), None
            try:
                with self.store.transaction() as transaction:
                    before = self._find(game, transaction.read_log)
                    after = draft(before, datetime.now(UTC), transaction)
                    if after.unsaved:
                        transaction.append_log(game, commit, after.unsaved)
                        write_effects(transaction, before, after)
                    transaction.execute()
            except Conflict:
                # A lost reply looks like a conflict, though the write went through.
                ours = after is not None and self.store.logs.read(game, after.seq, after.seq)
                if not ours or ours[0].commit != commit:
                    continue
            assert after
            if after.unsaved:
                after.unsaved = []
                self._remember(Loaded(after, commit))
            return after
        raise Refusal("unavailable", f"Game {game} is changing too fast to take this request. Send it again.")

    def _find(self, game: str, read: Callable[[str, int], list[Record]]) -> Table | None:
        if cached := self._cache.get(game):
            records = read(game, cached.table.seq)
            # After a failover or a restore, the same seq can be another entry.
            if records and records[0].commit == cached.commit:
                table = cached.table.copy() if len(records) > 1 else cached.table
                for record in records[1:]:
                    table.apply(record.entry)
                return self._remember(Loaded(table, records[-1].commit))
        records = read(game, 1) if is_id(game) else []
        if not records:
            return None
        return self._remember(Loaded(Table.from_log(record.entry for record in records), records[-1].commit))

    def _remember(self, loaded: Loaded) -> Table:
        self._cache[loaded.table.id] = loaded
        self._cache.move_to_end(loaded.table.id)
        if len(self._cache) > CACHED_GAMES:
            self._cache.popitem(last=False)
        return loaded.table
