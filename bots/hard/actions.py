"""Number every set of actions, and say which of the network's outputs add up to its logit."""

from itertools import combinations_with_replacement

import numpy as np

from engine.game.actions import ACTION_PHASES, ALL_ACTION_PHASES, SEARCH, action_sets, is_special, plain

_SPECIALS = tuple(filter(is_special, ALL_ACTION_PHASES))
_PLAIN_SETS = [actions for count in (1, 2) for actions in combinations_with_replacement(ACTION_PHASES, count)]
ACTION_SETS = list(dict.fromkeys([*_PLAIN_SETS, *action_sets(1, _SPECIALS), *action_sets(2, _SPECIALS)]))
ACTION_NUMBERS = {actions: number for number, actions in enumerate(ACTION_SETS)}
# The last output is for a search beside another action.
OUTPUTS = (*_PLAIN_SETS, *((special,) for special in _SPECIALS), (SEARCH, ""))


def _outputs_of(actions: tuple[str, ...]) -> set[tuple[str, ...]]:
    """A pair adds its own output to those of its two actions, so the advanced game learns from the plain one."""
    own = (SEARCH, "") if SEARCH in actions and actions[1:] else plain(actions)
    return {own, *((action,) for action in (*actions, *plain(actions)))}


ACTION_SUMS = np.array([[output in _outputs_of(actions) for actions in ACTION_SETS] for output in OUTPUTS], np.float32)
# A seat has one special in a game, so an untrained network should seldom choose one.
ACTION_PRIORS = np.array([-2.5 * any(map(is_special, actions)) for actions in ACTION_SETS], np.float32)
