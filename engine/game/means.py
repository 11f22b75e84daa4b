"""Work out the powers, goods and prestige that a seat can use in this phase. All of that is public."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Protocol, TypeVar

from engine.cards.card import Card
from engine.cards.catalogue import Catalogue
from engine.cards.parts import Kind, Parts
from engine.cards.powers import When
from engine.game.actions import strengthened
from engine.game.empire import Empire
from engine.game.options import Options
from engine.game.state import NOTHING_YET, SoFar

_Slot = TypeVar("_Slot")
_Thing = TypeVar("_Thing")


class AnyGame(Protocol):
    """This protocol holds the fields that `State` and `Observation` share."""

    options: Options
    cards: Catalogue
    phase: str | None
    repeat: bool


class AnySeat(Protocol):
    """This protocol holds the fields that `Seat` and `PublicSeat` share."""

    tableau: tuple[str, ...]
    empire: Empire
    started_with: Empire | None
    actions: tuple[str, ...]
    chips: int
    prestige: int
    special_used: bool
    so_far: SoFar

    @property
    def goods_held(self) -> Sequence[str]: ...

    @property
    def sealed(self) -> object: ...


def powers_of(state: AnyGame, seat: AnySeat) -> Empire:
    """Return the powers that the seat had as the phase started, with those that its action lends."""
    empire = seat.started_with or seat.empire
    if seat.special_used and (action := strengthened(seat.actions, state.phase, state.repeat)):
        return empire.strengthened(action)
    return empire


@dataclass(slots=True)
class Means:
    empire: Empire  # as `powers_of` gives it
    goods: Sequence[Card] = ()  # the world of each, where some power has a price
    prestige: int = 0
    so_far: SoFar = NOTHING_YET
    gone: Collection[str] = ()  # the empire's cards that have left the tableau

    def can_pay(self, powers: Sequence[Parts]) -> bool:
        """Tell whether the prices of all these powers can be paid together, leaving hand cards aside."""
        prices = [power.price for power in powers if power.price]
        discarded = [power.source for power in powers if power.price and power.price.discard_self]
        return (
            len(set(discarded).difference(self.gone)) == len(discarded)
            and sum(price.prestige for price in prices) <= self.prestige
            and can_pair([kind for price in prices for kind in price.goods], self.goods, serves_as)
        )

    def sets_of(self, when: When, card: Card, besides: Sequence[Parts] = ()) -> list[tuple[Parts, ...]]:
        """List each set of a moment's unused powers that can be paid for along with `besides`. The empty set counts."""
        priced = [power for power in self.empire.at(when) if power.price and power.applies_to(card)]
        unused = [power for power in priced if power.source not in self.so_far.helpers]
        sets = [powers for size in range(len(unused) + 1) for powers in combinations(unused, size)]
        return [powers for powers in sets if not (powers or besides) or self.can_pay([*besides, *powers])]

    def lasting(self, when: When, card: Card) -> int:
        """Add up the powers of a moment for a card, including those that were paid for earlier in the phase."""
        total = self.empire.amount(when, card)
        if helpers := self.so_far.helpers:
            paid_for = [power for power in self.empire.at(when) if power.price and power.source in helpers]
            total += amount_of([power for power in paid_for if power.applies_to(card)])
        return total

    def strength(self, world: Card) -> int:
        """Return the seat's military against a world, including temporary military."""
        return self.lasting("military", world) + self.so_far.mustered

    @property
    def allowance(self) -> int:
        """Return how many more hand cards can be discarded for military."""
        powers = self.empire.at("hand_military")
        return sum(power.price.hand for power in powers if power.price) - self.so_far.mustered if powers else 0


def means_of(state: AnyGame, seat: AnySeat) -> Means:
    empire = powers_of(state, seat)
    gone = [card.id for card in empire.cards if card.id not in seat.tableau] if seat.started_with else ()
    goods = [state.cards[world] for world in seat.goods_held] if empire.priced_moments else ()
    return Means(empire, goods, seat.prestige, seat.so_far, gone)


def amount_of(powers: Sequence[Parts]) -> int:
    return sum([power.gain.amount for power in powers]) if powers else 0


def sources(powers: Sequence[Parts]) -> tuple[str, ...]:
    return tuple(sorted([power.source for power in powers])) if powers else ()


def serves_as(kind: Kind, world: Card) -> bool:
    """Tell whether this world's good will do where one of this kind is wanted."""
    return kind == world.kind or "any" in (kind, world.kind)


def can_pair(slots: Sequence[_Slot], things: Sequence[_Thing], fits: Callable[[_Slot, _Thing], bool]) -> bool:
    """Tell whether each slot can have a thing of its own that fits it."""
    if len(slots) == 1:
        return any(fits(slots[0], thing) for thing in things)
    return not slots or most_pairs(slots, things, fits) == len(slots)


def most_pairs(slots: Sequence[_Slot], things: Sequence[_Thing], fits: Callable[[_Slot, _Thing], bool]) -> int:
    holders: dict[int, _Slot] = {}

    def fill(slot: _Slot, tried: set[int]) -> bool:
        for index, thing in enumerate(things):
            if index not in tried and fits(slot, thing):
                tried.add(index)
                if index not in holders or fill(holders[index], tried):
                    holders[index] = slot
                    return True
        return False

    return sum(fill(slot, set()) for slot in slots)
