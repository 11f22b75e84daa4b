"""Counting each finished game exactly once: a cursor moves in the same transaction as the counts.

Ratings and the cards' totals have one cursor. Careers have another, and the cards' counts by player a third. They move
together, except on data from a version that lacked one. That one starts at the first game, and catches up without
holding the others back.
"""

import logging
import time
from collections.abc import Callable
from functools import partial

from engine.refusal import UnsupportedLog
from service import keys
from service.archive import careers, filing, importers, packs, ratings, statistics
from service.archive.packs import Stored
from service.games.commits import Games
from service.store.connection import StoreError
from service.store.store import Store
from service.store.transaction import Transaction

BATCH = 20
BACKLOG = "backlog"  # the work that goes on where one game's job stops
CURSORS = (keys.TALLY_CURSOR, keys.CAREERS_CURSOR, keys.CARDS_CURSOR)
log = logging.getLogger(__name__)


def tally_finished_games(store: Store, games: Games, counted: Callable[[], object] = lambda: None) -> None:
    """Count every uncounted game. A later version's game is passed over, since a command cannot wait for it."""
    while _count_a_batch(store, games, counted, (StoreError,)):
        pass


def tally_for_a_moment(store: Store, games: Games, work: str) -> None:
    """Count one batch, and schedule the rest, so that resolutions never wait for a long count."""

    def hand_on(transaction: Transaction) -> None:
        transaction.complete("tally", work)
        schedule_backlog(transaction)

    _count_a_batch(store, games, lambda: None, (StoreError, UnsupportedLog))
    store.transact(hand_on)


def schedule_backlog(transaction: Transaction) -> None:
    if min(cursor or 0 for cursor in transaction.get_all(CURSORS)) < transaction.last_finished():
        transaction.schedule("tally", BACKLOG, time.time())


def _count_a_batch(
    store: Store, games: Games, counted: Callable[[], object], stopped_by: tuple[type[Exception], ...]
) -> bool:
    cursor, rows = _next_batch(store)
    for position, game in rows:
        step = partial(_step, cursor, position, game)
        try:
            store.transact(partial(step, packs.stored(games, [game]).get(game)))
        except stopped_by:
            raise
        except Exception:
            log.exception("Set aside uncounted, until a reindex", extra={"facts": {"game": game}})
            store.transact(partial(step, None))
        cursor = position
        counted()
    return bool(rows)


def _next_batch(store: Store) -> tuple[int, list[tuple[int, str]]]:
    """Return the first cursor that has games left, and the next of those."""
    for cursor in store.get_all(CURSORS):
        if rows := store.logs.finished_after(cursor or 0, BATCH):
            return cursor or 0, rows
    return 0, []


def _step(cursor: int, position: int, game: str, stored: Stored | None, transaction: Transaction) -> None:
    """Count one game for each cursor that is at it. A game that cannot be read is noted, and holds up no other."""
    counters = (_rate, _add_to_careers, _count_by_player)
    for key, at, count in zip(CURSORS, transaction.get_all(CURSORS), counters, strict=True):
        if (at or 0) == cursor:
            if stored:
                count(transaction, stored, position)
            elif transaction.get(keys.importers(game)) is None:  # A deleted import has nothing to count.
                transaction.rank(keys.UNCOUNTED, game, position)
            transaction.put(key, position)
            transaction.complete("tally", game)


def _rate(transaction: Transaction, stored: Stored, position: int) -> None:
    ratings.rate(transaction, stored.head["game"])
    statistics.count_cards(transaction, stored)


def _count_by_player(transaction: Transaction, stored: Stored, position: int) -> None:
    statistics.count_cards_by_player(transaction, stored)


def _add_to_careers(transaction: Transaction, stored: Stored, position: int) -> None:
    careers.count(transaction, stored.head)
    # Earlier versions listed no game under its importer or its host.
    importers.index(transaction, stored.head["game"])
    if filing.is_hosted(stored.head["game"]):
        filing.file_under_facets(transaction, stored.head, position)
