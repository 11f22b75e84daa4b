"""Hold the deck and the discards. Events say which cards left the deck, and only a `Deck` knows which come next."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Literal, Self

Purpose = Literal["draw", "good", "gamble", "show"]
SEED_BYTES = 32


class Deck(ABC):
    def __init__(self) -> None:
        self.cards: list[str] = []  # sorted, so the list says nothing of what comes next
        self.discards: list[str] = []
        self.dealt = 0

    @abstractmethod
    def top(self, count: int, seat: int, purpose: Purpose) -> list[str]:
        """Return the next cards without taking them. There are fewer if the deck runs out."""

    @abstractmethod
    def start_world(self, seat: int, among: Sequence[str]) -> str:
        """Return the start world to deal next, without taking it."""

    def goals(self, among: Sequence[str], count: int) -> list[str]:
        """Return the goals to deal."""
        return sorted(among)[:count]

    def take(self, cards: Sequence[str]) -> None:
        for card in cards:
            if self.cards.pop(bisect_left(self.cards, card)) != card:
                raise LookupError(f"The deck holds no {card}.")
        self.dealt += len(cards)

    def discard(self, cards: Iterable[str]) -> None:
        self.discards += cards

    def put_back(self, cards: list[str]) -> None:
        self.cards = sorted(self.cards + cards)

    def shuffle(self) -> None:
        self.put_back(self.discards)
        self.discards = []

    def copy(self) -> Self:
        twin = object.__new__(type(self))  # `copy.copy` is several times slower.
        twin.__dict__ = self.__dict__.copy()
        twin.cards, twin.discards = self.cards[:], self.discards[:]
        return twin


class SeededDeck(Deck):
    """Deal by a Fisher-Yates shuffle, done a card at a time. Stored games depend on it: see docs/rules.md."""

    def __init__(self, seed: bytes) -> None:
        super().__init__()
        self.seed = seed

    def top(self, count: int, seat: int, purpose: Purpose) -> list[str]:
        return self._draw(self.cards[:], count)

    def start_world(self, seat: int, among: Sequence[str]) -> str:
        return self._draw(sorted(among), 1)[0]

    def goals(self, among: Sequence[str], count: int) -> list[str]:
        return sorted(sorted(among, key=lambda goal: sha256(self.seed + goal.encode()).digest())[:count])

    def _draw(self, left: list[str], count: int) -> list[str]:
        cards = []
        for number in range(self.dealt, self.dealt + min(count, len(left))):
            roll = int.from_bytes(sha256(self.seed + number.to_bytes(8)).digest())
            cards.append(left.pop(roll % len(left)))
        return cards


def commitment(seed: bytes) -> str:
    return sha256(seed).hexdigest()
