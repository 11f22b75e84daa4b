"""Have the seats discard to the hand limit at the end of a round."""

from collections.abc import Sequence

from engine.game.dealing import discard
from engine.game.empire import Empire
from engine.game.events import Handed
from engine.game.phases.step import Step, sealed_choices
from engine.game.prompts import Option, hand_pick
from engine.game.state import Seat, State

HAND_LIMIT = 10


class HandLimit(Step):
    name = "hand-limit"

    def begin(self, state: State) -> Sequence[Seat]:
        return over_the_limit(state)

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        return (Option("discard", hand_pick(seat.hand, "discard", len(seat.hand) - hand_limit(seat.empire))),)

    def resolve(self, state: State) -> None:
        salvager = next((seat for seat in state.seats if seat.empire.at("salvage")), None)
        for seat, choice in sealed_choices(state):
            if salvager and salvager is not seat:
                state.emit(Handed(salvager.number, seat.number, "hand", len(choice.pick), choice.pick))
            else:
                discard(state, seat, choice.pick)


def hand_limit(empire: Empire) -> int:
    return empire.limit("hand_limit", HAND_LIMIT)


def over_the_limit(state: State) -> list[Seat]:
    return [seat for seat in state.seats if len(seat.hand) > HAND_LIMIT and len(seat.hand) > hand_limit(seat.empire)]
