"""Each game's log is one stream. A record's id is `<seq>-0`, and it holds the entry and its commit's id."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import orjson

from service.store.connection import Connection, Pipeline


class Record(NamedTuple):
    commit: str
    entry: dict[str, Any]


def log_key(game: str) -> str:
    return f"log:{game}"


class Logs:
    def __init__(self, connection: Connection) -> None:
        self.redis, self.key = connection.redis, connection.key

    def read(self, game: str, first: int = 1, last: int | None = None, via: Pipeline = None) -> list[Record]:
        redis = self.redis if via is None else via
        rows = redis.xrange(self.key(log_key(game)), f"{first}-0", "+" if last is None else f"{last}-0")
        return [Record(fields[b"commit"].decode(), orjson.loads(fields[b"entry"])) for _, fields in rows]

    def append(self, pipeline: Pipeline, game: str, commit: str, entries: Sequence[dict[str, Any]]) -> None:
        for entry in entries:
            record = {"commit": commit, "entry": orjson.dumps(entry)}
            pipeline.xadd(self.key(log_key(game)), record, id=f"{entry['seq']}-0")

    def note_finished(self, pipeline: Pipeline, game: str) -> None:
        pipeline.xadd(self.key("finished"), {"game": game})

    def finished_after(self, cursor: str | None, count: int) -> list[tuple[str, str]]:
        """Each game's cursor and id, in the order in which they ended."""
        rows = self.redis.xrange(self.key("finished"), f"({cursor}" if cursor else "-", "+", count)
        return [(cursor.decode(), fields[b"game"].decode()) for cursor, fields in rows]
