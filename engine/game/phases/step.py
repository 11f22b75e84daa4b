"""A phase is a short list of steps, which the ruleset names. Within a step, a seat first does its own tasks."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar

from engine.game.events import Answered, Prompted, Sealed, TasksSet
from engine.game.prompts import Option
from engine.game.state import Seat, State, Task


class Decision:
    """A decision is something that a seat can be asked."""

    name: ClassVar[str]  # the kind of its prompts
    other_kinds: ClassVar[Mapping[str, str]] = {}  # by the id of a prompt's first option

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        return ()

    def is_wide(self, state: State, seat: Seat, options: Sequence[Option]) -> bool:
        """Tell whether the options may be too many for one prompt. The answer must follow from public facts."""
        return False


class Step(Decision, ABC):
    """A step is one part of a phase. Unless it says otherwise, its answers are sealed until `resolve`."""

    repeats: ClassVar[bool] = False  # it begins again after each round of answers, until it asks nobody

    @abstractmethod
    def begin(self, state: State) -> Sequence[Seat]:
        """Do what comes before any choice, and return the seats to ask. Only a main step goes on without any."""

    def asks(self, state: State, seat: Seat) -> bool:
        """Tell whether a seat that has no tasks left has an answer to give. That must follow from public facts."""
        return True

    def hangs_on_hand(self, state: State, seat: Seat) -> bool:
        """Tell whether the options depend on hidden cards, so that even a single one must be put to the player."""
        return False

    def answer(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        state.emit(Sealed(seat.number, option.actions, option.card, option.use, pick))

    def go_on(self, state: State, seat: Seat) -> None:
        """Ask the seat again if there is more to decide."""
        if seat.tasks or self.asks(state, seat):
            state.emit(Prompted((seat.number,)))

    def resolve(self, state: State) -> None:
        """Do what comes once everyone has answered."""


class OpenStep(Step):
    """Each seat makes moves on its own, which take effect at once, until it passes or has none left."""

    def begin(self, state: State) -> Sequence[Seat]:
        return [seat for seat in state.seats if seat.tasks or self.asks(state, seat)]

    def asks(self, state: State, seat: Seat) -> bool:
        return bool(self.options(state, seat))

    def answer(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        state.emit(Answered(seat.number))
        if option.effect:
            self.act(state, seat, option, pick)
            self.go_on(state, seat)

    def act(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        raise NotImplementedError


class FollowUps(OpenStep):
    """The seats do the tasks that the step before left them."""

    name = "follow-ups"

    def begin(self, state: State) -> Sequence[Seat]:
        return [seat for seat in state.seats if seat.tasks]


FOLLOW_UPS: dict[str, "FollowUp"] = {}


class FollowUp(Decision):
    """A follow-up is a kind of task. Its options are for the seat's first task.

    Each subclass has one instance, which enters itself in `FOLLOW_UPS`.
    """

    def __init__(self) -> None:
        FOLLOW_UPS[self.name] = self

    def task(self, *cards: str, count: int = 0) -> Task:
        return {"kind": self.name, "cards": list(cards), "count": count}

    def asks(self, state: State, seat: Seat, task: Task) -> bool:
        """Tell whether the seat has an answer to give. That must follow from public facts."""
        return False

    def unasked(self, state: State, seat: Seat, task: Task) -> None:
        """Do a task that needs no answer."""

    def act(self, state: State, seat: Seat, task: Task, option: Option, pick: Sequence[str]) -> Sequence[Task]:
        """Play the answer, and return the tasks that it gives rise to."""
        raise NotImplementedError


def set_tasks(state: State, seat: Seat, tasks: Sequence[Task]) -> None:
    """Do the tasks in order, up to the first that needs an answer. The seat keeps that one and the rest."""
    left = list(tasks)
    while left and not (follow_up := FOLLOW_UPS[left[0]["kind"]]).asks(state, seat, left[0]):
        follow_up.unasked(state, seat, left.pop(0))
    if left or seat.tasks:
        state.emit(TasksSet(seat.number, left))


def sealed_choices(state: State) -> list[tuple[Seat, Sealed]]:
    return [(seat, seat.sealed) for seat in state.seats if seat.sealed]
