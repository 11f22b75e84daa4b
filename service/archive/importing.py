"""Taking in a replay from another server."""

from datetime import datetime
from hashlib import sha256

import orjson

from engine.proof.reading import InvalidReplay, parse_replay
from engine.proof.verify import verify
from engine.refusal import Refusal
from engine.table.table import Entry, Table
from service.accounts.limits import Limits
from service.accounts.names import clean_name
from service.games.commits import Games
from service.games.links import make_links
from service.ids import derived_id
from service.operations.memory import check_memory_for
from service.store.transaction import Transaction


def import_replay(games: Games, limits: Limits, player: str, data: bytes) -> tuple[Table, bool]:
    """Verify and store a replay. Return its game, and whether that is new here."""
    proven, names = verify(parse_replay(data))
    if proven.status != "finished":
        raise InvalidReplay("Only a finished game can be imported, and this one was cancelled.")
    entries = proven.unsaved
    if proven.imported:
        entries, names = entries[:-1], proven.imported["names"]
    created, substance = entries[0], _substance(entries)
    # A private game is each importer's own, since a shared copy would tell one of the other.
    id = derived_id("import", substance, player if created["visibility"] == "private" else "")
    original = games.find(created["game"])
    if original and original.is_visible_to(player) and _substance(games.entries(original)) == substance:
        return original, False
    if existing := games.find_safely_stored(id):
        return existing, False
    names = _checked_names(entries, names)
    check_memory_for(games.store, "imports")
    limits.count("imports", player)

    def make(now: datetime, transaction: Transaction) -> Table:
        table = Table.from_log(entries)
        table.unsaved = entries[:]
        make_links(transaction, id, created["visibility"])
        table.record("imported", "player", now, game=id, player_id=player, names=names)
        return table

    return games.create(id, make), True


def _substance(entries: list[Entry]) -> str:
    """Hash a game's id, seed and events, but not its times or names."""
    play = [entries[0]["game"], entries[0]["seed"], *(entry["events"] for entry in entries)]
    return sha256(orjson.dumps(play, option=orjson.OPT_SORT_KEYS)).hexdigest()


def _checked_names(entries: list[Entry], names: dict[str, str]) -> dict[str, str]:
    created = entries[0]
    ids = {created["creator_id"], *(entry.get("player_id") for entry in (*created["seats"], *entries))}
    try:
        return {id: clean_name(name) for id, name in names.items() if id in ids}
    except Refusal as error:
        raise InvalidReplay(f"A player's name is not allowed. {error}") from error
