"""The `casual` level, which plays each round as either `easy` or `normal`."""

from collections import defaultdict
from random import Random

from bots.arena import Match, outcomes, summarize
from bots.casual import is_impulsive
from bots.levels import BOTS
from engine.game.options import Options
from engine.game.secrecy import observe
from tests.support.tables import new_table


def test_it_plays_a_whole_round_in_one_mood_and_each_game_in_both():
    moods = defaultdict(set)

    def watched(observation, rng):
        impulsive, seed = is_impulsive(observation), rng.random()
        move = BOTS["casual"](observation, Random(seed))
        assert move == BOTS["easy" if impulsive else "normal"](observation, Random(seed))
        moods[observation.you.number, observation.round].add(impulsive)
        return move

    Match(("casual", "casual"), Options(), games=1, seed=1).play(0, lambda state, bot: watched)
    assert all(len(in_round) == 1 for in_round in moods.values())
    for seat in (0, 1):
        assert {mood for (number, _), in_round in moods.items() if number == seat for mood in in_round} == {True, False}


def test_its_choice_of_start_world_is_made_in_either_mood():
    games = [new_table(2, Options(expansion="gathering-storm"), seed).state for seed in range(20)]
    assert {is_impulsive(observe(state, 0)) for state in games} == {True, False}


def test_it_usually_beats_easy_and_usually_loses_to_normal():
    def win_rate(*levels):
        return summarize(levels, outcomes(Match(levels, Options(), games=30, seed=1))).bots[0].win_rate

    assert 0.55 <= win_rate("casual", "easy") <= 0.9
    assert win_rate("casual", "normal") <= 0.3
