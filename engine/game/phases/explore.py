"""Phase I."""

from collections.abc import Sequence

from engine.game.dealing import discard, draw
from engine.game.events import Kept
from engine.game.phases.step import Step, sealed_choices
from engine.game.prompts import Option, Pick
from engine.game.state import Seat, State


class Explore(Step):
    name = "explore"

    def begin(self, state: State) -> Sequence[Seat]:
        for seat in state.seats:
            bonus = 5 * ("explore-5" in seat.actions) + ("explore-1-1" in seat.actions)
            draw(state, seat, 2 + bonus + seat.empire.see, "explored")
        return [seat for seat in state.seats if seat.explored]

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        keep = min(1 + ("explore-1-1" in seat.actions) + seat.empire.keep, len(seat.explored))
        return (Option("keep", Pick("explored", "keep", keep, keep, sorted(seat.explored))),)

    def resolve(self, state: State) -> None:
        for seat, choice in sealed_choices(state):
            state.emit(Kept(seat.number, len(choice.pick), choice.pick))
            discard(state, seat, seat.explored, "explored")
