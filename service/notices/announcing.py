"""Queue the deliveries of a game's notices to its players' hooks.

A delivery with no `hook` is a bundle. It stands for all its owner's hooks that want the notice, and the `hooks` worker
unpacks it when it is due. So a commit writes little, however many hooks there are.

A turn's notice to people is held back while its player is at the table. It waits as a bundle, and is dropped if the
player answers or is shown the prompt. A bundle's `for_people` then says which hooks it stands for.
"""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from engine.table.table import Table
from service import keys
from service.ids import derived_id
from service.notices import backlog
from service.notices.news import Notice, held_until, standing, warning_time
from service.store.due import GRACE_SECONDS
from service.store.transaction import Transaction
from service.times import now_stamp

NOTICE_TYPES = ("turn", "invited", "deadline_near", "game_over")
PUSH = "push"  # the format of a hook that is a Web Push subscription
TIMEOUT_SECONDS = 5  # for a whole attempt
LONGEST_PAUSE_SECONDS = 3600
COURIERS_PER_PLAYER = 8
ATTEMPTS_KEPT = 50
MOST_UNBUNDLED = 4
Hook = dict[str, Any]
Delivery = dict[str, Any]


def announce(transaction: Transaction, before: Table | None, after: Table) -> None:
    """Queue deliveries of the notices that a commit makes true."""
    news = standing(after) - (standing(before) if before else set())
    if after.is_over and before and not before.is_over and after.created["clock"]:
        _drop_warnings(transaction, after)
    if news:
        owners = sorted({after.creator, *(notice.player for notice in news if notice.player)})
        for hooks in transaction.get_all([keys.hooks(owner) for owner in owners]):
            for notice in news if hooks else ():
                if until := held_until(after, notice):
                    _queue(transaction, after, notice, hooks, time.time(), for_people=False)
                    _queue(transaction, after, notice, hooks, until, for_people=True)
                else:
                    queue_deliveries(transaction, after, [notice], hooks)


def queue_deliveries(transaction: Transaction, table: Table, notices: Iterable[Notice], hooks: Sequence[Hook]) -> None:
    """Queue deliveries for one player's hooks. A notice costs one job, however many of the hooks want it."""
    for notice in notices:
        at = warning_time(table, notice) if notice.type == "deadline_near" else time.time()
        _queue(transaction, table, notice, hooks, at)


def unpack(transaction: Transaction, table: Table, bundle: Delivery) -> None:
    """Queue a delivery for each hook of a bundle. A hook that came on after it was made was told by itself."""
    notice, hooks = Notice(*bundle["notice"]), transaction.get(keys.hooks(bundle["owner"])) or ()
    wanting = _wanting(hooks, table, notice, bundle.get("for_people"))
    wanting = [hook for hook in wanting if enabled_at(hook) <= bundle["made_at"]]
    facts = {name: bundle[name] for name in ("owner", "game", "seq", "notice", "first_due")}
    _queue_for_each(transaction, table, facts, wanting)


def enabled_at(hook: Hook) -> str:
    return str(hook.get("enabled_at", hook["created_at"]))


def keys_of(hooks: Iterable[Hook]) -> Iterator[str]:
    """Yield the keys that must be deleted with these hooks."""
    for hook in hooks:
        yield keys.attempts(hook["id"])
        if hook["format"] == PUSH:
            yield keys.subscriber(hook["device"])


def delivery_id(hook: Hook, table: Table, notice: Notice) -> str:
    """Name a delivery so that a seat's next notice of a type replaces its last, which can no longer be true."""
    return derived_id(hook["id"], table.id, notice.type, str(notice.seat))


def held_id(owner: str, table: Table, notice: Notice) -> str:
    return derived_id("held", owner, table.id, str(notice.seat))


def _bundle_id(owner: str, table: Table, notice: Notice) -> str:
    return derived_id("bundle", owner, table.id, notice.type, str(notice.seat))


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
        return notice.player == hook["owner"] and not hook.get("tournament")
    return hook["game"] == table.id and (notice.type != "game_over" or notice.player is None)


def _wanting(hooks: Iterable[Hook], table: Table, notice: Notice, for_people: bool | None) -> list[Hook]:
    """Return the hooks that want a notice: those that people read, those that programs read, or with None all."""
    return [hook for hook in hooks if wants(hook, table, notice) and for_people in (None, hook["format"] != "json")]


def _queue(
    transaction: Transaction,
    table: Table,
    notice: Notice,
    hooks: Sequence[Hook],
    at: float,
    for_people: bool | None = None,
) -> None:
    if not (wanting := _wanting(hooks, table, notice, for_people)):
        return
    owner, later = wanting[0]["owner"], at if at > time.time() else None
    facts = {"owner": owner, "game": table.id, "seq": table.seq, "notice": list(notice), "first_due": at}
    if not later and len(wanting) <= MOST_UNBUNDLED:
        _queue_for_each(transaction, table, facts, wanting)
    elif backlog.room_for(transaction, owner):
        bundle = facts | {"hook": None, "for_people": for_people, "made_at": now_stamp()}
        id = (held_id if for_people else _bundle_id)(owner, table, notice)
        _store(transaction, id, bundle | {"not_before": later or 0, "attempts": 0}, later)
    else:
        for hook in wanting[:MOST_UNBUNDLED]:
            _record_loss(transaction, hook, table, notice)


def _queue_for_each(transaction: Transaction, table: Table, facts: Delivery, hooks: Sequence[Hook]) -> None:
    notice, room = Notice(*facts["notice"]), backlog.room_for(transaction, facts["owner"])
    ids = [delivery_id(hook, table, notice) for hook in hooks[:room]]
    for place, id in enumerate(ids):
        delivery = facts | {"hook": hooks[place]["id"], "not_before": 0, "attempts": 0}
        if place == 0 and len(ids) > 1:
            delivery["along"] = ids[1:]
        _store(transaction, id, delivery, time.time() + longest_wait(place) if place else None)
    for hook in hooks[room:]:
        _record_loss(transaction, hook, table, notice)


def _store(transaction: Transaction, id: str, delivery: Delivery, at: float | None) -> None:
    transaction.put(keys.delivery(id), delivery)
    transaction.schedule("delivery", id, at)
    backlog.enter(transaction, id, delivery)


def _drop_warnings(transaction: Transaction, table: Table) -> None:
    """Drop the last warnings of a game that has ended, which would otherwise take up room until they were due."""
    people = [(seat, who.meant_for) for seat, who in enumerate(table.occupants) if who.meant_for]
    owners = sorted({table.creator, *(player for _, player in people)})
    for owner, hooks in zip(owners, transaction.get_all([keys.hooks(owner) for owner in owners]), strict=True):
        for seat, player in people:
            if hooks and owner in (player, table.creator):
                backlog.drop(transaction, _bundle_id(owner, table, Notice("deadline_near", seat)), owner)


def _record_loss(transaction: Transaction, hook: Hook, table: Table, notice: Notice) -> None:
    id = message_id(delivery_id(hook, table, notice), notice)
    record_loss(transaction, hook, {"id": id, "type": notice.type, "game": table.id})


def record_loss(transaction: Transaction, hook: Hook, message: Mapping[str, Any]) -> None:
    """Show among a hook's attempts that there was no room for a message."""
    attempt = {
        **message,
        "at": now_stamp(),
        "attempt": 1,
        "delivered": False,
        "status": None,
        "error": f"Not sent, because {backlog.MOST_WAITING:,} of your notices are waiting already.",
        "retry_at": None,
    }
    transaction.push(keys.attempts(hook["id"]), attempt, keep=ATTEMPTS_KEPT)
