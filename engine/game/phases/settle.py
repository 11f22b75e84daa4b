"""Phase III."""

from collections.abc import Sequence

from engine.cards.card import Card
from engine.game.dealing import draw, place_good
from engine.game.empire import Empire
from engine.game.phases.action import has_bonus
from engine.game.phases.placing import placement, reveal_placements
from engine.game.phases.step import Step
from engine.game.prompts import PASS, Option
from engine.game.state import Seat, State

Way = tuple[int, tuple[str, ...]]  # hand cards paid, tableau cards used


class Settle(Step):
    name = "settle"

    def begin(self, state: State) -> Sequence[Seat]:
        return state.seats

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        hand, empire = sorted(seat.hand), seat.empire
        options = [PASS]
        for name in dict.fromkeys(hand):
            card = state.cards[name]
            if card.type == "world":
                for cost, use in ways_to_settle(empire, card):
                    if cost < len(hand):
                        options.append(placement(hand, name, cost, use))
        return options

    def resolve(self, state: State) -> None:
        for seat, world, empire in reveal_placements(state):
            if state.cards[world].goods == "windfall":
                place_good(state, seat, world)
            draw(state, seat, has_bonus(state, seat, "settle") + empire.draw_after_settle)


def ways_to_settle(empire: Empire, world: Card) -> list[Way]:
    """Every way that is open to this empire, given enough cards to pay."""
    if not world.military:
        return _ways_to_pay(empire, world, world.cost, ())
    shortfall = world.cost - empire.military_against(world)
    ways: list[Way] = [(0, ())] if shortfall <= 0 else []
    for power in empire.during("settle"):
        if power.when == "boost" and shortfall <= power.gain.amount:
            ways.append((0, (power.source,)))
        elif power.when == "buy" and power.applies_to(world):
            ways += _ways_to_pay(empire, world, world.cost - power.gain.amount, (power.source,))
    return ways


def _ways_to_pay(empire: Empire, world: Card, cost: int, use: tuple[str, ...]) -> list[Way]:
    ways = [(max(0, cost - empire.discount_on(world)), use)]
    for power in empire.at("settle_free"):
        if power.applies_to(world):
            ways.append((0, tuple(sorted((power.source, *use)))))
    return ways
