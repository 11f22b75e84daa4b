"""Make one attempt to deliver a notice to a hook, and act on how it went."""

import math
import time
from datetime import UTC, datetime
from functools import partial

from engine.table.table import Table
from engine.table.times import stamp
from service import keys
from service.archive.packs import load_unless_deleted
from service.ids import derived_id
from service.notices import announcing, backlog
from service.notices.addresses import is_chat_service, plain_url
from service.notices.announcing import ATTEMPTS_KEPT, LONGEST_PAUSE_SECONDS, PUSH, TIMEOUT_SECONDS, Delivery, Hook
from service.notices.hooks import RETRY_FOR, disable, end
from service.notices.news import Notice, is_worth_sending
from service.notices.subscriptions import end_if_signed_out
from service.service import Service
from service.store.transaction import Transaction
from workers.hook_bodies import Told, hook_body
from workers.hook_requests import Outcome, post

# Longer than an attempt can take, so that no second worker sends it meanwhile, and a dead one's is soon sent again.
LEASE_SECONDS = TIMEOUT_SECONDS + 3
MOST_SIGNATURES = 20  # Receivers limit a header's length.
BUNDLE_PAUSE_SECONDS = 30


def deliver(service: Service, id: str) -> None:
    """Make an attempt, if the delivery is due, its notice is still true, and no twin of its hook sends it."""
    delivery = service.store.transact(partial(_lease, id))
    if delivery is None:
        return
    notice, table = Notice(*delivery["notice"]), load_unless_deleted(service.games, delivery["game"])
    if not (table and is_worth_sending(table, notice)):
        service.store.transact(partial(_follow_up, id, delivery, None))
    elif delivery["hook"] is None:
        service.store.transact(partial(_unpack, id, delivery, table))
    elif not (twins := _senders(service, delivery, table, notice)):
        service.store.transact(partial(_follow_up, id, delivery, None))
    elif twins[0]["id"] != delivery["hook"]:
        # It stays in reserve while the first twin is trying, in case that hook is deleted.
        first = service.store.get(keys.delivery(announcing.delivery_id(twins[0], table, notice)))
        until = first and max(first["not_before"], time.time() + LEASE_SECONDS)
        service.store.transact(partial(_follow_up, id, delivery, until, attempted=False))
    elif (until := service.store.get(_quiet_key(twins[0])) or 0) > time.time():
        service.store.transact(partial(_follow_up, id, delivery, until, attempted=False))
    else:
        _attempt(service, id, delivery, table, twins)


def set_aside(id: str, transaction: Transaction) -> None:
    """Put off, for as long as any pause lasts, a delivery that could not even be attempted."""
    if delivery := transaction.get(keys.delivery(id)):
        _follow_up(id, delivery, _retry_at(delivery, LONGEST_PAUSE_SECONDS), transaction)


def _senders(service: Service, delivery: Delivery, table: Table, notice: Notice) -> list[Hook]:
    """Return the delivery's hook and its twins, or none if the hook has ended or does not want the notice."""
    twins = service.hooks.twins(delivery["owner"], delivery["hook"], table, notice)
    if twins and twins[0]["format"] == PUSH and service.store.transact(partial(end_if_signed_out, twins[0])):
        return []
    return twins


def _unpack(id: str, bundle: Delivery, table: Table, transaction: Transaction) -> None:
    """Turn a bundle into deliveries, or put it off while its owner has too many waiting."""
    is_crowded = backlog.room_for(transaction, bundle["owner"]) <= backlog.KEPT_FREE
    retry_at = _retry_at(bundle, BUNDLE_PAUSE_SECONDS) if is_crowded else None
    if not retry_at and transaction.get(keys.delivery(id)) == bundle:
        announcing.unpack(transaction, table, bundle)
    _follow_up(id, bundle, retry_at, transaction)


def _attempt(service: Service, id: str, delivery: Delivery, table: Table, twins: list[Hook]) -> None:
    """Send one message for all the twins, and record the outcome for each."""
    hook, notice, settings = twins[0], Notice(*delivery["notice"]), service.settings
    told = Told(notice, table, service.accounts.names(table.insiders), settings.public_url)
    body = hook_body(hook, told, delivery["seq"], _stamp(delivery["first_due"]))
    message = announcing.message_id(id, notice)
    if hook["format"] == PUSH:
        # Here, so that a worker that sends only webhooks loads neither the ciphers nor a second HTTP client.
        from workers.push_messages import push

        outcome = push(service, hook, notice, table, body)
    else:
        secrets = [signer["secret"] for signer in [hook, *twins[1:][1 - MOST_SIGNATURES :]]]
        outcome = post(hook["url"], secrets, message, body, allow_private=settings.hooks_allow_private)

    now, reason = time.time(), _reason_to_disable(hook, outcome)
    backoff = settings.hook_retry_ms / 1000 * 2 ** min(delivery["attempts"] - 1, 32)
    retry_at = _retry_at(delivery, max(backoff, outcome.retry_after)) if outcome.error and not reason else None
    attempt = {
        "id": message,
        "type": notice.type,
        "game": table.id,
        "at": _stamp(now),
        "attempt": delivery["attempts"],
        "delivered": outcome.error is None,
        "status": outcome.status,
        "error": outcome.error,
        "retry_at": retry_at and _stamp(retry_at),
    }

    def record(transaction: Transaction) -> None:
        for owner in {twin["owner"] for twin in twins}:
            ids = {kept["id"] for kept in transaction.get(keys.hooks(owner)) or ()} & {twin["id"] for twin in twins}
            for kept in ids:
                transaction.push(keys.attempts(kept), attempt, keep=ATTEMPTS_KEPT)
            if reason and ids and hook["format"] == PUSH:
                end(transaction, owner, hook["id"])
            elif reason and ids:
                disable(transaction, owner, ids, reason)
        if not reason and (quiet := min(outcome.retry_after, LONGEST_PAUSE_SECONDS)):
            transaction.put(_quiet_key(hook), now + quiet, math.ceil(quiet))
        if not retry_at:
            _drop_reserves([announcing.delivery_id(twin, table, notice) for twin in twins[1:]], delivery, transaction)
        _follow_up(id, delivery, retry_at, transaction)

    service.store.transact(record)


def _reason_to_disable(hook: Hook, outcome: Outcome) -> str | None:
    if outcome.status == 410:
        return "gone"
    # So chat and push services answer for a deleted address. Another receiver may be in the middle of a deployment.
    if outcome.status == 404 and (hook["format"] != "json" or is_chat_service(hook["url"])):
        return "not_found"
    return None


def _quiet_key(hook: Hook) -> str:
    return keys.quiet(derived_id(hook["owner"], plain_url(hook["url"])))


def _lease(id: str, transaction: Transaction) -> Delivery | None:
    delivery = transaction.get(keys.delivery(id))
    if delivery is None:
        transaction.complete("delivery", id)
        return None
    if delivery["not_before"] > time.time():
        transaction.schedule("delivery", id, delivery["not_before"])
        return None
    delivery.pop("along", None)
    return _put_off(id, delivery | {"attempts": delivery["attempts"] + 1}, time.time() + LEASE_SECONDS, transaction)


def _put_off(id: str, delivery: Delivery, until: float, transaction: Transaction) -> Delivery:
    delivery = delivery | {"not_before": until}
    transaction.put(keys.delivery(id), delivery)
    transaction.schedule("delivery", id, until)
    return delivery


def _retry_at(delivery: Delivery, pause: float) -> float | None:
    now = time.time()
    return now + min(pause, LONGEST_PAUSE_SECONDS) if now < delivery["first_due"] + RETRY_FOR.total_seconds() else None


def _follow_up(
    id: str, delivery: Delivery, retry_at: float | None, transaction: Transaction, *, attempted: bool = True
) -> None:
    if transaction.get(keys.delivery(id)) != delivery:
        return  # A later notice has taken its place.
    if retry_at:
        _put_off(id, delivery | {"attempts": delivery["attempts"] - (0 if attempted else 1)}, retry_at, transaction)
    else:
        backlog.drop(transaction, id, delivery["owner"])


def _drop_reserves(ids: list[str], sent: Delivery, transaction: Transaction) -> None:
    for id, reserve in zip(ids, transaction.get_all([keys.delivery(id) for id in ids]), strict=True):
        if reserve and reserve["notice"] == sent["notice"]:
            backlog.drop(transaction, id, reserve["owner"])


def _stamp(timestamp: float) -> str:
    return stamp(datetime.fromtimestamp(timestamp, UTC))
