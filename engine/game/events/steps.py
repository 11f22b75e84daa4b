"""Define the events of steps within a phase, and of the powers that need them. A base game has none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.cards.parts import Kind
from engine.game.events.core import Event, Zone, discard_in_the_open
from engine.game.state import State, Task


@dataclass(slots=True)
class StepStarted(Event):
    type = "step_started"
    step: str

    def apply(self, state: State) -> None:
        state.step = self.step
        for seat in state.seats:
            seat.sealed, seat.narrowed = None, ()


@dataclass(slots=True)
class TasksSet(Event):
    """The seat has these tasks to do before it goes on with the step. It is asked about the first."""

    type = "tasks_set"
    seat: int
    tasks: Sequence[Task]

    def apply(self, state: State) -> None:
        state.seats[self.seat].tasks = tuple(self.tasks)


@dataclass(slots=True)
class Narrowed(Event):
    type = "narrowed"
    seat: int
    heading: Sequence[str]

    def apply(self, state: State) -> None:
        state.seats[self.seat].narrowed = tuple(self.heading)


@dataclass(slots=True)
class Moved(Event):
    type = "moved"
    seat: int
    zone: Zone
    to: Zone
    count: int
    cards: Sequence[str]

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        seat.take_from(self.zone, self.cards)
        getattr(seat, self.to).extend(self.cards)


@dataclass(slots=True)
class Handed(Event):
    """The cards in one of the giver's zones move to the same zone of the seat."""

    type = "handed"
    seat: int
    giver: int
    zone: Zone
    count: int
    cards: Sequence[str]

    def apply(self, state: State) -> None:
        state.seats[self.giver].take_from(self.zone, self.cards)
        getattr(state.seats[self.seat], self.zone).extend(self.cards)


@dataclass(slots=True)
class Shown(Event):
    type = "shown"
    seat: int
    cards: Sequence[str]

    def apply(self, state: State) -> None:
        state.deck.take(self.cards)
        state.seats[self.seat].shown += self.cards


@dataclass(slots=True)
class ShownKept(Event):
    type = "shown_kept"
    seat: int
    card: str

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        seat.shown.remove(self.card)
        seat.keep_openly(self.card)


@dataclass(slots=True)
class DiscardedOpenly(Event):
    type = "discarded_openly"
    seat: int
    zone: Zone
    cards: Sequence[str]

    def apply(self, state: State) -> None:
        for card in self.cards:
            state.seats[self.seat].take_openly(self.zone, card)
            discard_in_the_open(state, card)


@dataclass(slots=True)
class Anted(Event):
    type = "anted"
    seat: int
    card: str

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        if self.card not in seat.known_hand:  # It is only shown, and stays in the hand.
            seat.known_hand += (self.card,)


@dataclass(slots=True)
class GoodsPaid(Event):
    type = "goods_paid"
    seat: int
    worlds: Sequence[str]

    def apply(self, state: State) -> None:
        state.deck.discard([state.seats[self.seat].take_good(world) for world in self.worlds])


@dataclass(slots=True)
class GoodsGathered(Event):
    type = "goods_gathered"
    seat: int
    worlds: Sequence[str]
    world: str

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        for source in self.worlds:
            seat.add_good(self.world, seat.take_good(source))


@dataclass(slots=True)
class KindNamed(Event):
    type = "kind_named"
    seat: int
    world: str
    kind: Kind

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        seat.so_far = replace(seat.so_far, named_kind=self.kind)


@dataclass(slots=True)
class Mustered(Event):
    """The hand cards just discarded are military for the rest of the phase."""

    type = "mustered"
    seat: int
    count: int

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        seat.so_far = replace(seat.so_far, mustered=seat.so_far.mustered + self.count)


@dataclass(slots=True)
class Replaced(Event):
    """A hand card takes the place of a world, which goes to the discards with its goods."""

    type = "replaced"
    seat: int
    card: str
    world: str

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        state.deck.discard(seat.lose(self.world))
        discard_in_the_open(state, self.world)
        seat.take_openly("hand", self.card)
        seat.place(self.card)
