"""Loading games, and the one path by which the API and the workers change them."""

import secrets
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from typing import Any, NamedTuple

from engine.refusal import Refusal
from engine.table.table import Entry, Table
from service.games.effects import write_effects
from service.ids import is_id
from service.store.logs import Record, last_commit
from service.store.store import ATTEMPTS, Store
from service.store.transaction import Conflict, Transaction


@dataclass(slots=True)
class Draft:
    """A game's next commit. Entries recorded on `table` and writes on `transaction` are made together."""

    table: Table
    now: datetime
    transaction: Transaction
    written: dict[str, Any] = field(default_factory=dict)  # values to read again, since Redis has yet to get them


Decision = Callable[[Draft], object]
Drafting = Callable[[Table | None, datetime, Transaction], Table]


class Loaded(NamedTuple):
    table: Table
    commit: str  # of its last entry

    def ends_with(self, record: Record) -> bool:
        """Tell whether the record is this table's last entry.

        The seq is not enough, because a failover or a restore can reuse it. A packed log has no commit ids, so
        there the times are compared.
        """
        return record.commit == self.commit if record.commit else record.entry["at"] == self.table.updated_at


def no_such_game(game: str) -> Refusal:
    return Refusal("game_not_found", f"There is no game {game!r}.")


def _holds(game: str, seq: int, commit: str, transaction: Transaction) -> bool:
    return [record.commit for record in transaction.read_log(game, seq, seq)] == [commit]


class Games:
    """Loads and changes games. The tables that it returns are shared, so change them only through `change`."""

    def __init__(self, store: Store, most_cached: int) -> None:
        self.store, self._most_cached = store, most_cached
        self._cache: OrderedDict[str, Loaded] = OrderedDict()

    def load(self, game: str) -> Table:
        if table := self.find(game):
            return table
        raise no_such_game(game)

    def find(self, game: str) -> Table | None:
        return self._find(game, self.store.logs.read)

    def find_in(self, transaction: Transaction, game: str) -> Table | None:
        """Find a game through a transaction, which then fails if the game changes."""
        return self._find(game, transaction.read_log)

    def entries(self, table: Table, first: int = 1, last: int | None = None) -> list[Entry]:
        """Read a table's entries. Later ones are left out, since the table's status decides what is secret."""
        return [record.entry for record in self.store.logs.read(table.id, first, min(last or table.seq, table.seq))]

    def create(self, game: str, make: Callable[[datetime, Transaction], Table]) -> Table:
        """Store the table that `make` gives, unless a game with this id exists already."""
        return self._commit(game, lambda before, now, transaction: before or make(now, transaction))

    def create_along(self, transaction: Transaction, table: Table) -> None:
        """Store a new table in another commit, so that both happen or neither does."""
        transaction.append_log(table.id, secrets.token_hex(8), 1, table.unsaved)
        write_effects(transaction, None, table)

    def find_safely_stored(self, game: str) -> Table | None:
        """Find a game and wait for the replicas, since the request that made it may have failed for want of one."""
        return self.find(game) and self.change(game, lambda draft: None)

    def change(self, game: str, decide: Decision) -> Table:
        """Commit what `decide` records on its own copy of the table. `decide` runs again after a conflict."""

        def draft(before: Table | None, now: datetime, transaction: Transaction) -> Table:
            if before is None:
                raise no_such_game(game)
            after = before.copy()
            decide(Draft(after, now, transaction))
            return after

        return self._commit(game, draft)

    def _commit(self, game: str, draft: Drafting) -> Table:
        for _ in range(ATTEMPTS):
            commit, after = secrets.token_hex(8), None
            try:
                with self.store.transaction() as transaction:
                    before = self.find_in(transaction, game)
                    after = draft(before, datetime.now(UTC), transaction)
                    if after.unsaved:
                        transaction.append_log(game, commit, after.unsaved[0]["seq"], after.unsaved)
                        write_effects(transaction, before, after)
                    transaction.execute()
            except Conflict:
                # A lost reply looks like a conflict, though the write went through.
                if not (after and after.unsaved and self.store.transact(partial(_holds, game, after.seq, commit))):
                    continue
            assert after
            if after.unsaved:
                after.unsaved = []
                self._remember(Loaded(after, commit))
            return after
        raise Refusal("unavailable", f"Game {game} is changing too fast to take this request. Send it again.")

    def _find(self, game: str, read: Callable[[str, int], list[Record]]) -> Table | None:
        if (known := self._cache.get(game)) and (loaded := self._catch_up(known, read(game, known.table.seq))):
            return loaded.table
        records = read(game, 1) if is_id(game) else []
        if not records:
            return None
        return self._remember(Loaded(Table.from_log(record.entry for record in records), last_commit(records))).table

    def _catch_up(self, known: Loaded, records: list[Record]) -> Loaded | None:
        """Apply the new records, or return None if the log no longer holds the last one that was known."""
        if not (records and known.ends_with(records[0])):
            return None
        if len(records) == 1:
            return self._remember(known)
        table = known.table.copy()
        for record in records[1:]:
            table.apply(record.entry)
        return self._remember(Loaded(table, last_commit(records)))

    def _remember(self, loaded: Loaded) -> Loaded:
        self._cache.pop(loaded.table.id, None)
        self._cache[loaded.table.id] = loaded
        if len(self._cache) > self._most_cached:
            self._cache.popitem(last=False)
        return loaded
