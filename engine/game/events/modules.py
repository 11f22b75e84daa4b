"""Define the events of goals, prestige, search and takeovers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.game.events.core import Event, discard_in_the_open
from engine.game.state import Outcome, State, Takeover


@dataclass(slots=True)
class GoalsDealt(Event):
    type = "goals_dealt"
    goals: Sequence[str]

    def apply(self, state: State) -> None:
        state.goals = tuple(self.goals)


@dataclass(slots=True)
class GoalClaimed(Event):
    type = "goal_claimed"
    seat: int
    goal: str

    def apply(self, state: State) -> None:
        state.seats[self.seat].goals += (self.goal,)


@dataclass(slots=True)
class GoalLost(Event):
    type = "goal_lost"
    seat: int
    goal: str

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        seat.goals = tuple(goal for goal in seat.goals if goal != self.goal)


@dataclass(slots=True)
class PrestigeGained(Event):
    type = "prestige_gained"
    seat: int
    prestige: int

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        seat.prestige, seat.fresh = seat.prestige + self.prestige, True


@dataclass(slots=True)
class PrestigeSpent(Event):
    type = "prestige_spent"
    seat: int
    prestige: int

    def apply(self, state: State) -> None:
        state.seats[self.seat].prestige -= self.prestige


@dataclass(slots=True)
class PrestigeFaded(Event):
    type = "prestige_faded"
    seat: int

    def apply(self, state: State) -> None:
        state.seats[self.seat].fresh = False


@dataclass(slots=True)
class LedInPrestige(Event):
    type = "led_in_prestige"
    seat: int

    def apply(self, state: State) -> None:
        """Change nothing, since the reward follows in events of its own."""


@dataclass(slots=True)
class SpecialUsed(Event):
    """The seat has had its one search or strengthened action."""

    type = "special_used"
    seat: int

    def apply(self, state: State) -> None:
        state.seats[self.seat].special_used = True


@dataclass(slots=True)
class Searched(Event):
    type = "searched"
    seat: int
    category: str

    def apply(self, state: State) -> None:
        seat = state.seats[self.seat]
        seat.so_far = replace(seat.so_far, category=self.category)


@dataclass(slots=True)
class TakeoverDeclared(Event):
    type = "takeover_declared"
    seat: int
    owner: int
    world: str
    power: str
    use: Sequence[str]

    def apply(self, state: State) -> None:
        state.takeovers += (Takeover(self.seat, self.owner, self.world, self.power, tuple(self.use)),)
        state.seats[self.seat].note_use(self.use)


@dataclass(slots=True)
class TakeoverPrevented(Event):
    type = "takeover_prevented"
    seat: int
    takeover: int  # counts this phase's declarations from 0
    world: str

    def apply(self, state: State) -> None:
        _change(state, self.takeover, replace(state.takeovers[self.takeover], prevented=True))


@dataclass(slots=True)
class Defended(Event):
    """The owner has answered a takeover, perhaps by adding nothing."""

    type = "defended"
    seat: int
    takeover: int
    use: Sequence[str]

    def apply(self, state: State) -> None:
        _change(state, self.takeover, replace(state.takeovers[self.takeover], defended=True))
        state.seats[self.seat].note_use(self.use)


@dataclass(slots=True)
class TakeoverResolved(Event):
    type = "takeover_resolved"
    seat: int
    takeover: int
    owner: int
    world: str
    outcome: Outcome
    attack: int
    defense: int

    def apply(self, state: State) -> None:
        declared = state.takeovers[self.takeover]
        _change(state, self.takeover, replace(declared, outcome=self.outcome, attack=self.attack, defense=self.defense))
        if self.outcome not in ("taken", "destroyed"):
            return
        seat, goods = state.seats[self.seat], state.seats[self.owner].lose(self.world)
        seat.so_far = replace(seat.so_far, won=(*seat.so_far.won, self.world))
        if self.outcome == "destroyed":
            state.deck.discard(goods)
            discard_in_the_open(state, self.world)
        else:
            seat.place(self.world)
            for good in goods:
                seat.add_good(self.world, good)


def _change(state: State, number: int, takeover: Takeover) -> None:
    state.takeovers = (*state.takeovers[:number], takeover, *state.takeovers[number + 1 :])
