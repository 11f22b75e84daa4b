"""Define the lines of an end bonus. Each `type` and its fields are part of the public API."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import ClassVar

from engine.cards.parts import CardType as CardType
from engine.cards.parts import Goods as Goods
from engine.cards.parts import Kind, Match


@dataclass(frozen=True, slots=True)
class Holdings:
    """Hold the things besides cards that a line can count."""

    chips: int
    military: int
    goods: int
    prestige: int
    kinds: Collection[Kind]  # of the tableau's worlds


@dataclass(frozen=True)
class Bonus:
    type: ClassVar[str]
    vp: int

    def points(self, held: Holdings) -> int:
        """Return the VP that the line gives for things other than cards."""
        return 0


@dataclass(frozen=True)
class PerCard(Bonus):
    """This line scores each tableau card that meets every condition given, unless an earlier line counted it."""

    type = "per_card"
    card_type: CardType | None = None
    military: bool | None = None
    kind: Kind | None = None
    goods: Goods | None = None
    keyword: str | None = None
    cost: int | None = None
    power_phase: str | None = None
    card: str | None = None

    @property
    def match(self) -> Match:
        return Match(**{name: value for name, value in vars(self).items() if name != "vp"})


@dataclass(frozen=True)
class PerChips(Bonus):
    type = "per_chips"
    chips: int

    def points(self, held: Holdings) -> int:
        return self.vp * (held.chips // self.chips)


@dataclass(frozen=True)
class PerMilitary(Bonus):
    type = "per_military"

    def points(self, held: Holdings) -> int:
        return self.vp * held.military


@dataclass(frozen=True)
class PerGood(Bonus):
    type = "per_good"

    def points(self, held: Holdings) -> int:
        return self.vp * held.goods


@dataclass(frozen=True)
class PerPrestige(Bonus):
    type = "per_prestige"

    def points(self, held: Holdings) -> int:
        return self.vp * held.prestige


@dataclass(frozen=True)
class PerKinds(Bonus):
    """This line scores `vp` for the first kind of world, twice that for the second, and so on."""

    type = "per_kinds"

    def points(self, held: Holdings) -> int:
        return self.vp * sum(range(len(held.kinds) + 1))
