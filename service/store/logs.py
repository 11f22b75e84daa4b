"""Each game's log is one stream. A record's id is `<seq>-0`, and it holds the entry and its commit's id."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import orjson
from redis import WatchError

from service.store.connection import Store

Conflict = WatchError
Pipeline = Any


class Record(NamedTuple):
    commit: str
    entry: dict[str, Any]


class Logs:
    def __init__(self, store: Store) -> None:
        self.store = store

    def read(self, game: str, first: int = 1, last: int | None = None, via: Pipeline = None) -> list[Record]:
        redis = self.store.redis if via is None else via
        rows = redis.xrange(self._key(game), f"{first}-0", "+" if last is None else f"{last}-0")
        return [Record(fields[b"commit"].decode(), orjson.loads(fields[b"entry"])) for _, fields in rows]

    @contextmanager
    def guard(self, game: str) -> Iterator[Pipeline]:
        """A transaction that raises `Conflict` if the log changes before it is executed, or its reply is lost."""
        with self.store.redis.pipeline() as pipeline:
            pipeline.watch(self._key(game))
            yield pipeline

    def append(self, pipeline: Pipeline, game: str, commit: str, entries: Sequence[dict[str, Any]]) -> None:
        for entry in entries:
            pipeline.xadd(self._key(game), {"commit": commit, "entry": orjson.dumps(entry)}, id=f"{entry['seq']}-0")

    def note_finished(self, pipeline: Pipeline, game: str) -> None:
        pipeline.xadd(self.store.key("finished"), {"game": game})

    def _key(self, game: str) -> str:
        return self.store.key("log", game)
