"""What a game has to tell its players, and the deliveries that a commit queues for their hooks."""

import time
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from engine.table import clocks
from engine.table.table import Table
from service import keys
from service.ids import derived_id
from service.store.transaction import Transaction

NOTICE_TYPES = ("turn", "invited", "deadline_near", "game_over")
LONGEST_WARNING = timedelta(days=1)
Hook = dict[str, Any]


class Notice(NamedTuple):
    type: str
    seat: int | None = None  # none for the end of the game as a whole
    player: str | None = None
    prompt: int = 0  # its number, which tells one turn from the next
    extended_to: str | None = None  # a deadline that is put back needs a new warning


def standing(table: Table) -> set[Notice]:
    """Return the notices that are true of the game now."""
    notices = {Notice("invited", seat, player) for seat, player in table.awaited_guests()}
    for seat, player in table.awaited_people():
        prompt = table.state.seats[seat].prompts
        notices.add(Notice("turn", seat, player, prompt))
        if table.created["clock"]:
            notices.add(Notice("deadline_near", seat, player, prompt, table.turns[seat].extended_to))
    if table.is_over:
        notices.add(Notice("game_over"))
        for seat, who in enumerate(table.occupants):
            if who.meant_for:
                notices.add(Notice("game_over", seat, who.meant_for))
    return notices


def is_worth_sending(table: Table, notice: Notice) -> bool:
    """Tell whether a notice is still true. A warning is not sent once its deadline has passed."""
    if notice not in standing(table):
        return False
    return notice.type != "deadline_near" or time.time() < _deadline(table, notice).timestamp()


def deadline_of(table: Table, notice: Notice) -> datetime | None:
    if notice.type == "invited":
        return clocks.fill_by(table)
    return None if notice.seat is None else clocks.deadline(table, notice.seat)


def announce(transaction: Transaction, before: Table | None, after: Table) -> None:
    if news := standing(after) - (standing(before) if before else set()):
        owners = sorted({after.creator, *(notice.player for notice in news if notice.player)})
        for hooks in transaction.get_all([keys.hooks(owner) for owner in owners]):
            for hook in hooks or ():
                queue_deliveries(transaction, after, news, hook)


def queue_deliveries(transaction: Transaction, table: Table, notices: Iterable[Notice], hook: Hook) -> None:
    for notice in notices:
        if notice.type in hook["events"] and _is_for(hook, table, notice):
            at = _warning_time(table, notice) if notice.type == "deadline_near" else None
            delivery = {
                "owner": hook["owner"],
                "hook": hook["id"],
                "game": table.id,
                "seq": table.seq,
                "notice": list(notice),
            }
            # A seat's next notice of a type takes the place of its last, which can no longer be true.
            id = derived_id(hook["id"], table.id, notice.type, str(notice.seat))
            times = {"first_due": at or time.time(), "not_before": at or 0}
            transaction.put(keys.delivery(id), delivery | times | {"attempts": 0})
            transaction.schedule("delivery", id, at)


def _is_for(hook: Hook, table: Table, notice: Notice) -> bool:
    if hook["game"] is None:
        return bool(notice.player == hook["owner"])
    return hook["game"] == table.id and (notice.type != "game_over" or notice.player is None)


def _deadline(table: Table, notice: Notice) -> datetime:
    deadline = deadline_of(table, notice)
    assert deadline
    return deadline


def _warning_time(table: Table, notice: Notice) -> float:
    allowed = clocks.time_per_move(table)
    assert allowed
    return (_deadline(table, notice) - min(allowed / 4, LONGEST_WARNING)).timestamp()
