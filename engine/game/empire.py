"""A tableau's powers, added up."""

from collections.abc import Iterable

from engine.cards import powers as p
from engine.cards.card import Card

PRICES = {"novelty": 2, "rare": 3, "genes": 4, "alien": 5}


class Empire:
    """Never changed once built, so copies of a game share it. Powers that are used one by one keep their card's id."""

    __slots__ = (
        "cards",
        "consume",
        "develop_discount",
        "discounts",
        "draw_after_develop",
        "draw_after_settle",
        "draw_before_develop",
        "keep",
        "military",
        "produce",
        "see",
        "settle",
        "specialized",
        "trade",
    )

    def __init__(self, cards: Iterable[Card]) -> None:
        self.cards = tuple(cards)
        self.see = self.keep = self.military = self.develop_discount = 0
        self.draw_before_develop = self.draw_after_develop = self.draw_after_settle = 0
        self.specialized: list[p.Military] = []
        self.discounts: list[p.SettleDiscount] = []
        self.settle: list[tuple[str, p.Power]] = []
        self.trade: list[tuple[str, p.TradeBonus]] = []
        self.consume: list[tuple[str, p.ConsumePower]] = []
        self.produce: list[tuple[str, p.Power]] = []
        for card in self.cards:
            for power in card.powers:
                self._add(card.id, power)

    def plus(self, card: Card) -> "Empire":
        """The same as building it again with one more card, but quicker."""
        twin = object.__new__(Empire)
        twin.cards = (*self.cards, card)
        twin.see, twin.keep, twin.military = self.see, self.keep, self.military
        twin.develop_discount, twin.draw_before_develop = self.develop_discount, self.draw_before_develop
        twin.draw_after_develop, twin.draw_after_settle = self.draw_after_develop, self.draw_after_settle
        twin.specialized, twin.discounts, twin.settle = self.specialized[:], self.discounts[:], self.settle[:]
        twin.trade, twin.consume, twin.produce = self.trade[:], self.consume[:], self.produce[:]
        for power in card.powers:
            twin._add(card.id, power)
        return twin

    def _add(self, card: str, power: p.Power) -> None:
        phase = power.phase
        if phase == "produce":
            self.produce.append((card, power))
        elif phase == "settle":
            self._add_settle(card, power)
        elif isinstance(power, p.ConsumePower):
            self.consume.append((card, power))
        elif isinstance(power, p.TradeBonus):
            self.trade.append((card, power))
        elif isinstance(power, p.SeeMore):
            self.see += power.cards
        elif isinstance(power, p.KeepMore):
            self.keep += power.cards
        elif isinstance(power, p.DevelopDiscount):
            self.develop_discount += power.amount
        elif isinstance(power, p.DrawBeforeDevelop):
            self.draw_before_develop += power.cards
        elif isinstance(power, p.DrawAfterDevelop):
            self.draw_after_develop += power.cards

    def _add_settle(self, card: str, power: p.Power) -> None:
        if isinstance(power, p.Military):
            if power.kind or power.keyword:
                self.specialized.append(power)
            else:
                self.military += power.amount
        elif isinstance(power, p.SettleDiscount):
            self.discounts.append(power)
        elif isinstance(power, p.DrawAfterSettle):
            self.draw_after_settle += power.cards
        else:
            self.settle.append((card, power))

    def military_against(self, world: Card) -> int:
        total = self.military
        for power in self.specialized:
            if power.kind == world.kind if power.kind else power.keyword in world.keywords:
                total += power.amount
        return total

    def discount_on(self, world: Card) -> int:
        total = 0
        for power in self.discounts:
            if power.kind in (None, world.kind):
                total += power.amount
        return total

    def price(self, world: Card, *, trade_powers: bool = True) -> int:
        """The cards drawn for selling this world's good."""
        assert world.kind
        total = PRICES[world.kind]
        if trade_powers:
            for source, power in self.trade:
                if power.kind in (None, world.kind) and (not power.this_world or source == world.id):
                    total += power.cards
        return total
