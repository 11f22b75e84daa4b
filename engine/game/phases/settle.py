"""Play phase III, Settle, up to the first placement. `further.py` has what may follow it."""

from collections.abc import Sequence

from engine.cards.card import Card
from engine.game.empire import Empire
from engine.game.means import Means, means_of
from engine.game.modules.takeovers import DECLARE
from engine.game.phases.placing import place_windfall, placements, reveal_placements
from engine.game.phases.step import Step, set_tasks
from engine.game.prompts import MAX_OPTIONS, PASS, Option
from engine.game.state import Seat, State
from engine.game.ways import Way, most_ways, ways_to_place


class Settle(Step):
    name = "settle"

    def begin(self, state: State) -> Sequence[Seat]:
        return state.seats

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        means = means_of(state, seat)
        return [PASS, *placements(state, seat, "world", lambda world: ways_to_place(means, world))]

    def hangs_on_hand(self, state: State, seat: Seat) -> bool:
        return bool(seat.hand)

    def is_wide(self, state: State, seat: Seat, options: Sequence[Option]) -> bool:
        return len(seat.hand) * most_ways(seat.empire) >= MAX_OPTIONS

    def resolve(self, state: State) -> None:
        placed = reveal_placements(state)
        for seat in state.seats:
            if world := seat.so_far.first:
                place_windfall(state, seat, world)
                set_tasks(state, seat, placed[seat])
            elif state.options.takeovers:
                set_tasks(state, seat, [DECLARE.task()])


def ways_to_settle(empire: Empire, world: Card) -> list[Way]:
    """Return every way for this empire to place the world without goods or prestige, given enough cards to pay."""
    return ways_to_place(Means(empire), world)
