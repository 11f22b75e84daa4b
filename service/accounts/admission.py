"""Letting a request in: finding whose token it carries, and counting it against that token."""

from typing import NamedTuple

from service import keys
from service.accounts.limits import MINUTE, Limits
from service.accounts.tokens import Credential, hash_token, unknown_token


class Admitted(NamedTuple):
    credential: Credential | None
    names_version: str | None = None  # for `Accounts.names_as_of`


def admit(limits: Limits, token: str) -> Admitted:
    hashed = hash_token(token)
    found = limits.store.rates.count_if_found(f"requests:{hashed}", MINUTE, keys.token(hashed), keys.NAMES_VERSION)
    if found is None:
        raise unknown_token()
    window, player, names_version = found
    limits.check("requests", window)
    return Admitted(Credential(player, hashed), names_version or "first")
