"""Ask the engine what a tableau earns and what a card would add, since the network would learn these sums slowly."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache

from bots.hard.consuming import Goods, Yield, best_first, consume, good_on
from bots.hard.facts import NO_CARD, NUMBERS
from engine.cards.card import Card
from engine.cards.parts import KINDS, Kind
from engine.game.empire import Empire
from engine.game.means import Means
from engine.game.scoring import score
from engine.game.secrecy import PublicSeat
from engine.game.ways import helping_powers, ways_to_develop, ways_to_place

Used = Collection[tuple[str | None, str]]
Figures = tuple[float, ...]
OUT_OF_REACH = 9  # stands for the cost of a card that cannot be placed
TABLEAU_PLACES = 18  # a larger tableau is seen only in the last round, if ever
NO_PROSPECT = (0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0)


class Outlook:
    """Hold the figures that follow from a tableau alone, so that positions can share them."""

    def __init__(self, tableau: tuple[Card, ...]) -> None:
        self.empire = empire = Empire(tableau)
        self.numbers = [*(NUMBERS[card] for card in tableau), *[NO_CARD] * TABLEAU_PLACES][:TABLEAU_PLACES]
        self.points = score(empire, 0, 0)
        self.military = empire.military
        self.worlds = {card.id: (empire.price(card), card) for card in tableau if card.kind}
        self._consumers = best_first(empire)
        self._has_bonus = any(card.end_bonus for card in tableau)
        self._kinds = [card.kind for _, card in self.worlds.values()]
        self._favoured = [kind for card in tableau for kind in _favoured_by(card)]
        self._every_good = self.goods_on(self.worlds)
        self._full = self.consume(self._every_good)
        self._steady = self.consume(self.goods_on([card.id for card in tableau if card.goods == "production"]))
        self._stocks: dict[tuple[tuple[str, ...], Used], Figures] = {}
        self._prospects: dict[Card, Figures] = {}
        self._scores: dict[tuple[int, int, int], int] = {}

    def score(self, seat: PublicSeat) -> int:
        """Return `seat.score`, which is too slow to work out for every position."""
        held = seat.chips, len(seat.goods), seat.prestige
        if (known := self._scores.get(held)) is None:
            known = self._scores[held] = score(self.empire, *held)
        return known + seat.goal_vp

    def goods_on(self, worlds: Collection[str]) -> Goods:
        return tuple([good_on(self.worlds[world][1]) for world in sorted(worlds, key=self.price)])

    def price(self, world: str) -> int:
        return self.worlds[world][0]

    def consume(self, goods: Goods, used: Used = ()) -> Yield:
        unused = [card for card in self._consumers if (card.id, "goods") not in used] if used else self._consumers
        return consume(unused, goods)

    def stock(self, worlds: tuple[str, ...], used: Used) -> Figures:
        """Return figures on what Consume and Produce would bring with goods on these worlds. The first is the VP."""
        if (known := self._stocks.get((worlds, used))) is not None:
            return known
        goods, prices = self.goods_on(worlds), [0, 0, *sorted(map(self.price, worlds))]
        now, after_sale, kinds = self.consume(goods, used), self.consume(goods[:-1], used), [one.kind for one in goods]
        empty = [item for world, item in self.worlds.items() if world not in worlds]
        production = [price for price, card in empty if card.goods == "production"]
        windfall = [price for price, card in empty if card.goods == "windfall"]
        # fmt: off
        stock = self._stocks[worlds, used] = (
            now.vp, now.cards, len(now.left), after_sale.vp, after_sale.cards, len(goods), 3 * bool(goods),
            prices[-1], prices[-2], *map(kinds.count, KINDS),
            len(production), max(production, default=0), len(windfall), max(windfall, default=0),
            self._full.vp, self._full.cards, len(self._full.left), self._steady.vp, self._steady.cards,
            self.military, self.points / 4,
        )
        # fmt: on
        return stock

    def prospect(self, card: Card) -> Figures:
        """Return figures on placing a card here. The first is its cost."""
        if (known := self._prospects.get(card)) is not None:
            return known
        empire, full = self.empire, self._full
        cost = OUT_OF_REACH if card in empire.cards else self._cost(card)
        shortfall = card.cost - empire.military_against(card) if card.military else 0
        points = score(empire.plus(card), 0, 0) - self.points if self._has_bonus or card.end_bonus else card.vp
        price = empire.price(card) if card.kind else 0
        for_its_good = self.consume((*self._every_good, good_on(card))).vp - full.vp if card.kind else 0
        for_idle_goods = consume((card,), full.left).vp if _consumes(card) else 0
        synergy = self._favoured.count(card.kind) + sum(map(self._kinds.count, _favoured_by(card)))
        # fmt: off
        prospect = self._prospects[card] = (
            cost, cost < OUT_OF_REACH, cost == 0, shortfall / 4, shortfall > 0, shortfall == 1, points / 4,
            price / 4, for_its_good / 2, for_idle_goods / 2, synergy / 2,
        )
        # fmt: on
        return prospect

    def _cost(self, card: Card) -> int:
        ways = (ways_to_place if card.type == "world" else ways_to_develop)(Means(self.empire), card)
        return min([cost for cost, use in ways if not (use and self._is_free(card, use))], default=OUT_OF_REACH)

    def _is_free(self, card: Card, use: Sequence[str]) -> bool:
        """Tell whether a way gives up a card to pay nothing. That would hide which worlds are dear."""
        powers = helping_powers(card, use, {helper.id: helper for helper in self.empire.cards})
        return any(power.when == "settle_free" for power in powers)


@cache
def _favoured_by(card: Card) -> list[Kind | None]:
    return [kind for power in card.powers if (kind := getattr(power, "kind", None))]


@cache
def _consumes(card: Card) -> bool:
    return bool(Empire([card]).at("goods"))


outlook_of = lru_cache(maxsize=2048)(Outlook)
