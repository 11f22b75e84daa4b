"""Export and import a whole server as lines of JSON. The lines leave out whatever `reindex` can make again."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from typing import Any

import orjson

from engine.refusal import Refusal
from engine.table.replay import head
from engine.table.table import Table
from service import keys
from service.archive import filing
from service.archive.packs import packed_game, was_deleted
from service.games.indexes import game_at
from service.games.listing import STATUSES
from service.games.unreadable import Unreadable
from service.operations.reindexing import Progress, game_ids
from service.operations.tournament_reindexing import tournament_ids
from service.service import Service
from service.store.connection import StoreError
from service.store.store import Store
from service.store.transaction import Transaction

EXPORT_FORMAT, EXPORT_VERSION = "rftg-export", 1
Line = dict[str, Any]
# How the keys begin that an import and its reindex write.
_IMPORTED = (
    *(*keys.VALUES, *keys.LISTS, *keys.INDEXES, "log:", "pack:", "finished", "due", "name:", "look:", "token:"),
    *("backlog:", "line:", "rating:", "career", "cards", keys.LEADERBOARD, keys.TALLY_CURSOR, keys.UNCOUNTED),
    *(keys.tournament(""), keys.tournament_summary(""), keys.TOURNAMENT_INDEXES),
)


def export_lines(service: Service, progress: Progress, left_out: Unreadable) -> Iterator[bytes]:
    """Yield the export's lines.

    Tournaments come before games, and games before players. So on a running server, no result lacks its game, and no
    game lacks its players.
    """
    digest = sha256()
    for line in _records(service, progress, left_out):
        data = orjson.dumps(line)
        digest.update(data)
        yield data + b"\n"
    yield orjson.dumps({"type": "end", "sha256": digest.hexdigest()}) + b"\n"


def _records(service: Service, progress: Progress, left_out: Unreadable) -> Iterator[Line]:
    store = service.store
    yield {"format": EXPORT_FORMAT, "version": EXPORT_VERSION}
    yield {"type": "uptime", **store.heartbeats.export()}
    for position, game in store.logs.all_finished():
        yield {"type": "finished", "position": position, "game": game}
    for id in progress(tournament_ids(store), "tournaments"):
        with left_out.noting(f"tournament {id}"):
            yield {"type": "list", "key": keys.tournament(id), "items": store.items(keys.tournament(id))}
    for game in progress(sorted({*_listed_games(store), *game_ids(store)}), "games"):
        with left_out.noting(game):
            if records := store.logs.read(game):
                yield {"type": "game", "id": game, "entries": [record.entry for record in records]}
            elif not was_deleted(store, game):
                raise Refusal("game_not_found", "Its log is gone.")
    for key in progress((key for kind in keys.VALUES for key in store.scan(kind)), "players, hooks and plans"):
        if (value := store.get(key)) is not None:
            yield {"type": "value", "key": key, "value": value}
    for key in (key for kind in keys.LISTS for key in store.scan(kind)):
        yield {"type": "list", "key": key, "items": store.items(key)}


def _listed_games(store: Store) -> Iterator[str]:
    """Yield the games that the lists name, so that the export reports one whose log has gone."""
    for index in (*map(keys.public_games, STATUSES), *store.scan("private:")):
        yield from (game_at(place) for place, _ in store.ranked(index))


def check_export(lines: Iterable[bytes]) -> tuple[int, str]:
    """Check a whole export without storing it. Return its number of lines and its checksum."""
    digest, number, ended = sha256(), 0, False
    for number, text, line in _parsed(lines):
        if number == 1:
            _check_version(line)
        if ended:
            raise Refusal("invalid_export", f"The file goes on after its end, at line {number}.")
        ended = line.get("type") == "end"
        if ended and line.get("sha256") != digest.hexdigest():
            raise Refusal("invalid_export", "The file was changed after it was exported: its checksum is wrong.")
        if not ended:
            digest.update(text.encode())
        if number > 1 and line.get("type") not in ("uptime", "end", *_RESTORERS):
            raise Refusal("invalid_export", f"Line {number} is of a type that this program does not know.")
    if not ended:
        raise Refusal(
            "invalid_export", f"The file is cut short, after line {number}." if number else "The file is empty."
        )
    return number, digest.hexdigest()


def import_lines(service: Service, lines: Iterable[bytes], checksum: str) -> None:
    """Store the lines of a file that `check_export` has passed. This also resumes an import that was killed."""
    store = service.store
    unfinished = store.get(keys.IMPORTING)
    if unfinished not in (None, checksum):
        raise Refusal("not_empty", "This Redis holds part of another export. Finish that import, or empty it.")
    if not unfinished and (game_ids(store) or tournament_ids(store) or any(store.scan(keys.player("")))):
        raise Refusal("not_empty", "This Redis already holds players or games. Import into an empty one.")
    store.transact(lambda transaction: transaction.put(keys.IMPORTING, checksum))
    listed: set[str] = set()
    for number, _, line in _parsed(lines):
        try:
            if line.get("type") == "uptime":
                store.heartbeats.restore(line["heartbeats"], line["outages"])
            elif restore := _RESTORERS.get(line.get("type", "")):
                store.transact(partial(restore, line, listed))
        except (AttributeError, LookupError, TypeError) as error:
            raise Refusal("invalid_export", f"Line {number} is not as `rftg export` writes it ({error!r}).") from error


@contextmanager
def undone_on_failure(store: Store, checksum: str) -> Iterator[None]:
    """Empty the store again if this export's import fails, since a server does not start on half of one."""
    try:
        yield
    except BaseException:
        # If Redis is out of reach the mark stays, and the import can be run again.
        with suppress(StoreError):
            if store.get(keys.IMPORTING) == checksum:
                for start in (*_IMPORTED, keys.IMPORTING):
                    store.erase(start)
        raise


def finish_import(store: Store) -> None:
    store.transact(lambda transaction: transaction.delete(keys.IMPORTING))


def _parsed(lines: Iterable[bytes]) -> Iterator[tuple[int, str, Line]]:
    for number, data in enumerate((line for line in lines if line.strip()), 1):
        try:
            line = orjson.loads(text := data.decode("utf-8-sig").strip())
        except ValueError as error:
            raise Refusal(
                "invalid_export",
                f"Line {number} is not JSON ({error}). The file is cut short, or is not in UTF-8.",
            ) from error
        if not isinstance(line, dict):
            raise Refusal("invalid_export", f"Line {number} is not an object.")
        yield number, text, line


def _check_version(line: Line) -> None:
    if line.get("format") != EXPORT_FORMAT:
        raise Refusal("invalid_export", "The file was not made by `rftg export`. A replay goes to POST /v1/replays.")
    if line.get("version") != EXPORT_VERSION:
        raise Refusal(
            "invalid_export", f"The file has version {line.get('version')!r}; this program reads {EXPORT_VERSION}."
        )


def _restore_finished(line: Line, listed: set[str], transaction: Transaction) -> None:
    listed.add(line["game"])
    if line["position"] > transaction.last_finished():
        transaction.note_finished(line["game"], line["position"])


def _restore_game(line: Line, listed: set[str], transaction: Transaction) -> None:
    """Store a game. A log that cannot be followed is stored as it is, and the reindex reports it."""
    entries, commit = line["entries"], secrets.token_hex(8)
    game = line.get("id") or entries[-1 if entries[-1]["type"] == "imported" else 0]["game"]
    if transaction.read_log(game, len(entries)):
        return
    with Unreadable().noting(game):
        if (table := Table.from_log(entries)).is_over:
            packed = packed_game(table, entries, commit)
            # It finished while the export ran.
            if table.status == "finished" and game not in listed:
                filing.note_finished(transaction, head(table))
            transaction.pack_log(game, packed)
            return
    transaction.append_log(game, commit, 1, entries)


def _restore_value(line: Line, listed: set[str], transaction: Transaction) -> None:
    transaction.put(line["key"], line["value"])


def _restore_list(line: Line, listed: set[str], transaction: Transaction) -> None:
    transaction.delete(line["key"])
    for item in line["items"]:
        transaction.push(line["key"], item)


_RESTORERS: dict[str, Callable[[Line, set[str], Transaction], None]] = {
    "finished": _restore_finished,
    "game": _restore_game,
    "value": _restore_value,
    "list": _restore_list,
}
