"""Reading JSON values, lists and indexes, and opening transactions to change them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from typing import Any, TypeVar

from service.settings import Settings
from service.store.connection import Connection, StoreError
from service.store.due import DueSet
from service.store.health import Health
from service.store.heartbeats import Heartbeats
from service.store.hints import Hints
from service.store.leases import Leases
from service.store.logs import Logs
from service.store.queues import Queues
from service.store.rates import Rates
from service.store.totals import Totals
from service.store.transaction import Conflict, Transaction, parse_all

ATTEMPTS = 50
SCAN_BATCH = 100
T = TypeVar("T")


class Store:
    def __init__(self, settings: Settings) -> None:
        self.connection = connection = Connection(settings)
        self.redis, self.key, self.replicas = connection.redis, connection.key, settings.redis_replicas
        self.logs, self.due, self.queues = Logs(self.redis, self.key), DueSet(connection), Queues(connection)
        self.rates, self.leases, self.totals = Rates(connection), Leases(connection), Totals(connection)
        self.hints, self.heartbeats, self.health = Hints(connection), Heartbeats(connection), Health(connection)

    def get(self, key: str) -> Any:
        return self.get_all([key])[0]

    def get_all(self, keys: Sequence[str]) -> list[Any]:
        """Return the values, with None for each that is missing."""
        return parse_all(self.redis.mget([self.key(key) for key in keys])) if keys else []

    def items(self, key: str, start: int = 0, count: int | None = None) -> list[Any]:
        """Return the items of a list."""
        return parse_all(self.redis.lrange(self.key(key), start, -1 if count is None else start + count - 1))

    def ranked(self, index: str, start: int = 0, count: int | None = None) -> list[tuple[str, float]]:
        """Return an index's members and scores, lowest score first."""
        rows = self.redis.zrange(self.key(index), start, -1 if count is None else start + count - 1, withscores=True)
        return [(member.decode(), score) for member, score in rows]

    def descending(self, index: str, below: str | None = None) -> Iterator[str]:
        """Yield the members of an index whose scores are all equal, in reverse alphabetical order."""
        while True:
            batch = self.redis.zrevrangebylex(self.key(index), f"({below}" if below else "+", "-", 0, SCAN_BATCH)
            for member in batch:
                below = member.decode()
                yield member.decode()
            if len(batch) < SCAN_BATCH:
                return

    def between(self, index: str, least: int, most: int, *, descending: bool) -> Iterator[list[tuple[int, str]]]:
        """Yield batches of score and member, from an index whose scores are whole and all different."""
        while least <= most:
            ends = (most, least) if descending else (least, most)
            rows = self.redis.zrange(
                self.key(index), *ends, desc=descending, byscore=True, offset=0, num=SCAN_BATCH, withscores=True
            )
            if rows:
                yield [(int(score), member.decode()) for member, score in rows]
            if len(rows) < SCAN_BATCH:
                return
            reached = int(rows[-1][1])
            least, most = (least, reached - 1) if descending else (reached + 1, most)

    def sizes(self, indexes: Sequence[str]) -> list[int]:
        return [self.redis.zcard(self.key(index)) for index in indexes]

    def in_all(self, indexes: Sequence[str], members: Sequence[str], and_none_of: Sequence[str] = ()) -> list[bool]:
        scores = [self.redis.zmscore(self.key(index), members) for index in (*indexes, *and_none_of)]
        wanted = [True] * len(indexes) + [False] * len(and_none_of)
        return [[score is not None for score in row] == wanted for _, *row in zip(members, *scores, strict=True)]

    def counts(self, key: str) -> dict[str, int]:
        return {name.decode(): int(count) for name, count in self.redis.hgetall(self.key(key)).items()}

    def some_counts(self, key: str, names: Sequence[str]) -> list[int]:
        return [int(count or 0) for count in self.redis.hmget(self.key(key), names)]

    def scan(self, start: str) -> Iterator[str]:
        """Yield the keys that begin with `start`. A key may come twice."""
        for key in self.redis.scan_iter(f"{self.key(start)}*", 1000):
            yield key.decode().removeprefix(self.connection.prefix)

    def erase(self, start: str) -> None:
        """Delete the keys that begin with `start`. It uses no transaction, since a full Redis refuses those."""
        for key in self.scan(start):
            self.redis.delete(self.key(key))

    def transaction(self) -> closing[Transaction]:
        """Open a transaction. It writes nothing unless `execute` is called."""
        self.queues.learn_redis_version()
        return closing(Transaction(self.connection, self.due, self.queues, self.replicas))

    def transact(self, change: Callable[[Transaction], T]) -> T:
        """Commit `change`. It runs again after a conflict or a lost reply, so it may find its own writes."""
        for _ in range(ATTEMPTS):
            with suppress(Conflict), self.transaction() as transaction:
                result = change(transaction)
                transaction.execute()
                return result
        raise StoreError("too many conflicts")
