"""The lines of a 6-cost development's end bonus. Each `type` and its fields are part of the public API."""

from dataclasses import dataclass
from typing import ClassVar

from engine.cards.parts import CardType as CardType
from engine.cards.parts import Goods as Goods
from engine.cards.parts import Kind, Match


@dataclass(frozen=True)
class Bonus:
    type: ClassVar[str]
    vp: int


@dataclass(frozen=True)
class PerCard(Bonus):
    """For each tableau card that meets every condition given, unless an earlier line counted it."""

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


@dataclass(frozen=True)
class PerMilitary(Bonus):
    type = "per_military"


@dataclass(frozen=True)
class PerGood(Bonus):
    type = "per_good"
