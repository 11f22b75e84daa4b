"""One attempt to deliver a notice to a hook, and what follows from how it went."""

import threading
import time
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any

import requests
from requests_hardened.client import HTTPSession
from requests_hardened.config import Config
from requests_hardened.ip_filter import InvalidIPAddress
from standardwebhooks.webhooks import Webhook

from engine.table.times import stamp
from service import keys
from service.ids import derived_id
from service.notices import announcing
from service.notices.announcing import Hook, Notice
from service.notices.hooks import RETRY_FOR
from service.service import Service
from service.store.connection import StoreError
from service.store.due import Work
from service.store.transaction import Transaction
from workers.hook_bodies import hook_body
from workers.running import report_failure

TIMEOUT_SECONDS = 5
# Longer than an attempt should take, so that no second worker sends it meanwhile, and a dead one's is soon sent again.
LEASE_SECONDS = 8
LONGEST_PAUSE_SECONDS = 3600
ATTEMPTS_KEPT = 50
COURIERS, COURIERS_PER_PLAYER = 256, 8

Delivery = dict[str, Any]


class Couriers:
    """Each attempt gets a thread, and each player only a few, so that nobody's slow receiver holds up another's."""

    def __init__(self) -> None:
        self.busy: Counter[str] = Counter()
        self.lock = threading.Lock()

    def dispatch(self, service: Service, id: str) -> None:
        """Start a delivery. If no courier is free it stays due, and the sweeper brings it again."""
        if (delivery := service.store.get(keys.delivery(id))) is None:
            return
        with self.lock:
            if self.busy[delivery["owner"]] >= COURIERS_PER_PLAYER or self.busy.total() >= COURIERS:
                return
            self.busy += Counter([delivery["owner"]])
        threading.Thread(target=self._carry, args=(service, id, delivery["owner"]), daemon=True).start()

    def _carry(self, service: Service, id: str, owner: str) -> None:
        try:
            if report_failure(service.metrics, Work("delivery", id), partial(deliver, service, id)) == "fault":
                with suppress(StoreError):
                    service.store.transact(partial(_set_aside, id))
        finally:
            with self.lock:
                self.busy -= Counter([owner])


couriers = Couriers()


def deliver(service: Service, id: str) -> None:
    delivery = service.store.transact(partial(_lease, id))
    if delivery is None:
        return
    notice, table = Notice(*delivery["notice"]), service.games.load(delivery["game"])
    hook = service.hooks.find(delivery["owner"], delivery["hook"])
    if hook is None or not announcing.is_worth_sending(table, notice):
        service.store.transact(partial(_follow_up, id, delivery, None))
        return
    names = service.accounts.names([notice.player] if notice.player else [])
    body = hook_body(hook, notice, table, names, delivery["seq"], _stamp(delivery["first_due"]))
    message = derived_id(id, str(notice.prompt), str(notice.extended_to))
    status, error = _post(hook, message, body, allow_private=service.settings.hooks_allow_private)
    now = time.time()
    pause = min(service.settings.hook_retry_ms / 1000 * 2 ** min(delivery["attempts"] - 1, 32), LONGEST_PAUSE_SECONDS)
    retry_at = _retry_at(delivery, pause) if error else None
    attempt = {
        "id": message,
        "type": notice.type,
        "game": table.id,
        "at": _stamp(now),
        "attempt": delivery["attempts"],
        "delivered": error is None,
        "status": status,
        "error": error,
        "retry_at": retry_at and _stamp(retry_at),
    }

    def record(transaction: Transaction) -> None:
        if hook in (transaction.get(keys.hooks(hook["owner"])) or ()):
            transaction.push(keys.attempts(hook["id"]), attempt, keep=ATTEMPTS_KEPT)
        _follow_up(id, delivery, retry_at, transaction)

    service.store.transact(record)


def _lease(id: str, transaction: Transaction) -> Delivery | None:
    delivery = transaction.get(keys.delivery(id))
    if delivery is None or delivery["not_before"] > time.time():
        return None
    return _put_off(id, delivery | {"attempts": delivery["attempts"] + 1}, time.time() + LEASE_SECONDS, transaction)


def _put_off(id: str, delivery: Delivery, until: float, transaction: Transaction) -> Delivery:
    delivery = delivery | {"not_before": until}
    transaction.put(keys.delivery(id), delivery)
    transaction.schedule("delivery", id, until)
    return delivery


def _set_aside(id: str, transaction: Transaction) -> None:
    if delivery := transaction.get(keys.delivery(id)):
        _follow_up(id, delivery, _retry_at(delivery, LONGEST_PAUSE_SECONDS), transaction)


def _retry_at(delivery: Delivery, pause: float) -> float | None:
    now = time.time()
    return now + pause if now < delivery["first_due"] + RETRY_FOR.total_seconds() else None


def _follow_up(id: str, delivery: Delivery, retry_at: float | None, transaction: Transaction) -> None:
    if transaction.get(keys.delivery(id)) != delivery:
        return  # A later notice has taken its place.
    if retry_at:
        _put_off(id, delivery, retry_at, transaction)
    else:
        transaction.delete(keys.delivery(id))
        transaction.complete("delivery", id)


def _post(hook: Hook, id: str, body: bytes, *, allow_private: bool) -> tuple[int | None, str | None]:
    """Return the answer's status, and what went wrong, if anything."""
    now = datetime.now(UTC)
    headers = {
        "Content-Type": "application/json",
        "webhook-id": id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(hook["secret"]).sign(id, now, body),
    }
    config = Config(
        ip_filter_enable=not allow_private,
        ip_filter_allow_loopback_ips=False,
        never_redirect=True,
        default_timeout=(TIMEOUT_SECONDS, TIMEOUT_SECONDS),
        user_agent_override="rftg",
    )
    try:
        with HTTPSession(config) as session:
            # A proxy from the environment would get round the address check.
            session.trust_env = False
            # Streamed, so that the answer's body is never read.
            with session.post(hook["url"], body, headers=headers, stream=True) as response:
                status = response.status_code
    except InvalidIPAddress:
        return None, "The address is private or loopback, which this server does not allow."
    except requests.Timeout:
        return None, f"No answer within {TIMEOUT_SECONDS} s."
    except Exception as error:  # A bad host name raises others than requests's own.
        return None, f"The request failed: {type(error).__name__}."
    return status, None if 200 <= status < 300 else f"The answer's status was {status}."


def _stamp(timestamp: float) -> str:
    return stamp(datetime.fromtimestamp(timestamp, UTC))
