"""Name the seats, the players and the cards in the lines of a log."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from engine.cards.catalogue import Catalogue
from engine.text.bots import bot_name
from engine.text.words import Words


@dataclass(frozen=True, slots=True)
class Narrator:
    cards: Catalogue
    seats: Sequence[str]  # each seat's label
    names: Mapping[str, str]  # by player id
    words: Words

    def name_of(self, player: str) -> str:
        return self.names.get(player) or self.words.gettext("A former player")

    def card_names(self, cards: Iterable[str]) -> str:
        return self.words.listing(self.cards[card].name for card in cards)

    def named_or_counted(self, cards: Sequence[str] | None, count: int) -> str:
        return self.card_names(cards) if cards else self.words.cards(count)

    def seat_labels(self, seats: Iterable[int]) -> str:
        return self.words.listing(self.seats[seat] for seat in seats)


def worlds_named(worlds: Iterable[str], cards: Catalogue, words: Words) -> str:
    """Name the worlds of some goods. A world that holds several is named once."""
    several = words.gettext("{world} ({goods})")
    return words.listing(
        several.format(world=cards[world].name, goods=words.goods(count)) if count > 1 else cards[world].name
        for world, count in Counter(worlds).items()
    )


def seat_label(seat: int, name: str | None, bot: str | None, words: Words) -> str:
    _ = words.gettext
    if name:
        return name
    if bot:
        return _("{bot} (seat {number})").format(bot=bot_name(bot, words), number=seat + 1)
    return _("Seat {number}").format(number=seat + 1)


def seat_labels(seats: Iterable[Mapping[str, Any]], words: Words) -> list[str]:
    """Return a label for each of a game's `seats`. A seat that a bot took over still goes by its player's name."""
    return [
        seat_label(seat["seat"], seat.get("player"), None if seat["left"] else seat["bot"], words) for seat in seats
    ]
