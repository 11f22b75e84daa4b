"""Have the seats choose actions, and work out the phases that follow from them."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

from engine.game.actions import ACTION_PHASES as ACTION_PHASES
from engine.game.actions import ALL_ACTION_PHASES, SEARCH, action_sets, is_special, plain
from engine.game.events import ActionsRevealed
from engine.game.phases.step import Step
from engine.game.prompts import Option
from engine.game.state import Seat, State

_ORDER = tuple(dict.fromkeys(ALL_ACTION_PHASES.values()))


class Action(Step):
    name = "action"

    def begin(self, state: State) -> Sequence[Seat]:
        return [seat for seat in state.seats if state.options.advanced or not seat.empire.at("choose_late")]

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        count = state.rules.actions_a_round - bool(seat.empire.at("choose_late"))
        return _options(count, _specials(state, seat) if state.rules.prestige else ())

    def resolve(self, state: State) -> None:
        actions = tuple([tuple(seat.sealed.actions) if seat.sealed else seat.actions for seat in state.seats])
        state.emit(ActionsRevealed(actions, _phases(actions)))


class LateAction(Action):
    """Ask a seat that chooses after the reveal. Each option is a whole set of actions, including any chosen before."""

    name = "late-action"

    def begin(self, state: State) -> Sequence[Seat]:
        return [seat for seat in state.seats if len(seat.actions) < state.rules.actions_a_round]

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        specials = tuple(filter(is_special, seat.actions)) or _specials(state, seat)
        options = _options(state.rules.actions_a_round, specials)
        return [option for option in options if Counter(seat.actions) <= Counter(option.actions)]


def has_bonus(state: State, seat: Seat, action: str) -> bool:
    """Tell whether the seat has this Develop or Settle bonus now.

    An action chosen once gives it in the first phase only.
    """
    return plain(seat.actions).count(action) > state.repeat


def _specials(state: State, seat: Seat) -> tuple[str, ...]:
    if seat.special_used:
        return ()
    return tuple(action for action in state.rules.actions if is_special(action) and (seat.prestige or action == SEARCH))


@cache
def _options(count: int, specials: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(Option("+".join(actions), actions=actions) for actions in action_sets(count, specials))


@lru_cache(maxsize=4096)
def _phases(actions: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    """Return the phases that these actions call. A phase happens twice only if one seat chose the same action twice."""
    called = {ALL_ACTION_PHASES[action] for chosen in actions for action in chosen}
    doubled = {ACTION_PHASES[first] for first, *others in map(plain, filter(None, actions)) if first in others}
    return tuple(phase for phase in _ORDER if phase in called for _ in range(1 + (phase in doubled)))
