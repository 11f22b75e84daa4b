from random import Random

import pytest

from bots.arena import Match, outcomes, play_out, summarize
from bots.levels import BOTS
from engine.game.deck import SeededDeck
from engine.game.options import Options
from engine.game.state import State
from tests.bots.helpers import ThinDeck, checked

SETUPS = [
    (seats, Options(advanced, revised_cards, new_worlds, first_game))
    for seats, advanced in [(2, False), (2, True), (3, False), (4, False)]
    for revised_cards in (False, True)
    for new_worlds, first_game in [(False, False), (True, False), (False, True)]
]


pytestmark = pytest.mark.usefixtures("short_search")


@pytest.mark.parametrize(("seats", "options"), SETUPS)
@pytest.mark.parametrize("level", BOTS)
def test_every_move_is_legal_and_the_game_is_played_to_a_proper_end(level, seats, options):
    rng = Random(f"{level} {seats} {options}")
    state = State(options, seats, SeededDeck(rng.randbytes(32)))
    play_out(state, [checked(BOTS[level])] * seats, [rng] * seats)
    assert state.result.reason in ("tableau", "pool")


@pytest.mark.parametrize("level", BOTS)
def test_every_move_is_legal_when_the_cards_run_out(level):
    state = State(Options(new_worlds=True), 4, ThinDeck(bytes(32)))
    play_out(state, [checked(BOTS[level])] * 4, [Random(1)] * 4)
    assert state.result
    assert not state.deck.cards


@pytest.mark.parametrize("level", BOTS)
def test_a_move_depends_on_the_observation_and_the_given_randomness_alone(level):
    def twice(observation, rng):
        seed = rng.random()
        move = BOTS[level](observation, Random(seed))
        assert BOTS[level](observation, Random(seed)) == move
        return move

    play_out(State(Options(), 2, SeededDeck(bytes(32))), [twice] * 2, [Random(1)] * 2)


@pytest.mark.parametrize(
    ("levels", "at_least"), [(("normal", "random"), 0.95), (("normal", "easy"), 0.75), (("easy", "random"), 0.85)]
)
def test_each_level_beats_those_below_it(levels, at_least):
    summary = summarize(levels, outcomes(Match(levels, Options(), games=24, seed=1)))
    assert summary.bots[0].win_rate >= at_least


def test_normal_scores_well_and_soon_against_itself():
    levels = ("normal", "normal")
    summary = summarize(levels, outcomes(Match(levels, Options(), games=20, seed=1)))
    assert summary.mean_rounds <= 15.5
    assert sum(bot.mean_score for bot in summary.bots) / 2 >= 25
