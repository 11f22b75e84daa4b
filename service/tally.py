"""Counting each finished game into ratings and statistics exactly once: the cursor moves in the same transaction."""

import logging
from collections.abc import Callable
from functools import partial

from engine.refusal import UnsupportedLog
from service import keys, ratings, statistics
from service.games import Games, Stored
from service.store.connection import StoreError
from service.store.store import Store
from service.store.transaction import Transaction

BATCH = 50
log = logging.getLogger(__name__)


def tally_finished_games(store: Store, games: Games, counted: Callable[[], object] = lambda: None) -> None:
    while rows := store.logs.finished_after(cursor := store.get(keys.TALLY_CURSOR) or 0, BATCH):
        for position, game in rows:
            try:
                store.transact(partial(_count, cursor, position, games.stored([game])[0]))
            except (StoreError, UnsupportedLog):
                raise
            except Exception:
                # It stays due, and so is reported, but must not hold up the games after it.
                log.exception("Cannot count this game", extra={"facts": {"game": game}})
                store.transact(partial(_pass_over, cursor, position))
            cursor = position
            counted()


def _count(cursor: int, position: int, stored: Stored, transaction: Transaction) -> None:
    if (transaction.get(keys.TALLY_CURSOR) or 0) == cursor:
        ratings.rate(transaction, stored.head["game"])
        statistics.count_cards(transaction, stored)
        transaction.put(keys.TALLY_CURSOR, position)
        transaction.complete("tally", stored.head["game"]["id"])


def _pass_over(cursor: int, position: int, transaction: Transaction) -> None:
    if (transaction.get(keys.TALLY_CURSOR) or 0) == cursor:
        transaction.put(keys.TALLY_CURSOR, position)
