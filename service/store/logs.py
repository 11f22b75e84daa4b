"""Games' logs, and the order in which games finished.

While a game lasts, its log is a stream whose record `<seq>-0` holds an entry and its commit's id. Afterwards it is one
packed value: a line about the game, and a line of its entries.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import orjson

from service.store.connection import Client
from service.store.packing import pack, unpack

FINISHED = "finished"
SCAN_BATCH = 500


class Record(NamedTuple):
    commit: str | None  # a packed log keeps only its last entry's
    entry: dict[str, Any]


class Packed(NamedTuple):
    about: dict[str, Any]  # with the last `commit`
    entries: bytes  # as JSON


def last_commit(records: Sequence[Record]) -> str:
    """Return the id of the latest commit. The records must reach the end of the log."""
    assert records[-1].commit
    return records[-1].commit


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
    def __init__(self, redis: Client, key: Callable[[str], str]) -> None:
        self.redis, self.key = redis, key

    def read(self, game: str, first: int = 1, last: int | None = None) -> list[Record]:
        if rows := self.redis.xrange(self.key(log_key(game)), f"{first}-0", "+" if last is None else f"{last}-0"):
            return [Record(fields[b"commit"].decode(), orjson.loads(fields[b"entry"])) for _, fields in rows]
        # Packing swaps the one for the other at a stroke, so a game is never missed between the two reads.
        value = self.redis.get(self.key(pack_key(game)))
        if value is None:
            return []
        about, json = unpack_log(value)
        entries = orjson.loads(json)
        return [Record(about["commit"] if entry is entries[-1] else None, entry) for entry in entries[first - 1 : last]]

    def packed_values(self, games: Sequence[str]) -> list[bytes | None]:
        return self.redis.mget([self.key(pack_key(game)) for game in games]) if games else []

    def last_finished(self) -> int:
        """Return the position of the latest game to finish, or 0."""
        rows = self.redis.xrevrange(self.key(FINISHED), count=1)
        return _position(rows[0][0]) if rows else 0

    def finished_after(self, position: int, count: int) -> list[tuple[int, str]]:
        """Return each game's position and id, in order."""
        rows = self.redis.xrange(self.key(FINISHED), f"{position + 1}-0", "+", count)
        return [(_position(id), fields[b"game"].decode()) for id, fields in rows]

    def all_finished(self) -> Iterator[tuple[int, str]]:
        position = 0
        while rows := self.finished_after(position, SCAN_BATCH):
            yield from rows
            position = rows[-1][0]


def _position(record_id: bytes) -> int:
    return int(record_id.partition(b"-")[0])
