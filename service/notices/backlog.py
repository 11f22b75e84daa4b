"""Keep an index of each account's deliveries that have yet to be sent, so that their number can be limited."""

from typing import Any

from service import keys
from service.store.transaction import Transaction

MOST_WAITING = 10_000
# Bundles wait until more than this is free, so that they leave room for new notices.
KEPT_FREE = 2000


def room_for(transaction: Transaction, owner: str) -> int:
    return max(MOST_WAITING - transaction.size(keys.backlog(owner)), 0)


def enter(transaction: Transaction, id: str, delivery: dict[str, Any]) -> None:
    transaction.rank(keys.backlog(delivery["owner"]), id, 0)


def drop(transaction: Transaction, id: str, owner: str) -> None:
    """Forget a delivery, if there is one."""
    transaction.delete(keys.delivery(id))
    transaction.complete("delivery", id)
    transaction.unrank(keys.backlog(owner), id)
