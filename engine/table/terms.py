"""Check the title and the range of ratings that a creator gives a table."""

import unicodedata
from dataclasses import dataclass

from engine.game.options import InvalidSetup

MAX_TITLE_LENGTH = 60
RATING_LIMIT = 1000  # either side of 0, and far beyond any rating
# They would reorder the text that follows a title.
_DIRECTIONS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def clean_title(title: str | None) -> str | None:
    """Return a title as it is stored. One that shows nothing is no title."""
    title = unicodedata.normalize("NFC", (title or "").strip())
    return title if any(unicodedata.category(character) not in ("Cf", "Zs") for character in title) else None


def check_title(title: str, what: str = "A title") -> None:
    if not 1 <= len(title) <= MAX_TITLE_LENGTH:
        raise InvalidSetup(f"{what} has 1 to {MAX_TITLE_LENGTH} characters, not {len(title)}.", reason="title")
    if character := forbidden_character(title):
        raise InvalidSetup(f"{what} is one line of text, and cannot hold U+{ord(character):04X}.", reason="title")


def forbidden_character(text: str) -> str | None:
    """Return the first character that has no place in one line of text."""
    for character in text:
        is_control = unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        if is_control or unicodedata.bidirectional(character) in _DIRECTIONS:
            return character
    return None


@dataclass(frozen=True, slots=True)
class RatingRange:
    """These are the ratings that may take an open seat. Both ends are included."""

    min: float | None = None
    max: float | None = None

    def check(self) -> None:
        ends = [end for end in (self.min, self.max) if end is not None]
        if not ends:
            cause = "needs `min`, `max` or both"
        elif not all(abs(end) <= RATING_LIMIT for end in ends):
            cause = f"lies between -{RATING_LIMIT} and {RATING_LIMIT}"
        elif ends != sorted(ends):
            cause = "cannot have `min` above `max`"
        else:
            return
        raise InvalidSetup(f"A `rating_range` {cause}.", reason="rating_range")

    def json(self) -> dict[str, float | None]:
        # JavaScript writes 10.0 as 10, and a replay that it saved must still be the same replay.
        ends = {"min": self.min, "max": self.max}
        return {name: int(end) if end is not None and end == int(end) else end for name, end in ends.items()}

    def __contains__(self, rating: float) -> bool:
        return (self.min is None or self.min <= rating) and (self.max is None or rating <= self.max)

    def __str__(self) -> str:
        if self.max is None:
            return f"{self.min:g} or more"
        return f"{self.max:g} or less" if self.min is None else f"{self.min:g} to {self.max:g}"
