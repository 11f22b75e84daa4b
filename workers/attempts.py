"""Lease a delivery, record how an attempt at it went, and decide when the next one is due."""

import math
import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from engine.table.times import stamp
from service import keys
from service.ids import derived_id
from service.notices import backlog
from service.notices.addresses import is_chat_service, plain_url
from service.notices.announcing import ATTEMPTS_KEPT, LONGEST_PAUSE_SECONDS, PUSH, TIMEOUT_SECONDS, Delivery, Hook
from service.notices.hooks import RETRY_FOR, disable, end
from service.settings import Settings
from service.store.transaction import Transaction
from workers.hook_requests import Outcome, post

# Longer than an attempt can take, so that no second worker sends it meanwhile, and a dead one's is soon sent again.
LEASE_SECONDS = TIMEOUT_SECONDS + 3
MOST_SIGNATURES = 20  # Receivers limit a header's length.


def lease(id: str, transaction: Transaction) -> Delivery | None:
    delivery = transaction.get(keys.delivery(id))
    if delivery is None:
        transaction.complete("delivery", id)
        return None
    if delivery["not_before"] > time.time():
        transaction.schedule("delivery", id, delivery["not_before"])
        return None
    delivery.pop("along", None)
    return _put_off(id, delivery | {"attempts": delivery["attempts"] + 1}, time.time() + LEASE_SECONDS, transaction)


def post_for(settings: Settings, twins: Sequence[Hook], message: str, body: bytes) -> Outcome:
    """Send one message for all the twins, with their signatures."""
    secrets = [signer["secret"] for signer in [twins[0], *twins[1:][1 - MOST_SIGNATURES :]]]
    return post(twins[0]["url"], secrets, message, body, allow_private=settings.hooks_allow_private)


def record(
    transaction: Transaction,
    settings: Settings,
    delivery: Delivery,
    twins: Sequence[Hook],
    message: Mapping[str, Any],
    outcome: Outcome,
) -> float | None:
    """Record an attempt for each twin, and do what the receiver asked. Return when to try again, if ever."""
    hook, now = twins[0], time.time()
    reason = reason_to_disable(hook, outcome)
    backoff = settings.hook_retry_ms / 1000 * 2 ** min(delivery["attempts"] - 1, 32)
    retry_at = retry_time(delivery, max(backoff, outcome.retry_after)) if outcome.error and not reason else None
    attempt = {
        **message,
        "at": stamp_of(now),
        "attempt": delivery["attempts"],
        "delivered": outcome.error is None,
        "status": outcome.status,
        "error": outcome.error,
        "retry_at": retry_at and stamp_of(retry_at),
    }
    for owner in {twin["owner"] for twin in twins}:
        ids = {kept["id"] for kept in transaction.get(keys.hooks(owner)) or ()} & {twin["id"] for twin in twins}
        for kept in ids:
            transaction.push(keys.attempts(kept), attempt, keep=ATTEMPTS_KEPT)
        if reason and ids and hook["format"] == PUSH:
            end(transaction, owner, hook["id"])
        elif reason and ids:
            disable(transaction, owner, ids, reason)
    if not reason and (quiet := min(outcome.retry_after, LONGEST_PAUSE_SECONDS)):
        transaction.put(quiet_key(hook), now + quiet, math.ceil(quiet))
    return retry_at


def reason_to_disable(hook: Hook, outcome: Outcome) -> str | None:
    if outcome.status == 410:
        return "gone"
    # So chat and push services answer for a deleted address. Another receiver may be in the middle of a deployment.
    if outcome.status == 404 and (hook["format"] != "json" or is_chat_service(hook["url"])):
        return "not_found"
    return None


def quiet_key(hook: Hook) -> str:
    return keys.quiet(derived_id(hook["owner"], plain_url(hook["url"])))


def retry_time(delivery: Delivery, pause: float) -> float | None:
    now = time.time()
    return now + min(pause, LONGEST_PAUSE_SECONDS) if now < delivery["first_due"] + RETRY_FOR.total_seconds() else None


def follow_up(
    id: str, delivery: Delivery, retry_at: float | None, transaction: Transaction, *, attempted: bool = True
) -> None:
    if transaction.get(keys.delivery(id)) != delivery:
        return  # A later notice has taken its place.
    if retry_at:
        _put_off(id, delivery | {"attempts": delivery["attempts"] - (0 if attempted else 1)}, retry_at, transaction)
    else:
        backlog.drop(transaction, id, delivery["owner"])


def stamp_of(timestamp: float) -> str:
    return stamp(datetime.fromtimestamp(timestamp, UTC))


def _put_off(id: str, delivery: Delivery, until: float, transaction: Transaction) -> Delivery:
    delivery = delivery | {"not_before": until}
    transaction.put(keys.delivery(id), delivery)
    transaction.schedule("delivery", id, until)
    return delivery
