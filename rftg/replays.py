"""Load a replay, and step through it."""

import gzip
import zlib
from collections.abc import Iterator
from os import PathLike
from typing import Any, NamedTuple

import orjson

from engine.proof.reading import MAX_REPLAY_BYTES, parse_replay
from engine.proof.verify import verify
from engine.table.table import Table
from rftg.game import Game
from rftg.shapes import Move

GZIP_MAGIC = b"\x1f\x8b"


class Step(NamedTuple):
    game: Game  # as it stood before the move
    seat: int
    move: Move


class Replay:
    """A game that is over, from a replay's file or dict. Loading verifies it, and raises `ValueError` if that fails.

    Iterating gives `(game, seat, move)` for each decision. Every such game is a copy, and can be played on.
    """

    def __init__(self, source: str | PathLike[str] | dict[str, Any]) -> None:
        if not isinstance(source, (str, PathLike, dict)):
            raise ValueError(f"A replay is a dict or the name of a file, not of type {type(source).__name__}.")
        data = orjson.dumps(source) if isinstance(source, dict) else _read(source)
        table, names = verify(parse_replay(data))
        self._entries = table.unsaved
        self._names = names | (table.imported["names"] if table.imported else {})
        self._end = table
        # A fork's log holds its parent's play first, and verifies only with the entry that ends that.
        self._own_from = max((entry["seq"] for entry in self._entries if entry["type"] == "forked"), default=0)

    def __iter__(self) -> Iterator[Step]:
        table = Table(self._entries[0])
        for entry in self._entries[1:]:
            if entry["type"] == "move" and entry["by"] != "rules":
                made = entry["move"]
                move: Move = {"prompt": made["prompt"], "option": made["option"], "pick": list(made["pick"])}
                if earlier := table.answers.get((entry["seat"], made["prompt"])):
                    move["replaces"] = earlier.seq
                yield Step(self._game_at(table), entry["seat"], move)
            table.apply(entry)

    @property
    def end(self) -> Game:
        """The game as it ended."""
        return self._game_at(self._end)

    def _game_at(self, position: Table) -> Game:
        table = position.copy()
        table.unsaved = self._entries[: table.seq]
        return Game._at(table, self._names, has_history=table.seq >= self._own_from)  # noqa: SLF001


def _read(path: str | PathLike[str]) -> bytes:
    """Read a file, gzipped or not, up to just beyond the limit of a replay."""
    with open(path, "rb") as file:
        try:
            return (gzip.open(file) if file.peek(2).startswith(GZIP_MAGIC) else file).read(MAX_REPLAY_BYTES + 1)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise ValueError(f"The gzip data of {path} is damaged or cut short ({error}).") from error
