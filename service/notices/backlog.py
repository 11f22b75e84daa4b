"""Keep an index of each account's deliveries that have yet to be sent, so that their number can be limited."""

from typing import Any

from service import keys
from service.store.store import Store
from service.store.transaction import Transaction

# 500 games of six seats, each with a hook, can have 6,000 turns and warnings waiting.
MOST_WAITING = 10_000


def room_for(transaction: Transaction, owner: str) -> int:
    return MOST_WAITING - transaction.size(keys.backlog(owner))


def enter(transaction: Transaction, id: str, delivery: dict[str, Any]) -> None:
    transaction.rank(keys.backlog(delivery["owner"]), f"{delivery['hook']}:{id}", 0)


def drop(transaction: Transaction, id: str, owner: str, hook: str) -> None:
    """Forget a delivery, if there is one."""
    transaction.delete(keys.delivery(id))
    transaction.complete("delivery", id)
    transaction.unrank(keys.backlog(owner), f"{hook}:{id}")


def drop_all_for(store: Store, owner: str, hook: str) -> None:
    """Forget a deleted hook's deliveries, since its warnings could take up room for weeks."""
    members = [member.split(":") for member, _ in store.ranked(keys.backlog(owner))]

    def drop_all(transaction: Transaction) -> None:
        for id in (id for its_hook, id in members if its_hook == hook):
            drop(transaction, id, owner, hook)

    store.transact(drop_all)
