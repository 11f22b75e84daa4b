"""Define the parts of a power: when it acts, which cards it applies to, what it counts, costs and gives.

Rules, words, symbols and bots read these parts, and not the type of a power. They are part of the public API.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from engine.cards.card import Card

# A world of the kind `any` stands in for each of the others. A price of that kind takes any good.
Kind = Literal["novelty", "rare", "genes", "alien", "any"]
KINDS: tuple[Kind, ...] = ("novelty", "rare", "genes", "alien")
CardType = Literal["world", "development"]
Goods = Literal["production", "windfall"]
Among = Literal["tableau", "produced"]
How = Literal["each", "any", "most", "kinds"]
Take = Literal["exactly", "up_to", "different", "each_kind", "all"]


@dataclass(frozen=True, slots=True)
class Match:
    """A match selects the cards that meet every condition given."""

    card_type: CardType | None = None
    military: bool | None = None
    kind: Kind | None = None
    goods: Goods | None = None
    keyword: str | None = None
    cost: int | None = None
    power_phase: str | None = None
    card: str | None = None
    except_kind: Kind | None = None
    min_cost: int | None = None
    max_cost: int | None = None

    def fits(self, card: Card) -> bool:
        """Tell whether the card matches, if a world of the kind `any` counts as having no kind."""
        return self.kind in (None, card.kind) and self._fits_otherwise(card)

    def admits(self, card: Card) -> bool:
        """Tell whether the card matches, if a world of the kind `any` counts as having the wanted kind."""
        return (self.kind in (None, card.kind) or card.kind == "any") and self._fits_otherwise(card)

    def _fits_otherwise(self, card: Card) -> bool:
        return (
            (self.keyword is None or self.keyword in card.keywords)
            and self.card_type in (None, card.type)
            and self.military in (None, card.military)
            and self.goods in (None, card.goods)
            and self.cost in (None, card.cost)
            and self.card in (None, card.id)
            and (self.except_kind is None or self.except_kind != card.kind)
            and (self.min_cost is None or card.cost >= self.min_cost)
            and (self.max_cost is None or card.cost <= self.max_cost)
            and (self.power_phase is None or any(power.phase == self.power_phase for power in card.powers))
        )


@dataclass(frozen=True, slots=True)
class Count:
    """A count says how many times a power gives its gain.

    `each` counts once for `every` so many cards. `any` counts once if there is one, and `most` once if there are more
    than each other player has. `kinds` counts the different kinds.
    """

    cards: Match = Match()
    among: Among = "tableau"  # or the worlds that got a good in this phase
    how: How = "each"
    every: int = 1

    def times(self, own: Iterable[Card], rivals: Iterable[Iterable[Card]] = ()) -> int:
        counted = list(filter(self.cards.admits, own))
        if self.how == "each":
            return len(counted) // self.every
        if self.how == "kinds":
            return len({card.kind for card in counted})
        to_beat = [sum(map(self.cards.admits, cards)) for cards in rivals] if self.how == "most" else []
        return int(len(counted) > max(to_beat, default=0))


@dataclass(frozen=True, slots=True)
class Price:
    """A price is what the player gives up to use a power.

    With `take` of `up_to` or `each_kind`, the gain is for each good or card. `different` needs no two goods of one
    kind. `all` takes every good, and gains for each but the first.
    """

    discard_self: bool = False  # from the tableau
    hand: int = 0
    goods: Sequence[Kind] = ()  # the kind of each
    prestige: int = 0
    take: Take = "exactly"


@dataclass(frozen=True, slots=True)
class Gain:
    amount: int = 0  # of what `when` names, such as military or a discount
    cards: int = 0  # drawn
    vp: int = 0
    prestige: int = 0
    discard: int = 0  # hand cards, after the draw

    def plus(self, other: Gain, times: int = 1) -> Gain:
        return Gain(
            self.amount + times * other.amount,
            self.cards + times * other.cards,
            self.vp + times * other.vp,
            self.prestige + times * other.prestige,
            self.discard + times * other.discard,
        )


@dataclass(frozen=True, slots=True)
class Parts:
    when: str
    gain: Gain = Gain()
    on: Match | None = None  # the card being placed, or the world of the good
    per: Count | None = None
    price: Price | None = None
    this_world: bool | None = None  # true if it applies to its own card alone, and false if to all but that
    trade_powers: bool = False  # whether they apply to its sale
    owner_has: Match | None = None  # a takeover's target must belong to a player with such a card
    owner_military: bool = False  # or with military above 0
    destroys: bool = False  # its takeover's target
    in_takeovers: bool = False  # it also opens worlds to a takeover
    source: str = ""  # the card that has the power; empty for an action's

    def applies_to(self, card: Card) -> bool:
        return (self.on is None or self.on.fits(card)) and self.this_world in (None, card.id == self.source)
