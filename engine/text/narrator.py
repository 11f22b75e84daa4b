"""Name the seats, the players and the cards in the lines of a log."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from engine.cards.catalogue import Catalogue
from engine.text.bots import bot_name
from engine.text.words import Words


@dataclass(frozen=True, slots=True)
class Course:
    """These are the facts of a game that an entry's line needs, but that the entry does not hold."""

    branched_at: int | None = None
    ended_at: str | None = None
    tie_break: Sequence[Mapping[str, int]] = ()
    left: Mapping[int, str] = field(default_factory=dict)  # how, by seat

    @classmethod
    def of(cls, game: Mapping[str, Any]) -> Self:
        """Read a game's summary. One in a file of an earlier release says less."""
        left = {seat["seat"]: seat["left"] for seat in game["seats"] if seat["left"]}
        return cls(game.get("branched_at"), game.get("ended_at"), game.get("tie_break") or (), left)


@dataclass(frozen=True, slots=True)
class Narrator:
    cards: Catalogue
    seats: Sequence[str]  # each seat's label
    names: Mapping[str, str]  # by player id
    words: Words
    course: Course = field(default_factory=Course)

    def telling(self, entry: Mapping[str, Any]) -> Self:
        """Return the narrator for an entry. Before a fork branched off, others sat in the seats, so it names nobody."""
        if not (entry.get("inherited") and entry["seq"] < (self.course.branched_at or 0)):
            return self
        return replace(self, seats=[seat_label(seat, None, None, self.words) for seat in range(len(self.seats))])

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


def marked(name: str, words: Words) -> str:
    """Return the name of a bot account."""
    return words.gettext("{name} (bot)").format(name=name)


def marked_names(names: Mapping[str, str], bot_accounts: Container[str], words: Words) -> dict[str, str]:
    return {id: marked(name, words) if id in bot_accounts else name for id, name in names.items()}


def seat_label(seat: int, name: str | None, bot: str | None, words: Words, bot_account: bool = False) -> str:
    _ = words.gettext
    if bot_account:
        return marked(seat_label(seat, name, bot, words), words)
    if name:
        return name
    if bot:
        return _("{bot} (seat {number})").format(bot=bot_name(bot, words), number=seat + 1)
    return _("Seat {number}").format(number=seat + 1)


def seat_labels(seats: Iterable[Mapping[str, Any]], words: Words) -> list[str]:
    """Return a label for each of a game's `seats`. A seat that a bot took over still goes by its player's name."""
    return [
        seat_label(
            seat["seat"],
            seat.get("player"),
            None if seat["left"] else seat["bot"],
            words,
            seat.get("bot_account", False),
        )
        for seat in seats
    ]
