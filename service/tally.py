"""Counting each finished game into ratings and statistics exactly once: the cursor moves in the same transaction."""

from collections.abc import Callable
from functools import partial

from service import keys, ratings, statistics
from service.games import Games, Stored
from service.store.store import Store
from service.store.transaction import Transaction

BATCH = 50


def tally_finished_games(store: Store, games: Games, counted: Callable[[], object] = lambda: None) -> None:
    while rows := store.logs.finished_after(cursor := store.get(keys.TALLY_CURSOR) or 0, BATCH):
        for (position, _), stored in zip(rows, games.stored([game for _, game in rows]), strict=True):
            store.transact(partial(_count, cursor, position, stored))
            cursor = position
            counted()


def _count(cursor: int, position: int, stored: Stored, transaction: Transaction) -> None:
    if (transaction.get(keys.TALLY_CURSOR) or 0) == cursor:
        ratings.rate(transaction, stored.head["game"])
        statistics.count_cards(transaction, stored)
        transaction.put(keys.TALLY_CURSOR, position)
        transaction.complete("tally", stored.head["game"]["id"])
