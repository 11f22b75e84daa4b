"""Games' logs, and the order in which games finished.

While a game lasts, its log is a stream whose record `<seq>-0` holds an entry and its commit's id. Afterwards it is one
packed value: a line about the game, and a line of its entries.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import orjson

from service.store.connection import Connection, Pipeline
from service.store.packing import pack, unpack

FINISHED = "finished"
SCAN_BATCH = 500


class Record(NamedTuple):
    commit: str
    entry: dict[str, Any]


class Packed(NamedTuple):
    about: dict[str, Any]  # with the last `commit`
    entries: bytes  # as JSON


def log_key(game: str) -> str:
    return f"log:{game}"


def pack_key(game: str) -> str:
    return f"pack:{game}"


def pack_log(about: dict[str, Any], entries: Sequence[dict[str, Any]]) -> bytes:
    return pack(orjson.dumps(about) + b"\n" + orjson.dumps(entries))


def unpack_log(value: bytes) -> Packed:
    about, _, entries = unpack(value).partition(b"\n")
    return Packed(orjson.loads(about), entries)


class Logs:
    def __init__(self, connection: Connection) -> None:
        self.redis, self.key = connection.redis, connection.key

    def read(self, game: str, first: int = 1, last: int | None = None, via: Pipeline = None) -> list[Record]:
        redis = self.redis if via is None else via
        if rows := redis.xrange(self.key(log_key(game)), f"{first}-0", "+" if last is None else f"{last}-0"):
            return [Record(fields[b"commit"].decode(), orjson.loads(fields[b"entry"])) for _, fields in rows]
        # Packing swaps the one for the other at a stroke, so a game is never missed between the two reads.
        if (value := redis.get(self.key(pack_key(game)))) is None:
            return []
        packed = unpack_log(value)
        return [Record(packed.about["commit"], entry) for entry in orjson.loads(packed.entries)[first - 1 : last]]

    def read_packed(self, games: Sequence[str]) -> list[Packed | None]:
        values = self.redis.mget([self.key(pack_key(game)) for game in games]) if games else []
        return [unpack_log(value) if value else None for value in values]

    def append(self, pipeline: Pipeline, game: str, commit: str, entries: Sequence[dict[str, Any]]) -> None:
        for entry in entries:
            record = {"commit": commit, "entry": orjson.dumps(entry)}
            pipeline.xadd(self.key(log_key(game)), record, id=f"{entry['seq']}-0")

    def replace_with_pack(self, pipeline: Pipeline, game: str, value: bytes) -> None:
        pipeline.set(self.key(pack_key(game)), value)
        pipeline.delete(self.key(log_key(game)))

    def note_finished(self, pipeline: Pipeline, game: str, position: int) -> None:
        pipeline.xadd(self.key(FINISHED), {"game": game}, id=f"{position}-0")

    def last_finished(self, via: Pipeline = None) -> int:
        """The position of the latest game to finish, or 0."""
        rows = (self.redis if via is None else via).xrevrange(self.key(FINISHED), count=1)
        return _position(rows[0][0]) if rows else 0

    def finished_after(self, position: int, count: int) -> list[tuple[int, str]]:
        """Each game's position and id, in order."""
        rows = self.redis.xrange(self.key(FINISHED), f"{position + 1}-0", "+", count)
        return [(_position(id), fields[b"game"].decode()) for id, fields in rows]

    def all_finished(self) -> Iterator[tuple[int, str]]:
        position = 0
        while rows := self.finished_after(position, SCAN_BATCH):
            yield from rows
            position = rows[-1][0]


def _position(record_id: bytes) -> int:
    return int(record_id.partition(b"-")[0])
