"""Queue what a tournament's hooks have yet to be told.

A feed is the one delivery of such a hook. It holds a place in the tournament's history, and moves on as each message is
sent. So the messages arrive in order, and a commit writes little, however much it has to announce.
"""

import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from service import keys
from service.ids import derived_id
from service.notices import backlog
from service.notices.announcing import Delivery, Hook, record_loss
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
    "taken_down": "tournament_over",
}
_ENDS = [entry for entry, notice in _ANNOUNCED.items() if notice == "tournament_over"]


class Place(NamedTuple):
    """Where a message begins."""

    seq: int  # of an entry
    step: int = 0  # among that entry's notices
    line: int = 0  # among that notice's lines of chat


def place_of(feed: Delivery) -> Place:
    return Place(feed["seq"], feed["step"], feed["line"])


def announce_entries(
    transaction: Transaction, tournament: str, organiser: str, entries: Sequence[Mapping[str, Any]]
) -> None:
    """Have a tournament's hooks told of these entries, and of all that follow them."""
    if first := next((entry for entry in entries if entry["type"] in _ANNOUNCED), None):
        for hook in transaction.get(keys.hooks(organiser)) or ():
            if serves(hook, tournament):
                start_feed(transaction, hook, first)


def catch_up(transaction: Transaction, hook: Hook) -> None:
    """Tell a tournament's hook that comes on of the current round so far, or of the end."""
    if hook.get("tournament") and (entries := _latest_stage(hook["tournament"], transaction)):
        start_feed(transaction, hook, entries[0])


def over_since(tournament: str, transaction: Transaction) -> str | None:
    """Return the time of a tournament's last entry, if the tournament is over."""
    entries = _latest_stage(tournament, transaction)
    return entries[-1]["at"] if entries and entries[0]["type"] in _ENDS else None


def serves(hook: Hook, tournament: str) -> bool:
    return hook.get("tournament") == tournament and not hook.get("disabled_reason")


def feed_id(hook: Hook) -> str:
    return derived_id("feed", hook["id"])


def start_feed(transaction: Transaction, hook: Hook, entry: Mapping[str, Any]) -> None:
    """Start a hook's feed at an entry. A feed that is under way comes to that entry by itself."""
    id, place = feed_id(hook), Place(entry["seq"])._asdict()
    if not (backlog.room_for(transaction, hook["owner"]) or transaction.get(keys.delivery(id))):
        lost = {"id": derived_id(id, str(entry["seq"])), "type": _ANNOUNCED[entry["type"]], "game": None}
        record_loss(transaction, hook, lost | {"tournament": hook["tournament"]})
        return
    feed = {"owner": hook["owner"], "hook": hook["id"], "tournament": hook["tournament"], **place}
    # The feed is not read, so that a busy one never makes a commit start again.
    transaction.put_if_absent(keys.delivery(id), feed | {"first_due": time.time(), "not_before": 0, "attempts": 0})
    transaction.schedule("delivery", id)
    backlog.enter(transaction, id, feed)


def _latest_stage(tournament: str, transaction: Transaction) -> list[dict[str, Any]]:
    """Return the entries from the latest pairing or the end on. A long history is not read whole."""
    count = 16
    while True:
        entries = transaction.last_items(keys.tournament(tournament), count)
        if starts := [place for place, entry in enumerate(entries) if entry["type"] in ("paired", *_ENDS)]:
            return entries[starts[-1] :]
        if len(entries) < count:
            return []
        count *= 8
