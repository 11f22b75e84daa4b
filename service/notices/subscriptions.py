"""Keep players' Web Push subscriptions.

A subscription is stored among its owner's hooks, with the format `push`. So a commit finds both in one read, and both
are delivered in one way.
"""

import base64
from collections.abc import Mapping, Sequence
from urllib.parse import urlsplit

from yarl import URL

from engine.refusal import Refusal
from service import keys
from service.accounts.tokens import Credential, TokenRecord, unknown_token
from service.ids import derived_id
from service.notices.addresses import plain_url
from service.notices.announcing import NOTICE_TYPES, PUSH, Hook
from service.notices.hooks import Hooks, end, remove, update
from service.store.transaction import Transaction
from service.times import now_stamp

MOST_SUBSCRIPTIONS = 20
_POINT_BYTES, _SECRET_BYTES = 65, 16


def subscriptions_of(hooks: Hooks, owner: str) -> list[Hook]:
    return _signed_in(*hooks.store.get_all([keys.hooks(owner), keys.tokens(owner)]))


def subscribe(hooks: Hooks, by: Credential, endpoint: str, browser_keys: Mapping[str, str], language: str) -> Hook:
    """Send the player's notices to a browser's endpoint, in place of whatever was sent there before."""
    _check_endpoint(hooks, endpoint)
    _check_keys(browser_keys)
    owner, device = by.player, derived_id(plain_url(endpoint))
    id, now = derived_id(PUSH, owner, device), now_stamp()
    given = {"url": endpoint, "keys": dict(browser_keys), "language": language, "token_hash": by.token_hash}
    new = {"id": id, "owner": owner, "format": PUSH, "events": NOTICE_TYPES, "game": None, "device": device}

    def store(transaction: Transaction) -> Hook:
        tokens, stored, holder = transaction.get_all([keys.tokens(owner), keys.hooks(owner), keys.subscriber(device)])
        standing = {token["hash"] for token in tokens or ()}
        if by.token_hash not in standing:
            raise unknown_token()
        if holder not in (None, owner):
            end(transaction, holder, derived_id(PUSH, holder, device))
        ended = [hook["id"] for hook in stored or () if hook["format"] == PUSH and hook["token_hash"] not in standing]
        kept = {hook["id"]: hook for hook in remove(transaction, owner, ended)}
        if id not in kept and sum(hook["format"] == PUSH for hook in kept.values()) >= MOST_SUBSCRIPTIONS:
            detail = f"The limit is {MOST_SUBSCRIPTIONS} push subscriptions. Delete one, or revoke its token."
            raise Refusal("too_many_hooks", detail, limit=MOST_SUBSCRIPTIONS)
        kept[id] = kept.get(id, new | {"created_at": now, "caught_up": False}) | given
        transaction.put(keys.hooks(owner), list(kept.values()))
        transaction.put(keys.subscriber(device), owner)
        return kept[id]

    subscription = hooks.store.transact(store)
    # A page may subscribe at every visit, and must not hear of its turns again. A retry after a crash must.
    if not subscription["caught_up"]:
        hooks.catch_up(subscription)
        hooks.store.transact(lambda transaction: update(transaction, owner, [id], caught_up=True))
    return subscription


def unsubscribe(hooks: Hooks, owner: str, id: str) -> None:
    if all(subscription["id"] != id for subscription in subscriptions_of(hooks, owner)):
        raise Refusal("hook_not_found", f"You have no push subscription {id!r}.")
    hooks.store.transact(lambda transaction: end(transaction, owner, id))


def end_if_signed_out(subscription: Hook, transaction: Transaction) -> bool:
    """Delete a subscription whose token has ended, and tell whether it had."""
    owner = subscription["owner"]
    tokens, stored = transaction.get_all([keys.tokens(owner), keys.hooks(owner)])
    if any(hook["id"] == subscription["id"] for hook in _signed_in(stored, tokens)):
        return False
    end(transaction, owner, subscription["id"])
    return True


def _signed_in(hooks: Sequence[Hook] | None, tokens: Sequence[TokenRecord] | None) -> list[Hook]:
    """Return the subscriptions whose tokens still stand. So however a token ends, its subscriptions end with it."""
    standing = {token["hash"] for token in tokens or ()}
    return [hook for hook in hooks or () if hook["format"] == PUSH and hook["token_hash"] in standing]


def _check_endpoint(hooks: Hooks, endpoint: str) -> None:
    hooks.check_address(endpoint)
    parts = urlsplit(endpoint)
    if parts.scheme != "https" and not hooks.settings.hooks_allow_private:
        raise Refusal("invalid_hook", "A push `endpoint` must begin with https://.")
    # The signature takes the header that a password would need, and py_vapid signs for no IPv6 address.
    if "@" in parts.netloc or "[" in parts.netloc:
        raise Refusal("invalid_hook", "A push `endpoint` cannot hold a user name, a password or an IPv6 address.")
    try:
        URL(endpoint).origin()  # The signature names it.
    except ValueError as error:
        raise Refusal("invalid_hook", "The host of the push `endpoint` is not a valid name.") from error


def _check_keys(browser_keys: Mapping[str, str]) -> None:
    # Here, so that only a process that takes a subscription loads the library.
    from cryptography.hazmat.primitives.asymmetric import ec

    point = _decoded(browser_keys, "p256dh", _POINT_BYTES)
    _decoded(browser_keys, "auth", _SECRET_BYTES)
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError as error:
        raise Refusal("invalid_hook", "`keys.p256dh` is not a point on the curve P-256.") from error


def _decoded(browser_keys: Mapping[str, str], name: str, size: int) -> bytes:
    text = browser_keys[name].rstrip("=")
    try:
        data = base64.b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)
    except ValueError:
        data = b""
    if len(data) != size:
        raise Refusal("invalid_hook", f"`keys.{name}` must be {size} bytes in base64url.")
    return data
