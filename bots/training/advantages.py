"""Work out the advantage and the training targets of each decision, once its game is over."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bots.hard.facts import Floats
from bots.hard.network import MARGIN_WEIGHT, outcome
from engine.game.actions import ACTION_PHASES, plain
from engine.game.state import State

# Lambda in generalized advantage estimation. Draws are so noisy that it pays to trust the critic early.
ADVANTAGE_TRACE, VALUE_TRACE = 0.7, 0.85
ROUNDS_UNIT = 5


@dataclass(slots=True)
class Step:
    number: int  # among all the steps of all the games
    round: int
    rival_actions: Sequence[float] = (0,) * len(ACTION_PHASES)


def note_rival_actions(state: State, histories: list[list[Step]]) -> None:
    for seat, steps in zip(state.seats, histories, strict=True):
        sealed = [rival.sealed for rival in state.seats if rival is not seat and rival.sealed]
        called = [action for choice in sealed for action in plain(tuple(choice.actions))]
        if steps and seat.sealed:
            steps[-1].rival_actions = [action in called for action in ACTION_PHASES]


def advantages_and_targets(
    histories: dict[State, list[list[Step]]], values: list[list[float]]
) -> tuple[Floats, Floats]:
    """Return each step's advantage and targets, worked back from the end of its game."""
    advantages = [0.0] * len(values)
    targets: list[tuple[float, ...]] = [()] * len(values)
    for state, seats in histories.items():
        for seat, steps in enumerate(seats):
            assert state.result
            win, margin = outcome(state.result, seat)
            reward = win + MARGIN_WEIGHT * margin
            for step in reversed(steps):
                own_win, own_margin = values[step.number]
                expected = own_win + MARGIN_WEIGHT * own_margin
                advantages[step.number] = reward - expected
                targets[step.number] = (win, margin, (state.round - step.round) / ROUNDS_UNIT, *step.rival_actions)
                reward = expected + ADVANTAGE_TRACE * (reward - expected)
                win = own_win + VALUE_TRACE * (win - own_win)
                margin = own_margin + VALUE_TRACE * (margin - own_margin)
    return np.array(advantages, np.float32), np.array(targets, np.float32)
