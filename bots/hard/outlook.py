"""Work out what a tableau earns and what each card would add, since the network would learn these sums slowly."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np

from bots.hard.facts import DESCRIPTIONS, DESIGNS, KIND, NUMBERS, Floats, column
from engine.cards import powers as p
from engine.cards.bonuses import PerMilitary
from engine.cards.card import Card
from engine.cards.powers import KINDS
from engine.game.empire import PRICES, Empire
from engine.game.scoring import bonus_for, score

Used = Collection[tuple[str | None, str]]
OUT_OF_REACH = 9  # stands for the cost of a card that cannot be placed


def _appetite(card: Card) -> list[float]:
    """Return how many goods of each kind and of any kind the card consumes, followed by its VP for each good."""
    appetite = [0.0] * 6
    for power in card.powers:
        if isinstance(power, (p.ConsumeUpTo, p.ConsumeExactly, p.ConsumeDifferent)):
            kind = getattr(power, "kind", None)
            appetite[KINDS.index(kind) if kind else 4] = power.goods
            appetite[5] = _vp_per_good(power)
        elif isinstance(power, p.ConsumeAll):
            appetite[4:] = 6, _vp_per_good(power)
    return appetite


def _vp_per_good(power: p.ConsumePower) -> float:
    if isinstance(power, (p.ConsumeExactly, p.ConsumeDifferent)):
        return power.vp / power.goods
    return power.vp if isinstance(power, p.ConsumeUpTo) else 0.7


_COST, _VP = column(lambda card: card.cost), column(lambda card: card.vp)
_DEVELOPMENT, _MILITARY = column(lambda card: card.type == "development"), column(lambda card: card.military)
_REBEL, _ALIEN = column(lambda card: "rebel" in card.keywords), KIND[:, KINDS.index("alien")]
_BONUS = column(lambda development: [*(bonus_for(development, card) for card in DESIGNS), 0])
_POINTS, _MUTUAL_BONUS = _VP + _BONUS.diagonal(), _BONUS + _BONUS.T
_COUNTS_MILITARY = column(lambda card: any(isinstance(line, PerMilitary) for line in card.end_bonus))
_STRENGTH = column(lambda card: Empire([card]).military)
_FAVOURS = column(lambda card: [sum(getattr(power, "kind", 0) == kind for power in card.powers) for kind in KINDS])
_SYNERGY = _FAVOURS @ KIND.T + KIND @ _FAVOURS.T
_APPETITE = column(_appetite)
_WITH_ROWS = np.concatenate([DESCRIPTIONS, _MUTUAL_BONUS, _SYNERGY], axis=1)


class Outlook:
    """Hold the figures that follow from a tableau alone, so that positions can share them."""

    def __init__(self, tableau: tuple[Card, ...]) -> None:
        self.empire = empire = Empire(tableau)
        self.numbers = [NUMBERS[card] for card in tableau]
        self._sums: Floats = _WITH_ROWS[self.numbers].sum(axis=0)
        self.description = self._sums[: DESCRIPTIONS.shape[1]]
        self.points = score(empire, 0, 0)
        self.worlds = {card.id: (empire.price(card), card) for card in tableau if card.kind}
        self._powers = sorted(
            [(card, power) for card, power in empire.consume if power.effect == "goods"],
            key=lambda item: (-_vp_per_good(item[1]), getattr(item[1], "kind", None) is None),
        )
        self._stocks: dict[tuple[tuple[str, ...], Used], Floats] = {}
        self._prospects: Floats | None = None
        self._kinds = [card.kind for _, card in self.worlds.values()]
        self._full = self.consume(self._kinds)
        self._steady = self.consume([card.kind for card in tableau if card.goods == "production"])

    def consume(self, kinds: Sequence[p.Kind | None], used: Used = ()) -> tuple[int, int, list[p.Kind | None]]:
        """Return the VP, the cards and the goods left after consuming these goods, with the best powers used first."""
        left, vp, cards = list(kinds), 0, 0
        for card, power in self._powers:
            if not left or (card, "goods") in used:
                continue
            taken: list[p.Kind | None] = []
            if isinstance(power, (p.ConsumeUpTo, p.ConsumeExactly)):
                fitting = [kind for kind in left if power.kind in (None, kind)][: power.goods]
                times = len(fitting) if isinstance(power, p.ConsumeUpTo) else len(fitting) // power.goods
                if times:
                    taken, vp, cards = fitting, vp + times * power.vp, cards + times * power.cards
            elif isinstance(power, p.ConsumeDifferent):
                if len(different := list(dict.fromkeys(left))) >= power.goods:
                    taken, vp = different[: power.goods], vp + power.vp
            else:
                taken, vp = left[:], vp + len(left) - 1
            for kind in taken:
                left.remove(kind)
        return vp, cards, left

    def stock(self, goods: tuple[str, ...], used: Used) -> Floats:
        """Return figures on what Consume and Produce would bring with these goods. The first figure is the VP."""
        if (known := self._stocks.get((goods, used))) is not None:
            return known
        held = sorted([self.worlds[world] for world in goods], key=lambda item: item[0])
        kinds = [card.kind for _, card in held]
        vp, cards, left = self.consume(kinds, used)
        vp_after_sale, cards_after_sale, _ = self.consume(kinds[:-1], used)
        empty = [item for world, item in self.worlds.items() if world not in goods]
        production = [price for price, card in empty if card.goods == "production"]
        windfall = [price for price, card in empty if card.goods == "windfall"]
        # fmt: off
        stock = np.array([
            vp, cards, len(left), vp_after_sale, cards_after_sale, len(goods), 3 * bool(goods),
            held[-1][0] if held else 0, held[-2][0] if len(held) > 1 else 0, *map(kinds.count, KINDS),
            len(production), max(production, default=0), len(windfall), max(windfall, default=0),
            *self._full[:2], len(self._full[2]), *self._steady[:2], self.empire.military, self.points / 4,
        ], np.float32)
        # fmt: on
        stock /= 4
        self._stocks[goods, used] = stock
        return stock

    @property
    def prospects(self) -> Floats:
        """Return a row of figures for each design. The first figure is its cost to this empire."""
        if self._prospects is None:
            self._prospects = self._work_out_prospects()
        return self._prospects

    def _work_out_prospects(self) -> Floats:
        empire = self.empire
        bonus, synergy = self._sums[DESCRIPTIONS.shape[1] :].reshape(2, -1)
        discount, military, price, extra_vp = (KIND @ self._by_kind()).T
        discount = discount + sum(power.amount for power in empire.discounts if not power.kind)
        rebel = sum(power.amount for power in empire.specialized if power.keyword)
        shortfall = _MILITARY * (_COST - empire.military - military - rebel * _REBEL)
        paid = np.maximum(_COST - np.where(_DEVELOPMENT, empire.develop_discount, discount), 0)
        unconquered: Floats | int = OUT_OF_REACH
        borrowed = 0
        for _, power in empire.settle:
            if isinstance(power, p.PayForMilitary):
                unconquered = np.where(_ALIEN, OUT_OF_REACH, np.maximum(paid - power.discount, 0))
            elif isinstance(power, p.DiscardForMilitary):
                borrowed = power.amount
        cost = np.where(_MILITARY, np.where(shortfall <= borrowed, 0, unconquered), paid)
        cost[self.numbers] = OUT_OF_REACH
        points = _POINTS + bonus + _COUNTS_MILITARY * (empire.military + _STRENGTH)
        points += _COUNTS_MILITARY[self.numbers].sum() * _STRENGTH
        idle = self._full[2]
        eaten = np.minimum(_APPETITE[:, :5], np.array([*map(idle.count, KINDS), len(idle)], np.float32)).sum(axis=1)
        columns = [cost, cost < OUT_OF_REACH, cost == 0, shortfall / 4, shortfall > 0, shortfall == 1, points / 4]
        columns += [price / 4, extra_vp / 2, eaten * _APPETITE[:, 5] / 2, synergy / 2]
        return np.array(columns, np.float32).T

    def _by_kind(self) -> Floats:
        """Return figures for each kind of world: its discount, military, price and the VP that it would add."""
        empire = self.empire
        table = {kind: [0, 0, PRICES[kind], self.consume([*self._kinds, kind])[0] - self._full[0]] for kind in KINDS}
        for discount in empire.discounts:
            if discount.kind:
                table[discount.kind][0] += discount.amount
        for military in empire.specialized:
            if military.kind:
                table[military.kind][1] += military.amount
        for _, trade in empire.trade:
            for kind in () if trade.this_world else (trade.kind,) if trade.kind else KINDS:
                table[kind][2] += trade.cards
        return np.array(list(table.values()), np.float32)


outlook_of = lru_cache(maxsize=1024)(Outlook)
