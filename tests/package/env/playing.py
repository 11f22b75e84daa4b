"""Playing in the environment, and reading what it shows."""

import numpy as np

from rftg import Game


def legal(seen):
    return np.flatnonzero(seen["action_mask"]).tolist()


def play_out(env, choose):
    """Play to the end. Return what `last` finally gives each agent, but for the observation."""
    endings = {}
    for agent in env.agent_iter():
        seen, reward, terminated, truncated, info = env.last()
        if terminated or truncated:
            assert not legal(seen)
            endings[agent] = reward, terminated, truncated, info
        env.step(None if terminated or truncated else choose(seen))
    return endings


def named(env, numbers):
    return {env.action_names[number] for number in numbers}


def game_at(table):
    return Game._at(table, {}, has_history=False)  # noqa: SLF001


def table_of(game):
    return game._table  # noqa: SLF001
