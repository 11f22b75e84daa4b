"""Letting a request in: finding whose token it carries, and counting it against that token."""

from service import keys
from service.accounts.limits import MINUTE, Limits
from service.accounts.tokens import Credential, hash_token, unknown_token


def admit(limits: Limits, token: str) -> Credential:
    hashed = hash_token(token)
    found = limits.store.rates.count_if_found(f"requests:{hashed}", MINUTE, keys.token(hashed))
    if found is None:
        raise unknown_token()
    window, player = found
    limits.check("requests", window)
    return Credential(player, hashed)
