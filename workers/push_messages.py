"""Encrypt and sign a notice for a browser's push service (RFC 8030, 8291 and 8292)."""

import time
from functools import lru_cache

from py_vapid import Vapid
from pywebpush import WebPusher
from yarl import URL

from engine.table.table import Table
from service.ids import derived_id
from service.notices.announcing import Hook
from service.notices.news import Notice, deadline_of
from service.notices.vapid import key_pair
from service.service import Service
from workers.hook_requests import Outcome, send

HOUR, DAY = 3600, 86400
LONGEST_TTL, RESULT_TTL = 28 * DAY, 3 * DAY
SIGNATURE_HOURS = 12  # The standard allows 24, and the two clocks may differ.
NO_CONTACT = "mailto:rftg@localhost"


def push(service: Service, subscription: Hook, notice: Notice, table: Table, body: bytes) -> Outcome:
    """Send a message that only the subscribed browser can read, and say how that went."""
    endpoint, settings = subscription["url"], service.settings
    ttl = _seconds_of_use(table, notice)
    headers = {
        "Authorization": _authorization(
            key_pair(service.store)["private_key"],
            str(URL(endpoint).origin()),
            _contact(settings.public_url),
            int(time.time() // HOUR),
        ),
        "Content-Type": "application/octet-stream",
        "Content-Encoding": "aes128gcm",
        "TTL": str(ttl),
        # A device that was off gets each game's last notice only. The push service does not learn the game's id.
        "Topic": derived_id(subscription["id"], table.id),
        # `high` wakes a phone that is saving its battery.
        "Urgency": "high" if notice.type == "deadline_near" or ttl <= HOUR else "normal",
    }
    encrypted = WebPusher({"endpoint": endpoint, "keys": subscription["keys"]}).encode(body)["body"]
    return send(endpoint, headers, encrypted, allow_private=settings.hooks_allow_private)


def _seconds_of_use(table: Table, notice: Notice) -> int:
    """Return how long the push service should keep a notice for a device that is off."""
    if notice.type == "game_over":
        return RESULT_TTL
    deadline = deadline_of(table, notice)
    return min(max(int(deadline.timestamp() - time.time()), 0), LONGEST_TTL) if deadline else LONGEST_TTL


def _contact(public_url: str | None) -> str:
    """Return how a push service can reach the operator. The standard takes only https and mailto."""
    url = URL(public_url or "")
    return str(url.origin()) if url.scheme == "https" else NO_CONTACT


@lru_cache(maxsize=64)
def _authorization(private_key: str, audience: str, contact: str, hour: int) -> str:
    """Sign once an hour, so that a push service can keep the signature that it has checked."""
    # The strict check would refuse a contact that has a port.
    signer = Vapid(Vapid.from_pem(private_key.encode()).private_key, {"no-strict": True})
    claims = {"aud": audience, "sub": contact, "exp": (hour + SIGNATURE_HOURS) * HOUR}
    return str(signer.sign(claims)["Authorization"])
