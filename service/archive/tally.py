"""Counting each finished game into ratings and statistics exactly once: the cursor moves in the same transaction."""

import logging
import time
from collections.abc import Callable
from functools import partial

from engine.refusal import UnsupportedLog
from service import keys
from service.archive import packs, ratings, statistics
from service.archive.packs import Stored
from service.games.commits import Games
from service.store.connection import StoreError
from service.store.store import Store
from service.store.transaction import Transaction

BATCH = 20
BACKLOG = "backlog"  # the work that goes on where one game's job stops
log = logging.getLogger(__name__)


def tally_finished_games(store: Store, games: Games, counted: Callable[[], object] = lambda: None) -> None:
    """Count every uncounted game. A later version's game is passed over, since a command cannot wait for it."""
    while _count_a_batch(store, games, counted, (StoreError,)):
        pass


def tally_for_a_moment(store: Store, games: Games, work: str) -> None:
    """Count one batch, and schedule the rest, so that resolutions never wait for a long count."""

    def hand_on(transaction: Transaction) -> None:
        transaction.complete("tally", work)
        if (transaction.get(keys.TALLY_CURSOR) or 0) < transaction.last_finished():
            transaction.schedule("tally", BACKLOG, time.time())

    _count_a_batch(store, games, lambda: None, (StoreError, UnsupportedLog))
    store.transact(hand_on)


def _count_a_batch(
    store: Store, games: Games, counted: Callable[[], object], stopped_by: tuple[type[Exception], ...]
) -> bool:
    rows = store.logs.finished_after(cursor := store.get(keys.TALLY_CURSOR) or 0, BATCH)
    for position, game in rows:
        try:
            store.transact(partial(_step, cursor, position, game, packs.stored(games, [game]).get(game)))
        except stopped_by:
            raise
        except Exception:
            log.exception("Set aside uncounted, until a reindex", extra={"facts": {"game": game}})
            store.transact(partial(_step, cursor, position, game, None))
        cursor = position
        counted()
    return bool(rows)


def _step(cursor: int, position: int, game: str, stored: Stored | None, transaction: Transaction) -> None:
    """Count one game and move the cursor. A game that cannot be read is noted, so that it holds up no other."""
    if (transaction.get(keys.TALLY_CURSOR) or 0) == cursor:
        if stored:
            ratings.rate(transaction, stored.head["game"])
            statistics.count_cards(transaction, stored)
        else:
            transaction.rank(keys.UNCOUNTED, game, position)
        transaction.put(keys.TALLY_CURSOR, position)
        transaction.complete("tally", game)
