"""The replay document: a game's whole log, as a file."""

from engine.table.table import Entry, Table
from engine.table.view import Json, Names, entries_seen_by, summary, with_names

REPLAY_FORMAT, REPLAY_VERSION = "rftg-replay", 1


def replay(table: Table, entries: list[Entry], seat: int | None, names: Names) -> Json:
    game = with_names(summary(table), names)
    return {
        "format": REPLAY_FORMAT,
        "version": REPLAY_VERSION,
        "game": game,
        "commitment": game["commitment"],
        "seed": table.created["seed"] if table.is_over else None,
        "entries": entries_seen_by(table, entries, seat),
        "result": game["result"],
    }
