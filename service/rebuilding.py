"""Making again everything that follows from the logs and the players: indexes, ratings, statistics and due work."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from engine.table.replay import head
from service import archive, indexes, keys
from service.effects import update_due_work
from service.games import Draft
from service.names import name_key
from service.service import Service
from service.store.store import Store
from service.store.transaction import Transaction
from service.tally import tally_finished_games

BATCH = 200
# Wraps a stage's items, to show how far it has got.
Progress = Callable[[Iterable[str], str], Iterable[str]]


def game_ids(store: Store) -> list[str]:
    # Streams first, since a game that is packed meanwhile then turns up in the second scan.
    return sorted({key.partition(":")[2] for kind in ("log:", "pack:") for key in store.scan(kind)})


def reindex(service: Service, progress: Progress) -> None:
    """Safe beside a running server, though its lists are incomplete until this is done."""
    store = service.store
    for batch in _batches(key for kind in keys.INDEXES for key in store.scan(kind)):
        store.transact(partial(_delete, batch))
    for key in progress(store.scan(keys.player("")), "players"):
        store.transact(partial(_index_player, key))
    positions = {game: position for position, game in store.logs.all_finished()}
    for game in progress(game_ids(store), "games"):
        service.games.change(game, partial(_index_game, positions))
    for key in store.scan(keys.delivery("")):
        store.transact(partial(_schedule_delivery, key))
    store.transact(partial(_forget_tallies, store))
    counted = iter(progress(positions, "ratings and statistics"))
    tally_finished_games(store, service.games, lambda: next(counted, None))
    next(counted, None)


def _delete(doomed: list[str], transaction: Transaction) -> None:
    transaction.delete(*doomed)


def _index_player(key: str, transaction: Transaction) -> None:
    if player := transaction.get(key):
        transaction.put(keys.name(name_key(player["name"])), player["id"])
        for token in transaction.get(keys.tokens(player["id"])):
            transaction.put(keys.token(token["hash"]), player["id"])


def _index_game(positions: dict[str, int], draft: Draft) -> None:
    table, transaction = draft.table, draft.transaction
    indexes.update(transaction, None, table)
    update_due_work(transaction, None, table)
    if table.is_over and not transaction.is_packed(table.id):
        transaction.schedule("pack", table.id)
    if table.id in positions:
        archive.file_under_facets(transaction, head(table), positions[table.id])


def _schedule_delivery(key: str, transaction: Transaction) -> None:
    if delivery := transaction.get(key):
        transaction.schedule("delivery", key.removeprefix(keys.delivery("")), delivery["not_before"])


def _forget_tallies(store: Store, transaction: Transaction) -> None:
    transaction.get(keys.TALLY_CURSOR)  # The guard: no game may be counted between the scan and the deletion.
    transaction.delete(keys.TALLY_CURSOR, keys.LEADERBOARD, keys.CARD_COUNTS, *store.scan(keys.rating("")))


def _batches(items: Iterator[str]) -> Iterator[list[str]]:
    while batch := list(islice(items, BATCH)):
        yield batch
