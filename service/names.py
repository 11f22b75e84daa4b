"""Players' names, by the rules for nicknames of RFC 8266."""

import unicodedata

from precis_i18n import get_profile

from engine.refusal import Refusal

MAX_NAME_LENGTH = 32
_NICKNAME = get_profile("NicknameCasePreserved")


def clean_name(name: str) -> str:
    """The name as it is shown."""
    name = unicodedata.normalize("NFC", name.strip())
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise Refusal("invalid_name", f"A name has 1 to {MAX_NAME_LENGTH} characters, not {len(name)}.")
    try:
        _NICKNAME.enforce(name)
    except UnicodeEncodeError as error:
        character = f"U+{ord(error.object[error.start]):04X}" if error.object else "only spaces"
        detail = f"A name cannot hold {character}. Control, invisible and unassigned characters are not allowed."
        raise Refusal("invalid_name", detail) from error
    return name


def name_key(name: str) -> str:
    """The same for two clean names that differ only in case, width, spacing or Unicode form."""
    # The RFC only lowers the case, which would keep "STRASSE" and "Straße" apart.
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFD", _NICKNAME.enforce(name)).casefold())
