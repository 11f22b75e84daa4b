"""Choosing actions, and the phases that follow from them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement

from engine.game.actions import ACTION_PHASES as ACTION_PHASES
from engine.game.events import ActionsRevealed
from engine.game.phases.step import Step, sealed_choices
from engine.game.prompts import Option
from engine.game.state import Seat, State

_REPEATABLE = ("develop", "settle")
_SINGLES = tuple(Option(action, actions=(action,)) for action in ACTION_PHASES)
_PAIRS = tuple(
    Option(f"{first}+{second}", actions=(first, second))
    for first, second in combinations_with_replacement(ACTION_PHASES, 2)
    if first != second or first in _REPEATABLE
)


class Action(Step):
    name = "action"

    def begin(self, state: State) -> Sequence[Seat]:
        return state.seats

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        return _PAIRS if state.options.advanced else _SINGLES

    def resolve(self, state: State) -> None:
        actions = tuple([tuple(choice.actions) for _, choice in sealed_choices(state)])
        state.emit(ActionsRevealed(actions, _phases(actions)))


def has_bonus(state: State, seat: Seat, action: str) -> bool:
    """For Develop and Settle: an action chosen once earns its bonus in the first such phase only."""
    return seat.actions.count(action) > state.repeat


@lru_cache(maxsize=4096)
def _phases(actions: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    times: dict[str, int] = {}
    for action, phase in ACTION_PHASES.items():
        times[phase] = max(times.get(phase, 0), *(chosen.count(action) for chosen in actions))
    return tuple(phase for phase, count in times.items() for _ in range(count))
