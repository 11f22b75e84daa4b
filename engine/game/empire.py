"""Sort a tableau's powers by the moment at which they act."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypeVar, get_args

from engine.cards import powers as p
from engine.cards.card import Card, namings, parts_of
from engine.cards.parts import Gain, Parts
from engine.game.actions import LENT_POWERS

PRICES = {"novelty": 2, "rare": 3, "genes": 4, "alien": 5}
NO_GAIN = Gain()
# Consume offers the powers of several moments together, in the tableau's order, so they are filed by group too.
Group = Literal["with_goods", "without_goods"]
_GROUPS: dict[str, Group] = {
    **dict.fromkeys(("goods", "sell"), "with_goods"),
    **dict.fromkeys(("draw", "vp", "gamble", "hand", "prestige", "ante"), "without_goods"),
}
_NO_POWERS: dict[str, tuple[Parts, ...]] = dict.fromkeys((*get_args(p.When), *get_args(Group)), ())
_P = TypeVar("_P", bound=p.Power)


class Empire:
    """Hold a tableau's cards and powers. An empire never changes once built, so copies of a game share it."""

    __slots__ = ("_groups", "_moments", "at", "cards", "powers", "priced_moments")

    def __init__(self, cards: Iterable[Card]) -> None:
        cards = tuple(cards)
        self._file(cards, (), _NO_POWERS, frozenset(), tuple(power for card in cards for power in parts_of(card)))

    def plus(self, card: Card) -> "Empire":
        """Return this empire with one more card. That is quicker than building a new one."""
        return self._with((*self.cards, card), parts_of(card))

    def strengthened(self, action: str) -> "Empire":
        """Return this empire with the powers that a strengthened action lends."""
        return self._with(self.cards, LENT_POWERS[action])

    def _with(self, cards: tuple[Card, ...], more: tuple[Parts, ...]) -> "Empire":
        twin = object.__new__(Empire)
        twin._file(cards, self.powers, self._moments, self.priced_moments, more)
        return twin

    def _file(
        self,
        cards: tuple[Card, ...],
        powers: tuple[Parts, ...],
        moments: dict[str, tuple[Parts, ...]],
        priced: frozenset[str],
        more: tuple[Parts, ...],
    ) -> None:
        self.cards = cards
        self.powers = powers + more  # in the tableau's order
        self._moments = moments = moments.copy()
        for power in more:
            moments[power.when] += (power,)
            if group := _GROUPS.get(power.when):
                moments[group] += (power,)
            elif power.price:
                priced |= {power.when}
        self.priced_moments = priced  # those outside Consume at which some power has a price
        # `at(moment)` gives a moment's powers. It is called more than anything else, so it is a bare lookup.
        self.at: Callable[[p.When | Group], tuple[Parts, ...]] = moments.__getitem__
        self._groups: dict[tuple[p.When, ...], list[Parts]] = {}

    def at_any(self, moments: tuple[p.When, ...]) -> Sequence[Parts]:
        if (powers := self._groups.get(moments)) is None:
            powers = self._groups[moments] = [power for power in self.powers if power.when in moments]
        return powers

    def times(self, power: Parts) -> int:
        """Return how many times a power gives its gain, if it counts cards of this tableau or nothing."""
        return power.per.times(self.cards) if power.per else 1

    def amount(self, when: p.When, card: Card | None = None) -> int:
        """Return what the powers of a moment add up to for a card, leaving out those that have a price.

        With no card, only the powers that apply to every card count.
        """
        total = 0
        for power in self._moments[when]:
            if not power.price and (power.applies_to(card) if card else power.on is None):
                total += power.gain.amount * self.times(power) if power.per else power.gain.amount
        return total

    def gain(self, when: p.When, card: Card | None = None) -> Gain:
        """Add up the gains of a moment's powers. The same powers count as in `amount`."""
        total = NO_GAIN
        for power in self._moments[when]:
            if not power.price and (power.applies_to(card) if card else power.on is None):
                total = total.plus(power.gain, self.times(power)) if power.per or total is not NO_GAIN else power.gain
        return total

    def limit(self, when: p.When, usual: int) -> int:
        """Return the usual limit, or the highest that a power sets. Such powers do not add up."""
        for power in self._moments[when]:
            usual = max(usual, power.gain.amount)
        return usual

    @property
    def military(self) -> int:
        return self.amount("military")

    def military_against(self, world: Card) -> int:
        return self.amount("military", world)

    def discount_on(self, world: Card) -> int:
        return self.amount("settle_discount", world)

    def price(self, world: Card, *, trade_powers: bool = True) -> int:
        """Return the cards drawn for selling this world's good. A good of any kind is sold as the dearest kind."""
        assert world.kind
        if world.kind == "any":
            return max(self.price(named, trade_powers=trade_powers) for _, named in namings(world))
        return PRICES[world.kind] + self.amount("any_sale") + (self.amount("sale", world) if trade_powers else 0)

    # Sums and lists for bots. No rule needs them, but bots written against version 0.1 may.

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
        return self.gain("before_develop").cards

    @property
    def draw_after_develop(self) -> int:
        return self.gain("after_develop").cards

    @property
    def draw_after_settle(self) -> int:
        return self.gain("after_settle").cards

    @property
    def specialized(self) -> list[p.Military]:
        return [power for _, power in self._of(p.Military) if (power.kind or power.keyword) and not power.price]

    @property
    def discounts(self) -> list[p.SettleDiscount]:
        return [power for _, power in self._of(p.SettleDiscount) if not power.price]

    @property
    def settle(self) -> list[tuple[str, p.Power]]:
        """Return the Settle powers that the sums and lists above leave out."""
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
