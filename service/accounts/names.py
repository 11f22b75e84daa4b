"""Players' names, by the rules for nicknames of RFC 8266."""

import unicodedata

from precis_i18n import get_profile

from engine.refusal import Refusal

MAX_NAME_LENGTH = 32
_NICKNAME = get_profile("NicknameCasePreserved")
# They choose a glyph, as in some Japanese names and in emoji, and the RFC refuses them.
_VARIATION_SELECTORS = dict.fromkeys([*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0)])
_BLANK_BRAILLE = "\u2800"
# Unicode counts these as letters, marks or symbols, so the RFC allows them, but they draw nothing.
_BLANKS = frozenset(f"{_BLANK_BRAILLE}\u303f\ufffc\U00013441\U00013442\U00016fe4\U0001d159")


def clean_name(name: str) -> str:
    """Return a new name as it is shown, or refuse it."""
    name = _valid_name(name)
    if blanks := _BLANKS.intersection(name):
        character = f"U+{ord(min(blanks)):04X}"
        detail = f"A name cannot hold the blank character {character}."
        raise Refusal("invalid_name", detail, reason="character", character=character)
    return name


def _valid_name(name: str) -> str:
    """Apply the rules that every version has had."""
    name = unicodedata.normalize("NFC", name.strip())
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        detail = f"A name has 1 to {MAX_NAME_LENGTH} characters, not {len(name)}."
        raise Refusal("invalid_name", detail, reason="length", limit=MAX_NAME_LENGTH)
    try:
        _NICKNAME.enforce(name.translate(_VARIATION_SELECTORS))
    except UnicodeEncodeError as error:
        if error.reason != "DISALLOWED/empty":
            character = f"U+{ord(error.object[error.start]):04X}"
            kinds = "control, invisible and unassigned characters, and some marks outside their own scripts"
            detail = f"A name cannot hold {character} there. It takes no {kinds}."
            raise Refusal("invalid_name", detail, reason="character", character=character) from error
    key = name_key(name)
    if not any(unicodedata.category(character)[0] in "LNS" and character != _BLANK_BRAILLE for character in key):
        raise Refusal("invalid_name", "A name needs a letter, a digit or a symbol.", reason="no_letter")
    return name


def foreign_name(name: str) -> str:
    """Return a name that another server accepted, or refuse one that no server would.

    That server may know a later Unicode, so a character that is unassigned here passes as a symbol.
    """
    _valid_name("".join("+" if unicodedata.category(character) == "Cn" else character for character in name))
    return unicodedata.normalize("NFC", name.strip())


def name_key(name: str) -> str:
    """Fold a name, so that names which differ only in case, width, spacing or Unicode form are equal.

    It refuses nothing, since a stored name may have passed under other rules or a later Unicode.
    """
    plain = _NICKNAME.apply_five_rules(_NICKNAME.apply_five_rules(name.translate(_VARIATION_SELECTORS)))
    # The RFC only lowers the case, which would keep "STRASSE" and "Straße" apart.
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFD", plain).casefold())
