"""Packing a game that is over, and reading many games at once, without following the logs of those that are packed."""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import orjson

from engine.pauses import pause
from engine.table.replay import HEAD_VERSION, head
from engine.table.table import Entry, Table
from engine.table.versions import without_server_notes
from engine.table.view import Json, summary
from service import keys
from service.games.commits import Games
from service.games.unreadable import passing_over
from service.store.logs import last_commit, pack_log, unpack_log
from service.store.store import Store
from service.store.transaction import Transaction

T = TypeVar("T")


class Stored(NamedTuple):
    """A game that is over, in a form that can be served without applying its log."""

    head: Json
    entries: bytes  # as JSON

    def replay_entries(self) -> str:
        """Return the JSON of the entries as a replay has them. Only the first is parsed, which keeps exports fast."""
        items = self.entries.decode().removeprefix("[")
        created, end = json.JSONDecoder().raw_decode(items)
        return orjson.dumps(without_server_notes([created])).decode().removesuffix("]") + items[end:]


def packed_game(table: Table, entries: Sequence[Entry], commit: str) -> bytes:
    return pack_log({"commit": commit, "head_version": HEAD_VERSION, "head": head(table)}, entries)


def is_current(packed: bytes | None) -> bool:
    """Tell whether the game is packed, with a head that this version can use as it is."""
    return packed is not None and bool(unpack_log(packed).about["head_version"] == HEAD_VERSION)


def pack(games: Games, game: str) -> None:
    def swap(transaction: Transaction) -> None:
        records = transaction.read_log(game)
        entries = [record.entry for record in records]
        # An import may have been deleted.
        if entries and (table := Table.from_log(entries)).is_over:
            transaction.pack_log(game, packed_game(table, entries, last_commit(records)))
        transaction.complete("pack", game)

    games.store.transact(swap)


def summaries(games: Games, ids: Sequence[str]) -> dict[str, Json]:
    return _read(games, ids, lambda stored: stored.head["game"], summary, even_if_later=True)


def heads(games: Games, ids: Sequence[str]) -> dict[str, Json]:
    return _read(games, ids, lambda stored: stored.head, head, even_if_later=True)


def stored(games: Games, ids: Sequence[str]) -> dict[str, Stored]:
    """Read games that are over. A later version's game raises an error, or a paging client would never get it."""

    def follow(table: Table) -> Stored:
        return Stored(head(table), orjson.dumps(games.entries(table)))

    return _read(games, ids, lambda stored: stored, follow, even_if_later=False)


def was_deleted(store: Store, game: str) -> bool:
    """Tell a deleted import from a game whose log is lost."""
    return bool(store.get(keys.importers(game)) == {})


def load_unless_deleted(games: Games, game: str) -> Table | None:
    return games.find(game) or (None if was_deleted(games.store, game) else games.load(game))


def _read(
    games: Games,
    ids: Sequence[str],
    of_stored: Callable[[Stored], T],
    of_table: Callable[[Table], T],
    *,
    even_if_later: bool,
) -> dict[str, T]:
    """Return the games by id, without any that is damaged. A head from another version is worked out again."""
    found = {}
    for game, value in zip(ids, games.store.logs.packed_values(ids), strict=True):
        pause()
        with passing_over(game, even_if_later=even_if_later):
            if value and (packed := unpack_log(value)).about["head_version"] == HEAD_VERSION:
                found[game] = of_stored(Stored(packed.about["head"], packed.entries))
            elif table := load_unless_deleted(games, game):
                found[game] = of_table(table)
    return found
