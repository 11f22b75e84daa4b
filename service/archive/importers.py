"""Who keeps each imported game. Players who upload the same public file share one game, which goes with the last."""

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
from service.store.transaction import Transaction
from service.times import now_stamp

Importers = dict[str, str]  # when each player imported the game


def importers_of(transaction: Transaction, game: Json) -> Importers:
    """Return who keeps a game. An import of an earlier version has no record, and is its creator's alone."""
    if not game["imported"]:
        return {}
    recorded: Importers | None = transaction.get(keys.importers(game["id"]))
    return {game["creator_id"]: game["updated_at"]} if recorded is None else recorded


def listings(game: str, importers: Importers) -> set[tuple[str, str]]:
    return {(keys.imports(player), position_of(at, game)) for player, at in importers.items()}


def record(transaction: Transaction, game: str, importers: Importers) -> None:
    transaction.put(keys.importers(game), importers)
    _list(transaction, game, importers)


def index(transaction: Transaction, game: Json) -> None:
    _list(transaction, game["id"], importers_of(transaction, game))


def share(games: Games, player: str, table: Table) -> bool:
    """Add a player to those who keep an import. Return False if it was deleted meanwhile."""

    def add(transaction: Transaction) -> bool:
        importers = importers_of(transaction, summary(table))
        if importers and player not in importers:
            record(transaction, table.id, importers | {player: now_stamp()})
        return bool(importers)

    return games.store.transact(add)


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


def _list(transaction: Transaction, game: str, importers: Importers) -> None:
    for listing in listings(game, importers):
        transaction.rank(*listing, 0)


def _is_kept_by(player: str, game: Json, transaction: Transaction) -> bool:
    return player in importers_of(transaction, game)


def _give_up(player: str, head: Json, transaction: Transaction) -> None:
    game = head["game"]["id"]
    importers = importers_of(transaction, head["game"])
    if player not in importers:
        return
    # A deleted account keeps nothing, since it could never give it up.
    accounts = filter(None, transaction.get_all([keys.player(other) for other in importers if other != player]))
    staying = {account["id"]: importers[account["id"]] for account in accounts}
    for listing in listings(game, importers) - listings(game, staying):
        transaction.unrank(*listing)
    transaction.put(keys.importers(game), staying)
    if not staying:
        for filed in filing.indexes_of(head):
            transaction.unrank(filed, game)
        transaction.delete_log(game)
        transaction.delete(keys.links(game), keys.analysis(game))
        for work in ("pack", "analysis"):
            transaction.complete(work, game)
        transaction.hint(keys.analysis(game))
