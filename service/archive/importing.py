"""Taking in a replay from another server."""

from datetime import datetime
from hashlib import sha256

import orjson

from engine.proof.reading import InvalidReplay, parse_replay
from engine.proof.verify import verify
from engine.refusal import Refusal
from engine.table.bot_accounts import mark
from engine.table.table import Entry, Table
from engine.table.versions import without_server_notes
from engine.table.view import Names
from service import keys
from service.accounts.limits import Limits
from service.accounts.names import foreign_name
from service.accounts.players import is_bot
from service.archive import importers
from service.games.commits import Games
from service.games.links import make_links
from service.ids import derived_id
from service.operations.memory import check_memory_for
from service.store.transaction import Transaction


def import_replay(games: Games, limits: Limits, player: str, data: bytes) -> tuple[Table, bool]:
    """Verify and store a replay. Return its game, and whether that is new here."""
    # Verifying is the costly part, so a file counts even if it proves invalid or is here already.
    limits.count("imports", player)
    proven, names = verify(parse_replay(data))
    if proven.status != "finished":
        raise InvalidReplay("Only a finished game can be imported, and this one was cancelled.")
    entries = proven.unsaved
    if proven.imported:
        entries, names = entries[:-1], proven.imported["names"]
    created, names = entries[0], _checked_names(entries, names)
    # A private game is each importer's own, since a shared copy would tell one of the other.
    owner = player if created["visibility"] == "private" else ""
    id = derived_id("import", _digest([entries, names]), owner)
    existing = (
        _played_here(games, player, entries, names)
        or games.find_safely_stored(id)
        or _imported_by_first_release(games, owner, entries, names)
    )
    if existing and (not existing.imported or importers.share(games, player, existing)):
        return existing, False
    check_memory_for(games.store, "imports")

    def make(now: datetime, transaction: Transaction) -> Table:
        table = Table.from_log(entries)
        table.unsaved = entries[:]
        make_links(transaction, id, created["visibility"])
        marked = mark(is_bot(transaction.get(keys.player(player))))
        table.record("imported", "player", now, game=id, player_id=player, names=names, **marked)
        importers.add(transaction, id, {}, player, table.updated_at)
        return table

    return games.create(id, make), True


def _played_here(games: Games, player: str, entries: list[Entry], names: Names) -> Table | None:
    """Find the game of this server that the file tells. Either may lack the name of a player who has since left."""
    table = games.find(entries[0]["game"])
    if not (table and table.is_visible_to(player)):
        return None
    if _digest(without_server_notes(games.entries(table))) != _digest(entries):
        return None
    accounts = filter(None, games.store.get_all([keys.player(id) for id in names]))
    return table if all(names[account["id"]] == account["name"] for account in accounts) else None


def _imported_by_first_release(games: Games, owner: str, entries: list[Entry], names: Names) -> Table | None:
    """Find the same file under the id that version 0.1.0 gave it. That id ignores names and times."""
    play = [entries[0]["game"], entries[0]["seed"], *(entry["events"] for entry in entries)]
    table = games.find(derived_id("import", _digest(play), owner))
    if table and table.imported and table.imported["names"] == names:
        return table if _digest(games.entries(table)[:-1]) == _digest(entries) else None
    return None


def _digest(value: object) -> str:
    return sha256(orjson.dumps(value, option=orjson.OPT_SORT_KEYS)).hexdigest()


def _checked_names(entries: list[Entry], names: dict[str, str]) -> dict[str, str]:
    created = entries[0]
    ids = {created["creator_id"], *(entry.get("player_id") for entry in (*created["seats"], *entries))}
    try:
        return {id: foreign_name(name) for id, name in names.items() if id in ids}
    except Refusal as error:
        raise InvalidReplay(f"A player's name is not allowed. {error}") from error
