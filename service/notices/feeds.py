"""Queue what a tournament's hooks have yet to be told.

A feed is the one delivery of such a hook. It holds a place in the tournament's history, and moves on as each message is
sent. So the messages arrive in order, and a commit writes little, however much it has to announce.
"""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from service import keys
from service.ids import derived_id
from service.notices import backlog
from service.notices.announcing import Hook, record_loss
from service.store.transaction import Transaction

TOURNAMENT_NOTICE_TYPES = ("pairings", "result", "entrant_out", "standings", "tournament_over")
# The entries that can cause notices, each with the type of its chief one.
_ANNOUNCED = {
    "paired": "pairings",
    "result": "result",
    "awarded": "result",
    "withdrew": "entrant_out",
    "removed": "entrant_out",
    "finished": "tournament_over",
    "cancelled": "tournament_over",
}


def announce_entries(
    transaction: Transaction, tournament: str, organiser: str, entries: Sequence[Mapping[str, Any]]
) -> None:
    """Have a tournament's hooks told of these entries, and of all that follow them."""
    if first := next((entry for entry in entries if entry["type"] in _ANNOUNCED), None):
        for hook in transaction.get(keys.hooks(organiser)) or ():
            if serves(hook, tournament):
                start_feed(transaction, hook, first)


def serves(hook: Hook, tournament: str) -> bool:
    return hook.get("tournament") == tournament and not hook.get("disabled_reason")


def feed_id(hook: Hook) -> str:
    return derived_id("feed", hook["id"])


def start_feed(transaction: Transaction, hook: Hook, entry: Mapping[str, Any]) -> None:
    """Start a hook's feed at an entry. A feed that is under way comes to that entry by itself."""
    id, place = feed_id(hook), {"seq": entry["seq"], "step": 0, "line": 0}
    if not (backlog.room_for(transaction, hook["owner"]) or transaction.get(keys.delivery(id))):
        lost = {"id": derived_id(id, str(entry["seq"])), "type": _ANNOUNCED[entry["type"]], "game": None}
        record_loss(transaction, hook, lost | {"tournament": hook["tournament"]})
        return
    feed = {"owner": hook["owner"], "hook": hook["id"], "tournament": hook["tournament"], **place}
    if not transaction.get(keys.delivery(id)):
        transaction.put(keys.delivery(id), feed | {"first_due": time.time(), "not_before": 0, "attempts": 0})
    transaction.schedule("delivery", id)
    backlog.enter(transaction, id, feed)
