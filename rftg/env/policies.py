"""Let a policy that was trained in the environment play as a bot."""

from collections.abc import Callable
from functools import partial
from operator import index
from typing import SupportsIndex

from engine.game.options import Options
from rftg.env.drafts import Draft
from rftg.env.layout import Layout, layout_for
from rftg.env.observations import Observation, observation, position
from rftg.moves import IllegalMove
from rftg.shapes import Bot, Move, View

Policy = Callable[[Observation], SupportsIndex]


def as_bot(policy: Policy) -> Bot:
    """Return a bot that makes each move by asking `policy` for actions, just as the environment would."""
    return partial(_answer, policy)


def _answer(policy: Policy, view: View) -> Move:
    if not (view["you"] and view["you"]["prompt"]):
        raise ValueError("The view has no prompt to answer. The game waits for another seat.")
    layout, draft = layout_of(view), Draft(view)
    seen = position(layout, view)
    while not (move := draft.move):
        draft.take(legal_name(layout, draft, policy(observation(layout, seen, draft))))
    return move


def layout_of(view: View) -> Layout:
    return layout_for(len(view["seats"]), Options(**view["options"]))


def legal_name(layout: Layout, draft: Draft, action: SupportsIndex) -> str:
    """Return the name of an action, or raise `IllegalMove` unless the mask allows it."""
    names = layout.action_names
    try:
        number = index(action)
    except TypeError:
        number = -1
    if not 0 <= number < len(names):
        raise IllegalMove("invalid_request", f"An action is a whole number from 0 to {len(names) - 1}, not {action!r}.")
    if names[number] not in draft.legal:
        legal = ", ".join(f"{layout.actions[name]} ({name})" for name in draft.legal)
        raise IllegalMove("unknown_option", f"Action {number} ({names[number]}) is masked out. Choose from: {legal}.")
    return names[number]
