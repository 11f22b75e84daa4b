"""Discarding at the end of a round."""

from collections.abc import Sequence

from engine.game.dealing import discard
from engine.game.phases.step import Step, sealed_choices
from engine.game.prompts import Option, Pick
from engine.game.state import Seat, State

HAND_LIMIT = 10


class HandLimit(Step):
    name = "hand-limit"

    def begin(self, state: State) -> Sequence[Seat]:
        return over_the_limit(state)

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        excess = len(seat.hand) - HAND_LIMIT
        return (Option("discard", Pick("hand", "discard", excess, excess, sorted(seat.hand))),)

    def resolve(self, state: State) -> None:
        for seat, choice in sealed_choices(state):
            discard(state, seat, choice.pick)


def over_the_limit(state: State) -> list[Seat]:
    return [seat for seat in state.seats if len(seat.hand) > HAND_LIMIT]
