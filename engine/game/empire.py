"""A tableau's powers, sorted by when they act."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from engine.cards import powers as p
from engine.cards.card import Card, parts_of
from engine.cards.parts import Parts

PRICES = {"novelty": 2, "rare": 3, "genes": 4, "alien": 5}
_P = TypeVar("_P", bound=p.Power)


class Empire:
    """Never changed once built, so copies of a game share it."""

    __slots__ = ("_powers", "cards")

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(cards)
        self._powers: dict[str, tuple[Parts, ...]] = {}  # by moment and by phase, in the tableau's order
        for card in self.cards:
            self._add(card)

    def plus(self, card: Card) -> "Empire":
        """The same as building it again with one more card, but quicker."""
        twin = object.__new__(Empire)
        twin.cards, twin._powers = (*self.cards, card), self._powers.copy()
        twin._add(card)
        return twin

    def _add(self, card: Card) -> None:
        for key, parts in _filed(card):
            self._powers[key] = self._powers.get(key, ()) + parts

    def at(self, when: p.When) -> tuple[Parts, ...]:
        return self._powers.get(when, ())

    def during(self, phase: str) -> tuple[Parts, ...]:
        return self._powers.get(phase, ())

    def times(self, power: Parts) -> int:
        """How many times a power gives its gain, if it counts cards of this tableau or nothing."""
        return power.per.times(self.cards) if power.per else 1

    def amount(self, when: p.When, card: Card | None = None) -> int:
        """What the powers of a moment add up to for a card. With no card, only those that apply to all count."""
        total = 0
        for power in self._powers.get(when, ()):
            if power.applies_to(card) if card else power.on is None:
                total += power.gain.amount * self.times(power)
        return total

    def draws(self, when: p.When, card: Card | None = None) -> int:
        """The cards drawn at a moment, for a card as in `amount`."""
        total = 0
        for power in self._powers.get(when, ()):
            if power.applies_to(card) if card else power.on is None:
                total += power.gain.cards * self.times(power)
        return total

    @property
    def military(self) -> int:
        return self.amount("military")

    def military_against(self, world: Card) -> int:
        return self.amount("military", world)

    def discount_on(self, world: Card) -> int:
        return self.amount("settle_discount", world)

    def price(self, world: Card, *, trade_powers: bool = True) -> int:
        """The cards drawn for selling this world's good."""
        assert world.kind
        return PRICES[world.kind] + (self.amount("sale", world) if trade_powers else 0)

    # Sums and lists for bots. No rule needs them.

    @property
    def see(self) -> int:
        return self.amount("see")

    @property
    def keep(self) -> int:
        return self.amount("keep")

    @property
    def develop_discount(self) -> int:
        return self.amount("develop_discount")

    @property
    def draw_before_develop(self) -> int:
        return self.draws("before_develop")

    @property
    def draw_after_develop(self) -> int:
        return self.draws("after_develop")

    @property
    def draw_after_settle(self) -> int:
        return self.draws("after_settle")

    @property
    def specialized(self) -> list[p.Military]:
        return [power for _, power in self._of(p.Military) if power.kind or power.keyword]

    @property
    def discounts(self) -> list[p.SettleDiscount]:
        return [power for _, power in self._of(p.SettleDiscount)]

    @property
    def settle(self) -> list[tuple[str, p.Power]]:
        """The Settle powers that the sums and lists above leave out."""
        summed = (p.Military, p.SettleDiscount, p.DrawAfterSettle)
        return [pair for pair in self._of(p.Power) if pair[1].phase == "settle" and not isinstance(pair[1], summed)]

    @property
    def trade(self) -> list[tuple[str, p.TradeBonus]]:
        return self._of(p.TradeBonus)

    @property
    def consume(self) -> list[tuple[str, p.ConsumePower]]:
        return self._of(p.ConsumePower)

    @property
    def produce(self) -> list[tuple[str, p.Power]]:
        return [(card, power) for card, power in self._of(p.Power) if power.phase == "produce"]

    def _of(self, type: type[_P]) -> list[tuple[str, _P]]:
        return [(card.id, power) for card in self.cards for power in card.powers if isinstance(power, type)]


@cache
def _filed(card: Card) -> list[tuple[str, tuple[Parts]]]:
    pairs = zip(card.powers, parts_of(card), strict=True)
    return [(key, (parts,)) for power, parts in pairs for key in (power.when, power.phase)]
