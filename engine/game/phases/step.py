"""A phase is a short list of steps, which the ruleset names."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from engine.game.events import Answered, Prompted, Sealed
from engine.game.prompts import Option
from engine.game.state import Seat, State


class Step(ABC):
    """Unless a step says otherwise, its answers are sealed until `resolve`."""

    name: ClassVar[str]

    @abstractmethod
    def begin(self, state: State) -> Sequence[Seat]:
        """Do what comes before any choice, and return the seats to ask."""

    @abstractmethod
    def options(self, state: State, seat: Seat) -> Sequence[Option]: ...

    def answer(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        state.emit(Sealed(seat.number, option.actions, option.card, option.use, pick))

    def resolve(self, state: State) -> None:  # noqa: B027
        """Do what comes once everyone has answered."""


class OpenStep(Step):
    """Each seat makes moves on its own, which take effect at once, until it passes or has none left."""

    def answer(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        state.emit(Answered(seat.number))
        if option.effect:
            self.act(state, seat, option, pick)
            if self.options(state, seat):
                state.emit(Prompted((seat.number,)))

    @abstractmethod
    def act(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None: ...


def sealed_choices(state: State) -> list[tuple[Seat, Sealed]]:
    return [(seat, seat.sealed) for seat in state.seats if seat.sealed]
