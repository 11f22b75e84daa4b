"""Guarded reads, then writes that happen all together or not at all."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import orjson
from redis import ResponseError, WatchError

from service.store.connection import Connection, StoreError
from service.store.due import GRACE_SECONDS, DueSet, Work
from service.store.hints import CHANNEL
from service.store.logs import FINISHED, Logs, Record, log_key, pack_key
from service.store.queues import Queues

REPLICA_WAIT_MS = 1000
RECEIPT_SECONDS = 60
# Something that was read has changed, or a reply was lost and the writes may have happened.
Conflict = WatchError


def parse_all(values: Sequence[bytes | None]) -> list[Any]:
    return [None if value is None else orjson.loads(value) for value in values]


class Transaction:
    """A redis-py pipeline that watches whatever it reads, and keeps its writes back until `execute`.

    It holds a connection. So read through it and not around it, or a busy pool could run dry.
    """

    def __init__(self, connection: Connection, due: DueSet, queues: Queues, replicas: int) -> None:
        self.key, self._redis, self._pipeline = connection.key, connection.redis, connection.redis.pipeline()
        self._logs, self._due, self._queues = Logs(self._pipeline, self.key), due, queues
        self._replicas = replicas
        self._writes: list[Callable[[], object]] = []

    def get(self, key: str) -> Any:
        return self.get_all([key])[0]

    def get_all(self, keys: Sequence[str]) -> list[Any]:
        return parse_all(self._pipeline.mget(self._watch(*keys))) if keys else []

    def size(self, index: str) -> int:
        """Count an index without guarding it, since a limit should not make a player's games conflict."""
        self._begin()
        return int(self._pipeline.zcard(self.key(index)))

    def lowest(self, index: str, count: int) -> list[str]:
        """Return the members of an index that have the lowest scores."""
        return [member.decode() for member in self._pipeline.zrange(*self._watch(index), 0, count - 1)]

    def is_due(self, kind: str, id: str) -> bool:
        """Tell whether some work is unfinished, without guarding that, since the due set changes all the time."""
        self._begin()
        return self._due.has(self._pipeline, Work(kind, id))

    def items(self, key: str, start: int = 0) -> list[Any]:
        return parse_all(self._pipeline.lrange(*self._watch(key), start, -1))

    def last_items(self, key: str, count: int) -> list[Any]:
        return parse_all(self._pipeline.lrange(*self._watch(key), -count, -1))

    def read_log(self, game: str, first: int = 1, last: int | None = None) -> list[Record]:
        self._watch(log_key(game))
        return self._logs.read(game, first, last)

    def packed_value(self, game: str) -> bytes | None:
        value: bytes | None = self._pipeline.get(*self._watch(pack_key(game)))
        return value

    def last_finished(self) -> int:
        self._watch(FINISHED)
        return self._logs.last_finished()

    def put(self, key: str, value: Any, seconds: int | None = None) -> None:
        self._write(self._pipeline.set, self.key(key), orjson.dumps(value), seconds)

    def put_if_absent(self, key: str, value: Any) -> None:
        self._write(partial(self._pipeline.set, nx=True), self.key(key), orjson.dumps(value))

    def delete(self, *keys: str) -> None:
        if keys:
            self._write(self._pipeline.delete, *map(self.key, keys))

    def push(self, key: str, value: Any, keep: int | None = None) -> None:
        """Append to a list, and keep only its last items if told to."""
        self._write(self._pipeline.rpush, self.key(key), orjson.dumps(value))
        if keep:
            self._write(self._pipeline.ltrim, self.key(key), -keep, -1)

    def add(self, key: str, counts: Mapping[str, int]) -> None:
        for name, count in counts.items():
            self._write(self._pipeline.hincrby, self.key(key), name, int(count))

    def rank(self, index: str, member: str, score: float) -> None:
        self._write(self._pipeline.zadd, self.key(index), {member: score})

    def unrank(self, index: str, member: str) -> None:
        self._write(self._pipeline.zrem, self.key(index), member)

    def append_log(self, game: str, commit: str, first: int, entries: Sequence[dict[str, Any]]) -> None:
        for seq, entry in enumerate(entries, first):
            # As text, since each result of orjson holds 4 KB however short it is, and an import has thousands.
            record = {"commit": commit, "entry": orjson.dumps(entry).decode()}
            self._write(self._pipeline.xadd, self.key(log_key(game)), record, f"{seq}-0")

    def pack_log(self, game: str, value: bytes) -> None:
        self._write(self._pipeline.set, self.key(pack_key(game)), value)
        self.delete(log_key(game))

    def delete_log(self, game: str) -> None:
        self.delete(log_key(game), pack_key(game))

    def note_finished(self, game: str, position: int) -> None:
        self._write(self._pipeline.xadd, self.key(FINISHED), {"game": game}, f"{position}-0")

    def schedule(self, kind: str, id: str, at: float | None = None, account: str | None = None) -> None:
        """Ask for work to be done at a time, or else at once. A game's step names the account whose share it takes."""
        self._write(self._due.add, self._pipeline, Work(kind, id), time.time() + GRACE_SECONDS if at is None else at)
        if at is None:
            self._write(self._queues.enqueue, self._pipeline, Work(kind, id), account)

    def complete(self, kind: str, id: str) -> None:
        self._write(self._due.remove, self._pipeline, Work(kind, id))

    def hint(self, topic: str) -> None:
        self._write(self._pipeline.publish, self.key(CHANNEL), topic)

    def execute(self) -> None:
        if self._replicas:
            # Even with nothing else to write: a retry that finds its work done must wait for the replicas too.
            receipt = f"receipt:{secrets.token_hex(8)}"
            self.put(receipt, True, RECEIPT_SECONDS)
            self._send_writes()
            self._wait_for_replicas(receipt)
        elif self._writes:
            self._send_writes()

    def close(self) -> None:
        try:
            self._pipeline.reset()
        except StoreError:
            # UNWATCH timed out, which cut the connection. The pipeline has yet to give that back to the pool.
            self._pipeline.watching = False
            self._pipeline.reset()

    def _begin(self) -> None:
        """Watch some key. Only then does a pipeline answer at once, and report a lost reply as a conflict."""
        if not self._pipeline.watching:
            self._watch("nothing")

    def _watch(self, *keys: str) -> list[str]:
        prefixed = [self.key(key) for key in keys]
        self._pipeline.watch(*prefixed)
        return prefixed

    def _write(self, command: Callable[..., object], *arguments: Any) -> None:
        self._writes.append(partial(command, *arguments))

    def _send_writes(self) -> None:
        self._begin()
        self._pipeline.multi()
        for write in self._writes:
            write()
        try:
            self._pipeline.execute()
        except ResponseError as error:
            # redis-py quotes the command that failed, which may hold a secret.
            raise StoreError(str(error).rpartition("caused error: ")[2]) from None

    def _wait_for_replicas(self, receipt: str) -> None:
        """Wait until the replicas have our writes."""
        # WAIT covers only its own connection's last write. Taking the receipt is such a write, and follows ours.
        with self._redis.pipeline(transaction=False) as pipeline:
            found, confirmed = pipeline.getdel(self.key(receipt)).wait(self._replicas, REPLICA_WAIT_MS).execute()
        if not found:
            raise StoreError("a failover lost a write")
        if confirmed < self._replicas:
            raise StoreError(f"only {confirmed} of {self._replicas} replicas confirmed a write")
