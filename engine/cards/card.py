"""A card design, and the short ways to write one."""

from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Literal

from engine.cards.bonuses import Bonus, CardType, Goods, PerCard
from engine.cards.parts import Parts
from engine.cards.powers import Kind, Power

Colour = Literal["red", "blue"]


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    id: str
    name: str
    type: CardType
    military: bool
    cost: int  # a military world's defense
    vp: int
    copies: int
    kind: Kind | None = None
    goods: Goods | None = None
    start_world: Colour | None = None
    keywords: tuple[str, ...] = ()
    powers: tuple[Power, ...] = ()
    end_bonus: tuple[Bonus, ...] = ()

    def fits(self, line: PerCard) -> bool:
        return line.match.fits(self)


@cache
def parts_of(card: Card) -> tuple[Parts, ...]:
    """What each of the card's powers does."""
    return tuple(replace(power.parts(), source=card.id) for power in card.powers)


def world(
    id: str,
    name: str,
    cost: int,
    vp: int,
    *powers: Power,
    production: Kind | None = None,
    windfall: Kind | None = None,
    start: Colour | None = None,
    keywords: tuple[str, ...] = (),
    military: bool = False,
) -> Card:
    goods: Goods | None = "production" if production else "windfall" if windfall else None
    return Card(id, name, "world", military, cost, vp, 1, production or windfall, goods, start, keywords, powers)


military_world = partial(world, military=True)


def development(id: str, name: str, cost: int, vp: int, *powers: Power, keywords: tuple[str, ...] = ()) -> Card:
    return Card(id, name, "development", False, cost, vp, 2, keywords=keywords, powers=powers)


def six_cost(id: str, name: str, *powers: Power, bonus: tuple[Bonus, ...], keywords: tuple[str, ...] = ()) -> Card:
    return Card(id, name, "development", False, 6, 0, 1, keywords=keywords, powers=powers, end_bonus=bonus)
