"""Work out what a game has to tell its players, and queue the deliveries for their hooks."""

import time
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from engine.table import clocks
from engine.table.table import Table
from service import keys
from service.ids import derived_id
from service.notices import backlog
from service.store.due import GRACE_SECONDS
from service.store.transaction import Transaction
from service.times import now_stamp

NOTICE_TYPES = ("turn", "invited", "deadline_near", "game_over")
LONGEST_WARNING = timedelta(days=1)
TIMEOUT_SECONDS = 5  # for a whole attempt
LONGEST_PAUSE_SECONDS = 3600
COURIERS_PER_PLAYER = 8
ATTEMPTS_KEPT = 50
# A player can have so many hooks for each game, and as many again for all their games.
HOOKS_PER_GAME = 10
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
            if after.is_over and after.created["clock"]:
                _drop_warnings(transaction, after, hooks or ())
            queue_deliveries(transaction, after, news, hooks or ())


def queue_deliveries(transaction: Transaction, table: Table, notices: Iterable[Notice], hooks: Sequence[Hook]) -> None:
    """Queue deliveries for one player's hooks. A notice costs one job, however many of the hooks want it."""
    room = None
    for notice in notices:
        if not (reached := reached_by(notice, table, hooks)):
            continue
        if room is None:
            room = max(backlog.room_for(transaction, reached[0]["owner"]), 0)
        for hook in reached[room:]:
            _record_loss(transaction, hook, table, notice)
        wanting = {delivery_id(hook, table, notice): hook for hook in reached[:room]}
        room -= len(wanting)
        at = _warning_time(table, notice) if notice.type == "deadline_near" else None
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
            backlog.enter(transaction, id, delivery)


def reached_by(notice: Notice, table: Table, hooks: Sequence[Hook]) -> list[Hook]:
    """Return those of one player's hooks that get a notice. Version 0.1 may have stored more than can be added now."""
    return [hook for hook in hooks if wants(hook, table, notice)][: 2 * HOOKS_PER_GAME]


def delivery_id(hook: Hook, table: Table, notice: Notice) -> str:
    """Name a delivery so that a seat's next notice of a type replaces its last, which can no longer be true."""
    return derived_id(hook["id"], table.id, notice.type, str(notice.seat))


def message_id(delivery: str, notice: Notice) -> str:
    return derived_id(delivery, str(notice.prompt), str(notice.extended_to))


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


def _drop_warnings(transaction: Transaction, table: Table, hooks: Sequence[Hook]) -> None:
    """Drop the last warnings of a game that has ended, which would otherwise take up room until they were due."""
    for seat, who in enumerate(table.occupants):
        warning = Notice("deadline_near", seat, who.meant_for)
        for hook in reached_by(warning, table, hooks):
            backlog.drop(transaction, delivery_id(hook, table, warning), hook["owner"], hook["id"])


def _record_loss(transaction: Transaction, hook: Hook, table: Table, notice: Notice) -> None:
    attempt = {
        "id": message_id(delivery_id(hook, table, notice), notice),
        "type": notice.type,
        "game": table.id,
        "at": now_stamp(),
        "attempt": 1,
        "delivered": False,
        "status": None,
        "error": f"Not sent, because {backlog.MOST_WAITING:,} of your notices are waiting already.",
        "retry_at": None,
    }
    transaction.push(keys.attempts(hook["id"]), attempt, keep=ATTEMPTS_KEPT)


def _deadline(table: Table, notice: Notice) -> datetime:
    deadline = deadline_of(table, notice)
    assert deadline
    return deadline


def _warning_time(table: Table, notice: Notice) -> float:
    allowed = clocks.time_per_move(table)
    assert allowed
    return (_deadline(table, notice) - min(allowed / 4, LONGEST_WARNING)).timestamp()
