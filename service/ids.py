"""Random ids that are safe in keys, URLs and file names."""

import re
import secrets

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LENGTH = 12
_ID = re.compile(f"[{_ALPHABET}]{{{_LENGTH}}}")


def new_id() -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in secrets.token_bytes(_LENGTH))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None
