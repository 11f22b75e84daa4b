"""Ids that are safe in keys, URLs and file names."""

import re
import secrets
from hashlib import sha256

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LENGTH = 12
_ID = re.compile(f"[{_ALPHABET}]{{{_LENGTH}}}")


def new_id() -> str:
    return _spell(secrets.token_bytes(_LENGTH))


def derived_id(*parts: str) -> str:
    """Make an id that the parts decide, so that two requests for one thing meet at one key."""
    return _spell(sha256("\0".join(parts).encode()).digest()[:_LENGTH])


def _spell(data: bytes) -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in data)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None
