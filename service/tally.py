"""Counting each finished game exactly once: the cursor moves in the transaction that counts it."""

from functools import partial

from engine.table.view import Json
from service import keys, ratings
from service.games import Games
from service.store.store import Store
from service.store.transaction import Transaction

BATCH = 50


def tally_finished_games(store: Store, games: Games) -> None:
    while rows := store.logs.finished_after(cursor := store.get(keys.TALLY_CURSOR), BATCH):
        for (position, _), game in zip(rows, games.summaries([game for _, game in rows]), strict=True):
            store.transact(partial(_count, cursor, position, game))
            cursor = position


def _count(cursor: str | None, position: str, game: Json, transaction: Transaction) -> None:
    if transaction.get(keys.TALLY_CURSOR) == cursor:
        ratings.rate(transaction, game)
        transaction.put(keys.TALLY_CURSOR, position)
        transaction.complete("tally", game["id"])
