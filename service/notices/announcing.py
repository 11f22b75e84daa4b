"""Work out what a game has to tell its players, and queue the deliveries for their hooks."""

import time
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from engine.table import clocks
from engine.table.table import Table
from service import keys
from service.ids import derived_id
from service.store.due import GRACE_SECONDS
from service.store.transaction import Transaction

NOTICE_TYPES = ("turn", "invited", "deadline_near", "game_over")
LONGEST_WARNING = timedelta(days=1)
TIMEOUT_SECONDS = 5  # for a whole attempt
LONGEST_PAUSE_SECONDS = 3600
COURIERS_PER_PLAYER = 8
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
    """Return the time by which the notice's player must act, if there is one."""
    if notice.type == "invited":
        return clocks.fill_by(table)
    return None if notice.seat is None else clocks.deadline(table, notice.seat)


def announce(transaction: Transaction, before: Table | None, after: Table) -> None:
    """Queue deliveries of the notices that a commit makes true."""
    if news := standing(after) - (standing(before) if before else set()):
        owners = sorted({after.creator, *(notice.player for notice in news if notice.player)})
        for hooks in transaction.get_all([keys.hooks(owner) for owner in owners]):
            queue_deliveries(transaction, after, news, hooks or ())


def queue_deliveries(transaction: Transaction, table: Table, notices: Iterable[Notice], hooks: Sequence[Hook]) -> None:
    """Queue deliveries for one player's hooks. A notice costs one job, however many of the hooks want it."""
    for notice in notices:
        wanting = {delivery_id(hook, table, notice): hook for hook in hooks if wants(hook, table, notice)}
        at = _warning_time(table, notice) if wanting and notice.type == "deadline_near" else None
        due = at or time.time()
        for place, (id, hook) in enumerate(wanting.items()):
            delivery = {
                "owner": hook["owner"],
                "hook": hook["id"],
                "game": table.id,
                "seq": table.seq,
                "notice": list(notice),
                "first_due": due,
                "not_before": at or 0,
                "attempts": 0,
            }
            if place == 0 and len(wanting) > 1:
                delivery["along"] = list(wanting)[1:]
            transaction.put(keys.delivery(id), delivery)
            transaction.schedule("delivery", id, due + longest_wait(place) if place else at)


def delivery_id(hook: Hook, table: Table, notice: Notice) -> str:
    """Name a delivery so that a seat's next notice of a type replaces its last, which can no longer be true."""
    return derived_id(hook["id"], table.id, notice.type, str(notice.seat))


def longest_wait(place: int) -> float:
    """Return the seconds within which a delivery should start, if so many of its owner's are ahead of it."""
    return min(GRACE_SECONDS + place // COURIERS_PER_PLAYER * TIMEOUT_SECONDS, LONGEST_PAUSE_SECONDS)


def wants(hook: Hook, table: Table, notice: Notice) -> bool:
    """Tell whether a hook is enabled and covers this notice."""
    if hook.get("disabled_reason") or notice.type not in hook["events"]:
        return False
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
