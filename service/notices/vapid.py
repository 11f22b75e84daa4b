"""Keep the key pair with which this server signs its push messages (VAPID, RFC 8292)."""

import base64
from typing import TypedDict

from service import keys
from service.store.store import Store
from service.store.transaction import Transaction


class KeyPair(TypedDict):
    private_key: str  # PEM
    public_key: str  # an uncompressed point in base64url, as a browser takes it


def key_pair(store: Store) -> KeyPair:
    """Return the server's keys, and make them if it has none. No process keeps them, since an import replaces them."""
    stored: KeyPair | None = store.get(keys.VAPID)
    return stored or store.transact(_make_once)


def _make_once(transaction: Transaction) -> KeyPair:
    pair: KeyPair | None = transaction.get(keys.VAPID)
    if pair is None:
        pair = _new_pair()
        transaction.put(keys.VAPID, pair)
    return pair


def _new_pair() -> KeyPair:
    # Here, so that only a process that makes keys loads the library.
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    vapid = Vapid()
    vapid.generate_keys()
    point = vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return KeyPair(
        private_key=vapid.private_pem().decode(), public_key=base64.urlsafe_b64encode(point).decode().rstrip("=")
    )
