"""Guarded reads, then writes that happen all together or not at all."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import orjson
from redis import WatchError

from service.store.connection import Pipeline
from service.store.due import GRACE_SECONDS
from service.store.logs import FINISHED, Record, log_key, pack_key

if TYPE_CHECKING:
    from service.store.store import Store

# Something that was read has changed, or the reply was lost and the writes may have happened.
Conflict = WatchError


def parse_all(values: Sequence[bytes | None]) -> list[Any]:
    return [None if value is None else orjson.loads(value) for value in values]


class Transaction:
    """It holds a connection, so read through it and not around it, or a busy pool could run dry."""

    def __init__(self, store: Store, pipeline: Pipeline) -> None:
        self.store, self.key, self.pipeline = store, store.key, pipeline
        self.writes: list[Callable[[Pipeline], object]] = []

    def get(self, key: str) -> Any:
        return self.get_all([key])[0]

    def get_all(self, keys: Sequence[str]) -> list[Any]:
        return parse_all(self.pipeline.mget(self._watch(*keys))) if keys else []

    def size(self, index: str) -> int:
        """After a guarded read, but not guarded itself: a limit should not make a player's games conflict."""
        return int(self.pipeline.zcard(self.key(index)))

    def last_items(self, key: str, count: int) -> list[Any]:
        return parse_all(self.pipeline.lrange(*self._watch(key), -count, -1))

    def read_log(self, game: str, first: int = 1) -> list[Record]:
        self._watch(log_key(game))
        return self.store.logs.read(game, first, via=self.pipeline)

    def is_packed(self, game: str) -> bool:
        return bool(self.pipeline.exists(*self._watch(pack_key(game))))

    def last_finished(self) -> int:
        self._watch(FINISHED)
        return self.store.logs.last_finished(self.pipeline)

    def put(self, key: str, value: Any, seconds: int | None = None) -> None:
        self.writes.append(lambda pipeline: pipeline.set(self.key(key), orjson.dumps(value), ex=seconds))

    def delete(self, *keys: str) -> None:
        if keys:
            self.writes.append(lambda pipeline: pipeline.delete(*map(self.key, keys)))

    def push(self, key: str, value: Any, keep: int | None = None) -> None:
        """Append to a list, keeping only its last items if told to."""
        self.writes.append(lambda pipeline: pipeline.rpush(self.key(key), orjson.dumps(value)))
        if keep:
            self.writes.append(lambda pipeline: pipeline.ltrim(self.key(key), -keep, -1))

    def add(self, key: str, counts: Mapping[str, int]) -> None:
        self.writes.append(lambda pipeline: [pipeline.hincrby(self.key(key), *count) for count in counts.items()])

    def rank(self, index: str, member: str, score: float) -> None:
        self.writes.append(lambda pipeline: pipeline.zadd(self.key(index), {member: score}))

    def unrank(self, index: str, member: str) -> None:
        self.writes.append(lambda pipeline: pipeline.zrem(self.key(index), member))

    def append_log(self, game: str, commit: str, entries: Sequence[dict[str, Any]]) -> None:
        self.writes.append(lambda pipeline: self.store.logs.append(pipeline, game, commit, entries))

    def pack_log(self, game: str, value: bytes) -> None:
        self.writes.append(lambda pipeline: self.store.logs.replace_with_pack(pipeline, game, value))

    def note_finished(self, game: str, position: int) -> None:
        self.writes.append(lambda pipeline: self.store.logs.note_finished(pipeline, game, position))

    def schedule(self, kind: str, id: str, at: float | None = None) -> None:
        """Work to be done at a time, or else at once."""
        due = time.time() + GRACE_SECONDS if at is None else at
        self.writes.append(lambda pipeline: self.store.due.add(pipeline, kind, id, due))
        if at is None:
            self.writes.append(lambda pipeline: self.store.queues.enqueue(kind, id, pipeline))

    def complete(self, kind: str, id: str) -> None:
        self.writes.append(lambda pipeline: self.store.due.remove(pipeline, kind, id))

    def hint(self, topic: str) -> None:
        self.writes.append(lambda pipeline: self.store.hints.publish(pipeline, topic))

    def execute(self) -> None:
        if self.writes:
            self.pipeline.multi()
            for write in self.writes:
                write(self.pipeline)
            self.pipeline.execute()

    def _watch(self, *keys: str) -> list[str]:
        prefixed = [self.key(key) for key in keys]
        self.pipeline.watch(*prefixed)
        return prefixed
