"""A private game's secret keys. One lets its holder `join`, and the other lets them `watch`."""

import secrets

from service import keys
from service.store.store import Store
from service.store.transaction import Transaction


def make_links(transaction: Transaction, game: str, visibility: str) -> None:
    if visibility == "private":
        transaction.put(keys.links(game), {use: secrets.token_urlsafe(16) for use in ("join", "watch")})


def links_of(store: Store, game: str) -> dict[str, str]:
    return store.get(keys.links(game)) or {}


def use_of(store: Store, game: str, key: str | None) -> str | None:
    """Return what a key is good for in this game: `join`, `watch` or nothing."""
    if key:
        for use, secret in links_of(store, game).items():
            if secrets.compare_digest(key.encode(), secret.encode()):
                return use
    return None
