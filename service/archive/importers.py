"""Who keeps each imported game. Players who upload the same public file share one game, which goes with the last."""

import secrets
from functools import partial
from itertools import islice

from engine.refusal import Refusal
from engine.table.replay import head
from engine.table.table import Table
from engine.table.view import Json, summary
from service import keys
from service.archive import filing, packs
from service.games.commits import Games
from service.games.indexes import game_at, position_of
from service.games.unreadable import passing_over
from service.store.transaction import Transaction
from service.times import now_stamp

Importers = dict[str, str]  # when each player imported the game


def importers_of(transaction: Transaction, game: Json) -> Importers:
    """Return who keeps a game. An import of an earlier version has no record, and is its creator's alone."""
    if not game["imported"]:
        return {}
    recorded: Importers | None = transaction.get(keys.importers(game["id"]))
    return {game["creator_id"]: game["updated_at"]} if recorded is None else recorded


def keepers_of(transaction: Transaction, game: Json) -> Importers:
    """Return the importers who still have accounts. An earlier version gave up nothing when it deleted one."""
    importers = importers_of(transaction, game)
    accounts = filter(None, transaction.get_all([*map(keys.player, importers)]))
    return {account["id"]: importers[account["id"]] for account in accounts}


def listings(game: str, importers: Importers) -> set[tuple[str, str]]:
    return {(keys.imports(player), position_of(at, game)) for player, at in importers.items()}


def add(transaction: Transaction, game: str, others: Importers, player: str, at: str) -> None:
    if transaction.get(keys.closing(player)):
        raise Refusal("unknown_player", "Your account is being deleted.")
    transaction.put(keys.importers(game), others | {player: at})
    _list(transaction, game, {player: at})


def index(transaction: Transaction, game: Json) -> None:
    _list(transaction, game["id"], keepers_of(transaction, game))


def share(games: Games, player: str, table: Table) -> bool:
    """Add a player to those who keep an import. Return False if it was deleted meanwhile."""

    def join(transaction: Transaction) -> bool:
        importers = importers_of(transaction, summary(table))
        if importers and player not in importers:
            add(transaction, table.id, importers, player, now_stamp())
        return bool(importers)

    return games.store.transact(join)


def page(games: Games, player: str, cursor: str | None, size: int) -> tuple[list[Json], str | None]:
    """Return the summaries of a player's imports, the latest first, with the next cursor."""
    places = list(islice(games.store.descending(keys.imports(player), cursor), size + 1))
    found = packs.summaries(games, [game_at(place) for place in places[:size]])
    return list(found.values()), places[size - 1] if places[size:] else None


def give_up(games: Games, player: str, game: str) -> None:
    """Take an import off a player's list, and delete it if nobody else keeps it."""
    table = games.find(game)
    if not (table and games.store.transact(partial(_is_kept_by, player, summary(table)))):
        raise Refusal("import_not_found", f"You have no import {game!r}.")
    games.store.transact(partial(_give_up, player, head(table)))


def give_up_all(games: Games, player: str) -> None:
    for place, _ in games.store.ranked(keys.imports(player)):
        with passing_over(game_at(place)):
            if table := games.find(game_at(place)):
                games.store.transact(partial(_give_up, player, head(table)))


def remove(games: Games, game: str) -> None:
    """Delete an import for everybody who keeps it."""
    table = games.find(game)
    if not (table and table.imported):
        raise Refusal("import_not_found", f"There is no import {game!r}.")
    games.store.transact(partial(_leave_to, {}, head(table)))


def _list(transaction: Transaction, game: str, importers: Importers) -> None:
    for listing in listings(game, importers):
        transaction.rank(*listing, 0)


def _is_kept_by(player: str, game: Json, transaction: Transaction) -> bool:
    return player in importers_of(transaction, game)


def _give_up(player: str, head: Json, transaction: Transaction) -> None:
    if _is_kept_by(player, head["game"], transaction):
        keepers = keepers_of(transaction, head["game"])
        _leave_to({other: at for other, at in keepers.items() if other != player}, head, transaction)


def _leave_to(staying: Importers, head: Json, transaction: Transaction) -> None:
    """Take an import from all but these players. With none, delete it."""
    game, importers = head["game"]["id"], importers_of(transaction, head["game"])
    for listing in listings(game, importers) - listings(game, staying):
        transaction.unrank(*listing)
    transaction.put(keys.importers(game), staying)
    if staying:
        _hand_on(transaction, game, staying)
    else:
        for filed in filing.indexes_of(head):
            transaction.unrank(filed, game)
        transaction.delete_log(game)
        transaction.delete(keys.links(game), keys.analysis(game))
        for work in ("pack", "analysis"):
            transaction.complete(work, game)
        transaction.hint(keys.analysis(game))


def _hand_on(transaction: Transaction, game: str, keepers: Importers) -> None:
    """Make the `imported` entry name the earliest keeper, if its player has gone. The play stays as it was."""
    *play, imported = (record.entry for record in transaction.read_log(game))
    if imported["player_id"] not in keepers:
        entries = [*play, imported | {"player_id": min(keepers, key=keepers.__getitem__)}]
        # A new commit id makes every process drop the copy that it has cached.
        transaction.pack_log(game, packs.packed_game(Table.from_log(entries), entries, secrets.token_hex(8)))
