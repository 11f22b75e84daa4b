"""Define a card design, and short ways to write one."""

from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Literal

from engine.cards.bonuses import Bonus, CardType, Goods, PerCard
from engine.cards.parts import KINDS, Parts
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
    prestige: bool = False  # the symbol, which counts only in a game with prestige

    @property
    def is_six_cost_bonus(self) -> bool:
        return self.type == "development" and self.cost == 6 and bool(self.end_bonus)

    def fits(self, line: PerCard) -> bool:
        return line.match.fits(self)


@cache
def parts_of(card: Card) -> tuple[Parts, ...]:
    """Return what each of the card's powers does."""
    return tuple(replace(power.parts(), source=card.id) for power in card.powers)


@cache
def as_kind(world: Card, kind: Kind | None) -> Card:
    """Return a world of the kind `any` with the kind that was named for it. Return any other card unchanged."""
    return replace(world, kind=kind) if kind and world.kind == "any" else world


def namings(world: Card) -> list[tuple[Kind | None, Card]]:
    """Return each kind that can be named for a world, with the world that results. Most worlds leave no choice."""
    return [(kind, as_kind(world, kind)) for kind in KINDS] if world.kind == "any" else [(None, world)]


def world(
    id: str,
    name: str,
    cost: int,
    vp: int,
    *powers: Power,
    production: Kind | None = None,
    windfall: Kind | None = None,
    kind: Kind | None = None,
    start: Colour | None = None,
    keywords: tuple[str, ...] = (),
    military: bool = False,
    bonus: tuple[Bonus, ...] = (),
    prestige: bool = False,
) -> Card:
    goods: Goods | None = "production" if production else "windfall" if windfall else None
    kind = production or windfall or kind
    return Card(id, name, "world", military, cost, vp, 1, kind, goods, start, keywords, powers, bonus, prestige)


military_world = partial(world, military=True)


def development(
    id: str,
    name: str,
    cost: int,
    vp: int,
    *powers: Power,
    keywords: tuple[str, ...] = (),
    copies: int = 2,
    bonus: tuple[Bonus, ...] = (),
    prestige: bool = False,
) -> Card:
    return Card(id, name, "development", False, cost, vp, copies, None, None, None, keywords, powers, bonus, prestige)


def six_cost(
    id: str, name: str, *powers: Power, bonus: tuple[Bonus, ...], keywords: tuple[str, ...] = (), prestige: bool = False
) -> Card:
    return development(id, name, 6, 0, *powers, keywords=keywords, copies=1, bonus=bonus, prestige=prestige)
