"""Sharing the bots' time fairly among accounts.

A game whose next step is slow, or that no person plays, waits in a line of its creator's. A line has only one job in
its queue, however long it is. That job takes one step in one game, so the accounts take turns.
"""

import time

from service import keys
from service.store.due import GRACE_SECONDS
from service.store.store import Store
from service.store.transaction import Transaction

# These are kinds of work too, whose id is the account's.
HARD_BOTS, BOT_GAMES = LINES = ("hard_bots", "bot_games")


def join(transaction: Transaction, line: str, account: str, game: str) -> None:
    """Put a game at the back of a line."""
    key = keys.line(line, account)
    if not (transaction.lowest(key, 1) and transaction.is_due(line, account)):
        transaction.schedule(line, account)
    transaction.rank(key, game, time.time())


def take_first(store: Store, line: str, account: str) -> str | None:
    """Take the game at the front of a line, and queue the line's next job.

    The game has `bot` work due until its step is committed. So a step that fails is tried again, or set aside, by
    itself.
    """

    def take(transaction: Transaction) -> str | None:
        if game := pop(transaction, line, account):
            transaction.schedule("bot", game, time.time() + GRACE_SECONDS)
        return game

    return store.transact(take)


def pop(transaction: Transaction, line: str, account: str) -> str | None:
    """Take whatever is at the front of a line, and queue the line's next job."""
    waiting = transaction.lowest(key := keys.line(line, account), 2)
    if len(waiting) > 1:
        transaction.schedule(line, account)
    else:
        transaction.complete(line, account)
    if not waiting:
        return None
    transaction.unrank(key, waiting[0])
    return waiting[0]
