"""Every level in whole games of the expansions."""

from random import Random

import pytest

from bots.analysis import analyse
from bots.arena import Match, outcomes, play_out, summarize
from bots.levels import BOTS
from bots.normal.player import CHOOSERS
from engine.cards.expansions import EXPANSIONS
from engine.game import flow
from engine.game.deck import SeededDeck
from engine.game.options import Options
from engine.game.phases.step import FOLLOW_UPS, FollowUp, Step
from engine.game.secrecy import observe
from engine.game.state import State
from tests.bots.helpers import ThinDeck, assert_sample_looks_the_same, checked
from tests.rules.position import BRINK
from tests.support.tables import as_stored, finished_table, new_table, steps, waiting_seats

SETUPS = [
    pytest.param(seats, Options(seats == 2, expansion=id, takeovers=box.takeovers), id=f"{id}-{seats}")
    for id, box in EXPANSIONS.items()
    for seats in (2, box.max_seats)
]


@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_every_move_is_legal_and_the_game_is_played_to_a_proper_end(seats, options):
    rng = Random(f"{seats} {options}")
    state = State(options, seats, SeededDeck(rng.randbytes(32)))
    play_out(state, [checked(BOTS[level]) for level in (("casual", "normal", "easy") * 2)[:seats]], [rng] * seats)
    assert state.result.reason in ("tableau", "pool", "prestige")


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_hard_plays_legal_moves_to_a_proper_end(seats, options):
    rng = Random(f"{seats} {options}")
    state = State(options, seats, SeededDeck(rng.randbytes(32)))
    play_out(state, [checked(BOTS["hard"]), *[BOTS["easy"]] * (seats - 1)], [rng] * seats)
    assert state.result.reason in ("tableau", "pool", "prestige")


@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_they_can_stand_in_wherever_careless_play_leads(seats, options):
    rng, kinds = Random(f"{seats} {options}"), set()
    for table in steps(new_table(seats, options), rng):
        for seat in waiting_seats(table)[:1]:
            observation = observe(table.state, seat)
            if observation.you.prompt.kind != "action" or rng.random() < 0.2:
                checked(BOTS["normal"])(observation, rng)
                checked(BOTS["easy"])(observation, rng)
                kinds.add(observation.you.prompt.kind)
    assert kinds >= {"setup", "develop", "settle"}


def test_every_move_is_legal_when_the_cards_run_out():
    state = State(Options(**BRINK, takeovers=True), 6, ThinDeck(bytes(32)))
    play_out(state, [checked(BOTS["normal"]), checked(BOTS["easy"])] * 3, [Random(1)] * 6)
    assert not state.deck.cards


def test_normal_judges_every_decision_that_the_engine_can_ask_for():
    decisions = [*flow.STEPS.values(), *FOLLOW_UPS.values()]
    asking = {one.name for one in decisions if type(one).options not in (Step.options, FollowUp.options)}
    assert asking - {"action", "late-action"} == CHOOSERS.keys() - {"mix"}


def test_normal_beats_easy_across_the_expansions():
    levels = ("normal", "easy")
    games = [game for id in EXPANSIONS for game in outcomes(Match(levels, Options(expansion=id), games=4, seed=1))]
    assert summarize(levels, games).bots[0].win_rate >= 0.75


@pytest.mark.parametrize(("seats", "options"), SETUPS)
def test_a_sampled_game_has_every_card_and_gives_the_same_observation_and_prompt(seats, options):
    rng = Random(1)
    for table in steps(new_table(seats, options), rng):
        for seat in waiting_seats(table)[:1]:
            assert_sample_looks_the_same(table.state, seat, rng)


@pytest.mark.usefixtures("short_search")
def test_the_analysis_judges_the_prompts_of_an_expansion():
    entries = as_stored(finished_table(2, Options(**BRINK, takeovers=True)).unsaved)
    decisions = analyse(entries, effort=1)["decisions"]
    moves = [entry for entry in entries if entry["type"] == "move" and entry["by"] != "rules"]
    standing = {(move["seat"], move["move"]["prompt"]): move["seq"] for move in moves}
    assert [decision["seq"] for decision in decisions] == sorted(standing.values())
    assert {"search", "found"} <= {decision["kind"] for decision in decisions}
    assert all(0 <= decision["cost"] <= 1 for decision in decisions)
