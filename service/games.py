"""Loading games, and the one path by which the API and the workers change them."""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

import orjson

from engine.refusal import Refusal
from engine.table.replay import HEAD_VERSION, head
from engine.table.table import Entry, Table
from engine.table.view import Json, summary
from service.effects import write_effects
from service.ids import is_id
from service.store.logs import Record, pack_log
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
Drafting = Callable[[Table | None, datetime, Transaction], Table]


class Loaded(NamedTuple):
    table: Table
    commit: str  # of its last entry

    def ends_with(self, record: Record) -> bool:
        """After a failover or a restore, its seq can be another entry's. In a packed log, the time tells."""
        return record.commit == self.commit if record.commit else record.entry["at"] == self.table.updated_at


class Stored(NamedTuple):
    """A game that is over, with no need to follow its log."""

    head: Json
    entries: bytes  # as JSON


def packed_game(table: Table, entries: Sequence[Entry], commit: str) -> bytes:
    return pack_log({"commit": commit, "head_version": HEAD_VERSION, "head": head(table)}, entries)


def no_such_game(game: str) -> Refusal:
    return Refusal("game_not_found", f"There is no game {game!r}.")


def _last_commit(records: list[Record]) -> str:
    assert records[-1].commit
    return records[-1].commit


def _holds(game: str, seq: int, commit: str, transaction: Transaction) -> bool:
    return [record.commit for record in transaction.read_log(game, seq, seq)] == [commit]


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

    def cached(self, game: str) -> Loaded | None:
        return self._cache.get(game)

    def catch_up(self, known: Loaded, records: list[Record]) -> Loaded | None:
        """The records start with the last one known, unless the log is no longer the one that was known."""
        if not (records and known.ends_with(records[0])):
            return None
        if len(records) == 1:
            return self._remember(known)
        table = known.table.copy()
        for record in records[1:]:
            table.apply(record.entry)
        return self._remember(Loaded(table, _last_commit(records)))

    def summaries(self, games: Sequence[str]) -> list[Json]:
        return [
            stored.head["game"] if stored else summary(self.load(game))
            for game, stored in zip(games, self._unpacked(games), strict=True)
        ]

    def stored(self, games: Sequence[str]) -> list[Stored]:
        def follow(game: str) -> Stored:
            table = self.load(game)
            return Stored(head(table), orjson.dumps(self.entries(table)))

        return [stored or follow(game) for game, stored in zip(games, self._unpacked(games), strict=True)]

    def pack(self, game: str) -> None:
        def swap(transaction: Transaction) -> None:
            records = transaction.read_log(game)
            entries = [record.entry for record in records]
            if (table := Table.from_log(entries)).is_over:
                transaction.pack_log(game, packed_game(table, entries, _last_commit(records)))
            transaction.complete("pack", game)

        self.store.transact(swap)

    def entries(self, table: Table, first: int = 1, last: int | None = None) -> list[Entry]:
        """No further than the table has got, since what is secret in them depends on its status."""
        return [record.entry for record in self.store.logs.read(table.id, first, min(last or table.seq, table.seq))]

    def create(self, game: str, make: Callable[[datetime, Transaction], Table]) -> Table:
        """The game with this id, which `make` gives unless it exists already."""
        return self._commit(game, lambda before, now, transaction: before or make(now, transaction))

    def find_safely_stored(self, game: str) -> Table | None:
        """For a retry that finds its game made. The first try may have failed for want of a replica."""
        return self.find(game) and self.change(game, lambda draft: None)

    def change(self, game: str, decide: Decision, just_read: Loaded | None = None) -> Table:
        """`decide` works on a table of its own, or raises. It runs again after a conflict.

        `just_read` saves a round trip. It must be no older than the request, since a refusal is not checked again.
        """

        def draft(before: Table | None, now: datetime, transaction: Transaction) -> Table:
            if before is None:
                raise no_such_game(game)
            after = before.copy()
            decide(Draft(after, now, transaction))
            return after

        return self._commit(game, draft, just_read)

    def _commit(self, game: str, draft: Drafting, just_read: Loaded | None = None) -> Table:
        for _ in range(ATTEMPTS):
            commit, after = secrets.token_hex(8), None
            try:
                with self.store.transaction() as transaction:
                    if just_read:
                        transaction.expect_log(game, just_read.commit)
                    before = just_read.table if just_read else self._find(game, transaction.read_log)
                    after = draft(before, datetime.now(UTC), transaction)
                    if after.unsaved:
                        transaction.append_log(game, commit, after.unsaved)
                        write_effects(transaction, before, after)
                    transaction.execute()
            except Conflict:
                just_read = None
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
        if (known := self.cached(game)) and (loaded := self.catch_up(known, read(game, known.table.seq))):
            return loaded.table
        records = read(game, 1) if is_id(game) else []
        if not records:
            return None
        return self._remember(Loaded(Table.from_log(record.entry for record in records), _last_commit(records))).table

    def _unpacked(self, games: Sequence[str]) -> list[Stored | None]:
        """None for a game that is not packed, or whose head is another version's."""
        return [
            Stored(packed.about["head"], packed.entries)
            if packed and packed.about["head_version"] == HEAD_VERSION
            else None
            for packed in self.store.logs.read_packed(games)
        ]

    def _remember(self, loaded: Loaded) -> Loaded:
        self._cache.pop(loaded.table.id, None)
        self._cache[loaded.table.id] = loaded
        if len(self._cache) > CACHED_GAMES:
            self._cache.popitem(last=False)
        return loaded
