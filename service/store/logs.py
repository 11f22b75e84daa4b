"""Games' logs, and the order in which games finished.

While a game lasts, its log is a stream whose record `<seq>-0` holds an entry and its commit's id. Afterwards it is one
packed value: a line about the game, and a line of its entries.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol

import orjson

from service.store.connection import Command, Connection, Read
from service.store.packing import pack, unpack

FINISHED = "finished"
SCAN_BATCH = 500


class Sender(Protocol):
    def send(self, *commands: Command) -> list[Any]: ...


class Record(NamedTuple):
    commit: str | None  # a packed log keeps only its last entry's
    entry: dict[str, Any]


class Packed(NamedTuple):
    about: dict[str, Any]  # with the last `commit`
    entries: bytes  # as JSON


def last_commit(records: Sequence[Record]) -> str:
    """Of records that reach the log's end."""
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
    def __init__(self, connection: Connection) -> None:
        self.connection, self.redis, self.key = connection, connection.redis, connection.key

    def read(self, game: str, first: int = 1, last: int | None = None, via: Sender | None = None) -> list[Record]:
        send = (via or self.connection).send
        (rows,) = send(self.reading(game, first, last).command)
        if rows:
            return _records(rows)
        # Packing swaps the one for the other at a stroke, so a game is never missed between the two reads.
        (value,) = send(("GET", self.key(pack_key(game))))
        if value is None:
            return []
        about, json = unpack_log(value)
        entries = orjson.loads(json)
        return [Record(about["commit"] if entry is entries[-1] else None, entry) for entry in entries[first - 1 : last]]

    def reading(self, game: str, first: int, last: int | None = None) -> Read:
        """It finds nothing of a packed game."""
        return Read(("XRANGE", self.key(log_key(game)), f"{first}-0", "+" if last is None else f"{last}-0"), _records)

    def packed_values(self, games: Sequence[str]) -> list[bytes | None]:
        return self.redis.mget([self.key(pack_key(game)) for game in games]) if games else []

    def appending(self, game: str, commit: str, first: int, entries: Sequence[dict[str, Any]]) -> list[Command]:
        key = self.key(log_key(game))
        return [
            ("XADD", key, f"{seq}-0", "commit", commit, "entry", orjson.dumps(entry))
            for seq, entry in enumerate(entries, first)
        ]

    def last_finished(self, via: Sender | None = None) -> int:
        """The position of the latest game to finish, or 0."""
        (rows,) = (via or self.connection).send(("XREVRANGE", self.key(FINISHED), "+", "-", "COUNT", 1))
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


def _records(rows: list[Any]) -> list[Record]:
    return [Record(commit.decode(), orjson.loads(entry)) for _, (_, commit, _, entry) in rows]


def _position(record_id: bytes) -> int:
    return int(record_id.partition(b"-")[0])
