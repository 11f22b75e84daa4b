"""An observation holds nothing that its seat may not see."""

import random

import numpy as np
import pytest

import rftg
from tests.package.env.playing import game_at, legal, table_of
from tests.properties.games import STEERED, in_a_rare_step
from tests.properties.hiding import scrambled


def sights(game, seat):
    """Return each observation on the way to a move."""
    seen = []
    rftg.env.as_bot(lambda one: seen.append(one) or legal(one)[-1])(game.view(seat))
    return seen


def same(one, other):
    return all(np.array_equal(one[name], other[name]) for name in one)


@pytest.mark.parametrize("scenario", STEERED[:3], ids=str)
def test_other_hidden_cards_and_sealed_moves_give_the_same_observations(scenario):
    rng, options = random.Random(1), scenario.options
    env = rftg.env.raw_env(scenario.seats, options.expansion, advanced=options.advanced, takeovers=options.takeovers)
    env.reset()
    env.agent_selection, sealed_rivals = None, 0  # so that `observe` reads the game that is put in
    for table in scenario.steps("observations", in_a_rare_step):
        if table.is_over:
            break
        seat = rng.randrange(scenario.seats)
        sealed_rivals += any(rival.sealed for rival in table.state.seats if rival.number != seat)
        seen = []
        for env.game in game_at(table), game_at(scrambled(table, seat, rng)):
            asked = sights(env.game, seat) if seat in env.game.waiting else []
            seen.append([env.observe(f"player_{seat}"), *asked])
        assert all(same(*pair) for pair in zip(*seen, strict=True))
        assert env.observation_space("player_0").contains(seen[0][-1])
    assert sealed_rivals


def test_a_rivals_half_made_move_changes_nothing_and_its_sealed_move_shows_nothing():
    env, rng, halves, sealed = rftg.env.raw_env(max_rounds=6), random.Random(1), 0, 0
    env.reset(seed=1)
    while not env.truncations["player_0"]:
        agent, seq = env.agent_selection, table_of(env.game).seq
        (rival,) = set(env.agents) - {agent}
        before = env.observe(rival)
        env.step(rng.choice(legal(env.observe(agent))))
        assert not legal(before)
        if table_of(env.game).seq == seq:
            halves += 1
            assert same(env.observe(rival), before)
        elif env.game.view(0)["you"]["sealed"]:
            sealed += 1
            position = slice(env.observation_parts["prompt"].start)
            assert np.array_equal(env.observe(rival)["observation"][position], before["observation"][position])
    assert halves
    assert sealed
