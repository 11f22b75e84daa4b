"""Guarded reads, then writes that happen all together or not at all."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import orjson
import redis

from service.store.connection import Command, Line, StoreError
from service.store.due import GRACE_SECONDS
from service.store.logs import FINISHED, Record, log_key, pack_key

if TYPE_CHECKING:
    from service.store.store import Store

REPLICA_WAIT_MS = 1000
# After the commit's id come the writes, each as its length and its words.
_IF_LOG_ENDS_WITH = """#!lua
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if not last or last[2][2] ~= ARGV[1] then return false end
local at = 2
while ARGV[at] do
    local to = at + ARGV[at]
    redis.call(unpack(ARGV, at + 1, to))
    at = to + 1
end
return 1
"""


class Conflict(StoreError):
    """Something that was read has changed, or the reply was lost and the writes may have happened."""


def parse_all(values: Sequence[bytes | None]) -> list[Any]:
    return [None if value is None else orjson.loads(value) for value in values]


class Transaction:
    """It holds a connection, so read through it and not around it, or a busy pool could run dry."""

    def __init__(self, store: Store, line: Line) -> None:
        self.store, self.key, self.line = store, store.key, line
        self.writes: list[Command] = []
        # These go with the next round trip. The first drops the guards of a transaction that ended with no write.
        self._guards: list[Command] = [("UNWATCH",)]
        self._expected: tuple[str, str] | None = None

    def send(self, *commands: Command) -> list[Any]:
        guards, self._guards = self._guards, []
        return self.line.send(*guards, *commands)[len(guards) :]

    def get(self, key: str) -> Any:
        return self.get_all([key])[0]

    def get_all(self, keys: Sequence[str]) -> list[Any]:
        return parse_all(self.send(("MGET", *self._watch(*keys)))[0]) if keys else []

    def size(self, index: str) -> int:
        """Not guarded: a limit should not make a player's games conflict."""
        return int(self.send(("ZCARD", self.key(index)))[0])

    def last_items(self, key: str, count: int) -> list[Any]:
        return parse_all(self.send(("LRANGE", *self._watch(key), -count, -1))[0])

    def read_log(self, game: str, first: int = 1, last: int | None = None) -> list[Record]:
        self._watch(log_key(game))
        return self.store.logs.read(game, first, last, via=self)

    def expect_log(self, game: str, commit: str) -> None:
        """Guard a running game's log that was read before the transaction began, and ended with this commit."""
        self._expected = self.key(log_key(game)), commit

    def packed_value(self, game: str) -> bytes | None:
        value: bytes | None = self.send(("GET", *self._watch(pack_key(game))))[0]
        return value

    def last_finished(self) -> int:
        self._watch(FINISHED)
        return self.store.logs.last_finished(via=self)

    def put(self, key: str, value: Any, seconds: int | None = None) -> None:
        self.writes.append(("SET", self.key(key), orjson.dumps(value), *(("EX", seconds) if seconds else ())))

    def delete(self, *keys: str) -> None:
        if keys:
            self.writes.append(("DEL", *map(self.key, keys)))

    def push(self, key: str, value: Any, keep: int | None = None) -> None:
        """Append to a list, keeping only its last items if told to."""
        self.writes.append(("RPUSH", self.key(key), orjson.dumps(value)))
        if keep:
            self.writes.append(("LTRIM", self.key(key), -keep, -1))

    def add(self, key: str, counts: Mapping[str, int]) -> None:
        self.writes += [("HINCRBY", self.key(key), name, int(count)) for name, count in counts.items()]

    def rank(self, index: str, member: str, score: float) -> None:
        self.writes.append(("ZADD", self.key(index), score, member))

    def unrank(self, index: str, member: str) -> None:
        self.writes.append(("ZREM", self.key(index), member))

    def append_log(self, game: str, commit: str, first: int, entries: Sequence[dict[str, Any]]) -> None:
        self.writes += self.store.logs.appending(game, commit, first, entries)

    def pack_log(self, game: str, value: bytes) -> None:
        self.writes += [("SET", self.key(pack_key(game)), value), ("DEL", self.key(log_key(game)))]

    def note_finished(self, game: str, position: int) -> None:
        self.writes.append(("XADD", self.key(FINISHED), f"{position}-0", "game", game))

    def schedule(self, kind: str, id: str, at: float | None = None) -> None:
        """Work to be done at a time, or else at once."""
        self.writes += self.store.due.adding(kind, id, time.time() + GRACE_SECONDS if at is None else at)
        if at is None:
            self.writes += self.store.queues.enqueueing(kind, id)

    def complete(self, kind: str, id: str) -> None:
        self.writes += [*self.store.due.removing(kind, id), self.store.queues.dropping(kind, id)]

    def hint(self, topic: str) -> None:
        self.writes.append(("PUBLISH", self.store.hints.channel, topic))

    def execute(self) -> None:
        replicas = self.store.replicas
        # WAIT covers only this connection's writes, and a retry that finds its work done has none but this.
        waiting = [("PUBLISH", self.store.hints.channel, ""), ("WAIT", replicas, REPLICA_WAIT_MS)] if replicas else []
        # Such a retry is guarded too, since a failover may have lost what it found.
        writing = [("MULTI",), *self._guarded_writes(), ("EXEC",)] if self.writes or waiting else []
        if not writing:
            return
        try:
            replies = self.send(*writing, *waiting)
        except redis.ConnectionError as error:
            raise Conflict from error
        done = replies[len(writing) - 1]
        if done is None or (self._expected and done == [None]):
            raise Conflict
        for reply in done:
            if isinstance(reply, StoreError):
                raise reply
        if waiting and replies[-1] < replicas:
            raise StoreError(f"only {replies[-1]} of {replicas} replicas confirmed a write")

    def _guarded_writes(self) -> list[Command]:
        if self._expected is None:
            return self.writes
        words = ["EVAL", _IF_LOG_ENDS_WITH, 1, *self._expected]
        for write in self.writes:
            words += len(write), *write
        return [tuple(words)]

    def _watch(self, *keys: str) -> list[str]:
        prefixed = [self.key(key) for key in keys]
        self._guards.append(("WATCH", *prefixed))
        return prefixed
