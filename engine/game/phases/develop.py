"""Phase II."""

from collections.abc import Sequence

from engine.game.dealing import draw
from engine.game.phases.action import has_bonus
from engine.game.phases.placing import placement, reveal_placements
from engine.game.phases.step import Step
from engine.game.prompts import PASS, Option
from engine.game.state import Seat, State


class Develop(Step):
    name = "develop"

    def begin(self, state: State) -> Sequence[Seat]:
        for seat in state.seats:
            draw(state, seat, seat.empire.draw_before_develop)
        return state.seats

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        discount = seat.empire.develop_discount + has_bonus(state, seat, "develop")
        hand = sorted(seat.hand)
        options = [PASS]
        for name in dict.fromkeys(hand):
            card = state.cards[name]
            if card.type == "development" and card.cost - discount < len(hand) and name not in seat.tableau:
                options.append(placement(hand, name, card.cost - discount))
        return options

    def resolve(self, state: State) -> None:
        for seat, _, empire in reveal_placements(state):
            draw(state, seat, empire.draw_after_develop)
