"""Define the events that every game has."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from engine.game.state import NOTHING_YET, Result, SoFar, State

Zone = Literal["hand", "explored", "start_worlds", "paid", "saved", "shown"]


@dataclass(slots=True)
class Event:
    type: ClassVar[str]

    def apply(self, state: State) -> None:
        raise NotImplementedError


@dataclass(slots=True)
class GameStarted(Event):
    type = "game_started"
    pool: int
    deck_size: int
    deck: Mapping[str, int]  # copies by card, so that a corrected catalogue cannot change a stored game

    def apply(self, state: State) -> None:
        state.pool = self.pool
        state.deck.cards = sorted(Counter(self.deck).elements())


@dataclass(slots=True)
class RoundStarted(Event):
    type = "round_started"
    round: int

    def apply(self, state: State) -> None:
        state.round, state.phases = self.round, ()
        for seat in state.seats:
            seat.actions = ()


@dataclass(slots=True)
class PhaseStarted(Event):
    type = "phase_started"
    phase: str
    repeat: bool

    def apply(self, state: State) -> None:
        state.phase, state.step, state.repeat, state.takeovers = self.phase, None, self.repeat, ()
        for seat in state.seats:
            seat.sealed = seat.started_with = None
            seat.used = seat.produced = seat.narrowed = ()
            seat.so_far = NOTHING_YET


@dataclass(slots=True)
class Prompted(Event):
    type = "prompted"
    seats: Sequence[int]

    def apply(self, state: State) -> None:
        for number in self.seats:
            seat = state.seats[number]
            seat.waiting = True
            seat.prompts += 1


@dataclass(slots=True)
class Sealed(Event):
    """A seat made a secret choice, which is held until the phase resolves. The fields say what the option does."""

    type = "sealed"
    seat: int
    actions: Sequence[str]
    card: str | None
    use: Sequence[str]
    pick: Sequence[str]

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        seat.sealed, seat.waiting = self, False


@dataclass(slots=True)
class Answered(Event):
    """A seat made an open move, whose effects follow at once."""

    type = "answered"
    seat: int

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        seat.waiting, seat.narrowed = False, ()


@dataclass(slots=True)
class ActionsRevealed(Event):
    type = "actions_revealed"
    actions: Sequence[Sequence[str]]
    phases: Sequence[str]

    def apply(self, state: State) -> None:
        state.phases = tuple(self.phases)
        for seat, actions in zip(state.seats, self.actions, strict=True):
            seat.actions = tuple(actions)


@dataclass(slots=True)
class Drew(Event):
    type = "drew"
    seat: int
    zone: Zone
    count: int
    cards: Sequence[str]

    def apply(self, state: State) -> None:
        state.deck.take(self.cards)
        getattr(state.seats[self.seat], self.zone).extend(self.cards)


@dataclass(slots=True)
class Kept(Event):
    type = "kept"
    seat: int
    count: int
    cards: Sequence[str]

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        for card in self.cards:
            seat.explored.remove(card)
        seat.hand += self.cards


@dataclass(slots=True)
class Discarded(Event):
    type = "discarded"
    seat: int
    zone: Zone
    count: int
    cards: Sequence[str]

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        seat.take_from(self.zone, self.cards)
        state.deck.discard(self.cards)
        seat.known_discards += self.cards


@dataclass(slots=True)
class Placed(Event):
    type = "placed"
    seat: int
    zone: Zone
    card: str
    use: Sequence[str]

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        seat.take_openly(self.zone, self.card)
        seat.place(self.card)
        if state.step in (None, state.phase):
            seat.so_far = SoFar((self.card,), tuple(self.use), self.card, tuple(self.use))
        else:
            seat.so_far = replace(seat.so_far, won=(*seat.so_far.won, self.card))
            seat.note_use(self.use)


@dataclass(slots=True)
class DiscardedFromTableau(Event):
    type = "discarded_from_tableau"
    seat: int
    card: str

    def apply(self, state: State) -> None:
        state.deck.discard(state.seats[self.seat].lose(self.card))
        discard_in_the_open(state, self.card)


@dataclass(slots=True)
class GoodPlaced(Event):
    type = "good_placed"
    seat: int
    world: str
    card: str

    def apply(self, state: State) -> None:
        state.deck.take((self.card,))
        seat = state.seats[self.seat]
        seat.goods[self.world] = self.card
        seat.produced += (self.world,)


@dataclass(slots=True)
class PowerUsed(Event):
    type = "power_used"
    seat: int
    card: str | None
    effect: str

    def apply(self, state: State) -> None:
        state.seats[self.seat].used += ((self.card, self.effect),)


@dataclass(slots=True)
class GoodsSpent(Event):
    type = "goods_spent"
    seat: int
    worlds: Sequence[str]

    def apply(self, state: State) -> None:
        state.deck.discard([state.seats[self.seat].take_good(world) for world in self.worlds])


@dataclass(slots=True)
class ChipsGained(Event):
    type = "chips_gained"
    seat: int
    vp: int

    def apply(self, state: State) -> None:
        state.seats[self.seat].chips += self.vp
        state.pool -= self.vp


@dataclass(slots=True)
class TurnedUp(Event):
    type = "turned_up"
    card: str

    def apply(self, state: State) -> None:
        state.deck.take((self.card,))
        state.turned_up = self.card


@dataclass(slots=True)
class Gambled(Event):
    type = "gambled"
    seat: int
    guess: int
    card: str
    kept: bool

    def apply(self, state: State) -> None:
        state.turned_up = None
        if self.kept:
            state.seats[self.seat].keep_openly(self.card)
        else:
            discard_in_the_open(state, self.card)


@dataclass(slots=True)
class Shuffled(Event):
    type = "shuffled"

    def apply(self, state: State) -> None:
        state.deck.shuffle()
        for seat in state.seats:
            seat.known_discards = []


@dataclass(slots=True)
class Reshuffled(Event):
    """A fork mixed the cards that nobody has seen, in the deck and under goods, and dealt them again."""

    type = "reshuffled"
    goods: Sequence[Sequence[str]]  # by seat, for its goods in the order of their worlds' ids

    def apply(self, state: State) -> None:
        state.deck.put_back([card for seat in state.seats for card in seat.cards_under_goods])
        for seat, cards in zip(state.seats, self.goods, strict=True):
            state.deck.take(cards)
            worlds, seat.goods, seat.stacked = seat.goods_held, {}, ()
            for world, card in zip(worlds, cards, strict=True):
                seat.add_good(world, card)


@dataclass(slots=True)
class Resigned(Event):
    type = "resigned"
    seat: int

    def apply(self, state: State) -> None:
        state.seats[self.seat].resigned = True


@dataclass(slots=True)
class GameEnded(Event):
    type = "game_ended"
    reason: str
    scores: Sequence[int]
    winners: Sequence[int]
    ranks: Sequence[int]

    def apply(self, state: State) -> None:
        state.result = Result(self.reason, tuple(self.scores), tuple(self.winners), tuple(self.ranks))
        _stop(state)


@dataclass(slots=True)
class GameCancelled(Event):
    type = "game_cancelled"

    def apply(self, state: State) -> None:
        _stop(state)


@dataclass(slots=True)
class TakenBack(Event):
    """This changes nothing. A release without take-backs refuses the log for it, and so cannot show its hands."""

    type = "taken_back"

    def apply(self, state: State) -> None:
        pass


def _stop(state: State) -> None:
    state.phase, state.step, state.repeat, state.takeovers = None, None, False, ()
    for seat in state.seats:
        seat.sealed, seat.waiting = None, False


def discard_in_the_open(state: State, card: str) -> None:
    state.deck.discard((card,))
    for seat in state.seats:
        seat.known_discards.append(card)
