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
        games = transaction.lowest(key := keys.line(line, account), 2)
        if len(games) > 1:
            transaction.schedule(line, account)
        else:
            transaction.complete(line, account)
        if not games:
            return None
        transaction.unrank(key, games[0])
        transaction.schedule("bot", games[0], time.time() + GRACE_SECONDS)
        return games[0]

    return store.transact(take)
