"""The environment, as a user of PettingZoo meets it."""

import os
import pickle
import random
import re
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from hashlib import sha256

import numpy as np
import pytest

import rftg
from api.schemas import moves
from benchmarks import environment_speed
from engine.cards.expansions import EXPANSIONS
from tests.package.env.playing import legal, named, play_out, table_of
from tests.support.processes import ROOT

WAR = {"seats": 3, "expansion": "brink-of-war", "takeovers": True}


def at_random(seed):
    rng = random.Random(seed)
    return lambda seen: rng.choice(legal(seen))


def dealt(seed=1, **options):
    env = rftg.env.raw_env(**options)
    env.reset(seed=seed)
    return env


# PettingZoo exempts its own games with a mask from these warnings, by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each agent")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("options", "cycles"), [({}, 1000), (WAR, 20)], ids=["base", "war"])
def test_it_passes_pettingzoos_own_tests(options, cycles):
    from pettingzoo.test import api_test, seed_test

    api_test(rftg.env.env(**options), num_cycles=cycles)
    seed_test(lambda: rftg.env.env(**options), num_cycles=20)


def test_an_episode_is_a_game_whose_replay_verifies_and_whose_winners_share_the_reward():
    env = rftg.env.env(seats=3)
    env.reset(seed=1)
    endings = play_out(env, at_random(1))
    result = rftg.Replay(env.game.replay()).end.result
    assert result["winners"] == [0, 1]
    assert endings == {
        f"player_{seat}": (0.25 if rank == 1 else -0.5, True, False, {"score": score, "rank": rank})
        for seat, (score, rank) in enumerate(zip(result["scores"], result["ranks"], strict=True))
    }


def test_seats_that_never_place_a_card_are_truncated_or_meet_the_last_round():
    def idle(seen):
        return develop if seen["action_mask"][develop] else legal(seen)[0]

    env = dealt(max_rounds=3)
    develop = env.action_names.index("action:develop")
    scores = [seat["score"] for seat in env.game.view(None)["seats"]]
    assert list(play_out(env, idle).values()) == [(0, False, True, {"score": score}) for score in scores]
    assert env.game.view(None)["round"] == 4

    env = dealt()
    endings = play_out(env, idle)
    assert env.game.result["reason"] == "round_limit"
    assert [ending[1:3] for ending in endings.values()] == [(True, False)] * 2
    assert [ending[0] for ending in endings.values()] == [0, 0]  # a tie


def test_a_seed_gives_the_deal_of_a_game_and_fixes_the_deals_after_it():
    def seeds(seed):
        env = dealt(seed)
        first = env.game.seed
        env.reset()
        return first, env.game.seed

    assert seeds(7) == seeds(np.int64(7))
    assert seeds(7)[0] == rftg.Game(seed=7).seed
    assert len({*seeds(7), *seeds(0), *seeds(None), *seeds(None)}) == 8


def test_a_pick_is_made_a_card_at_a_time_and_the_observation_follows_it():
    env = dealt()
    hand, parts = env.game.view(0)["you"]["hand"], env.observation_parts
    seen = env.observe("player_0")
    assert named(env, legal(seen)) == {f"discard:{card}" for card in hand}
    assert +Counter(dict(zip(env.cards, seen["observation"][parts["hand"]], strict=True))) == Counter(hand)

    first = env.action_names.index(f"discard:{hand[0]}")
    env.step(first)
    after = env.observe("player_0")
    assert named(env, legal(after)) == {f"discard:{card}" for card in hand[1:]}
    assert np.flatnonzero(after["observation"][parts["chosen"]]).tolist() == [first]
    assert [one["observation"][parts["to_pick"]][0] for one in (seen, after)] == pytest.approx([0.2, 0.1])

    env.step(env.action_names.index(f"discard:{hand[1]}"))
    assert env.game.view(0)["you"]["sealed"]["move"]["pick"] == hand[:2]
    assert env.agent_selection == "player_1"


def test_each_seat_sees_itself_in_the_first_row():
    env = dealt(seats=3)
    worlds = [seat["tableau"][0] for seat in env.game.view(None)["seats"]]
    rows = env.observe("player_1")["observation"][env.observation_parts["tableau"]].reshape(3, -1)
    assert [env.cards[row.argmax()] for row in rows] == [worlds[1], worlds[2], worlds[0]]


def test_a_card_that_everybody_saw_in_a_rivals_hand_is_observed():
    env = dealt()
    card = env.game.view(0)["you"]["hand"][0]
    table_of(env.game).state.seats[0].known_hand = (card,)
    own, rival = env.observe("player_1")["observation"][env.observation_parts["known_hand"]].reshape(2, -1)
    assert (own.sum(), rival.sum(), env.cards[rival.argmax()]) == (0, 1, card)


def test_a_bot_plays_the_same_game_through_its_actions():
    env, game, bot = dealt(max_rounds=4, **WAR), rftg.Game(seed=1, **WAR), rftg.bot("easy", seed=1)
    while not env.truncations["player_0"]:
        seat = game.waiting[0]
        move = bot(game.view(seat))
        # The environment has already played a move that left no choice.
        if env.game.view(None)["seq"] == game.view(None)["seq"]:
            for action in env.actions_for(move):
                env.step(action)
        game.play(seat, move)
    assert env.game.view(0) == game.view(0)


def test_a_policy_sees_and_plays_the_same_as_a_bot():
    def policy(sights):
        choose = at_random(1)
        return lambda seen: sights.append({name: one.tobytes() for name, one in seen.items()}) or choose(seen)

    env, game, inside, outside = dealt(max_rounds=4, **WAR), rftg.Game(seed=1, **WAR), [], []
    play_out(env, policy(inside))
    bot = rftg.env.as_bot(policy(outside))
    while (view := game.view(game.waiting[0]))["round"] <= 4:
        game.play(game.waiting[0], bot(view))
    assert inside == outside
    assert env.game.replay() == game.replay()


@pytest.mark.parametrize("copy", [deepcopy, lambda env: pickle.loads(pickle.dumps(env))], ids=["deepcopy", "pickle"])
def test_a_copy_made_in_the_midst_of_a_pick_goes_on_alike(copy):
    env = dealt(max_rounds=2)
    env.step(legal(env.last()[0])[0])
    twin = copy(env)
    assert play_out(env, at_random(1)) == play_out(twin, at_random(1))
    assert env.game.replay() == twin.game.replay()


@pytest.mark.parametrize(
    ("action", "cause"),
    [(0, r"Action 0 \(pass\) is masked out. Choose from: \d+ \(discard:"), (None, "needs an action")]
    + [(action, "a whole number from 0 to") for action in (-1, 10**6, 1.5, "pass")],
)
def test_the_raw_environment_names_the_fault_in_an_action_and_changes_nothing(action, cause):
    env = dealt()
    before = env.observe("player_0")
    with pytest.raises(rftg.IllegalMove, match=cause):
        env.step(action)
    np.testing.assert_equal(env.observe("player_0"), before)


def test_the_raw_environment_asks_for_a_reset_before_and_after_an_episode():
    fresh, ended = rftg.env.raw_env(), dealt(max_rounds=1)
    play_out(ended, at_random(1))
    for call in (lambda: fresh.step(0), lambda: fresh.observe("player_0"), lambda: ended.step(None)):
        with pytest.raises(rftg.IllegalMove, match=r"Call reset\(\)"):
            call()


def test_the_wrapped_environment_ends_the_episode_at_a_masked_action():
    env = rftg.env.env()
    env.reset(seed=1)
    assert [ending[:2] for ending in play_out(env, lambda seen: 0).values()] == [(-1, True), (0, True)]


def test_a_move_has_no_actions_if_it_is_illegal_or_another_has_begun():
    env = dealt()
    you = env.game.view(0)["you"]
    move = {"prompt": you["prompt"]["id"], "option": "discard", "pick": you["hand"][-2:]}
    with pytest.raises(rftg.IllegalMove, match="takes a pick of 2, not 3"):
        env.actions_for(move | {"pick": you["hand"][:3]})
    env.step(env.action_names.index(f"discard:{you['hand'][0]}"))
    with pytest.raises(rftg.IllegalMove, match=f"began with discard:{you['hand'][0]}"):
        env.actions_for(move)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"seats": 5}, "2 to 4 seats"),
        ({"expansion": "war"}, "no expansion 'war'"),
        ({"advance": True}, "no option 'advance'"),
        ({"render_mode": "rgb_array"}, "render_mode is"),
        ({"max_rounds": 0}, "max_rounds is"),
        ({"seed": 1}, "reset"),
    ],
)
def test_bad_arguments_are_refused_at_once(options, cause):
    with pytest.raises((ValueError, TypeError), match=cause):
        rftg.env.env(**options)


def test_rendering(capsys):
    env = dealt(render_mode="ansi")
    assert env.render() == str(env.game)
    assert not capsys.readouterr().out
    dealt(render_mode="human")
    assert capsys.readouterr().out == f"{env.game}\n"


def test_the_layout_has_a_place_for_every_word_of_the_api():
    from rftg.env import layout

    for words in ("EFFECTS", "PROMPT_KINDS", "PICK_PURPOSES"):
        assert set(getattr(layout, words)) == set(getattr(moves, words))


def test_the_layout_changes_only_with_the_environments_name():
    from rftg.env import layout

    envs = [rftg.env.raw_env(**WAR), *(rftg.env.raw_env(expansion=expansion) for expansion in (None, *EXPANSIONS))]
    words = [(name, value) for name, value in sorted(vars(layout).items()) if type(value) is tuple]
    goals = [[goal.id for goal in expansion.goals] for expansion in EXPANSIONS.values()]
    digest = sha256(repr((words, goals, [(env.action_names, env.observation_parts) for env in envs])).encode())
    assert (envs[0].metadata["name"], digest.hexdigest()[:16]) == ("rftg_v0", "2b5ff46c37b2c0ff")


def test_without_the_extra_the_error_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "rftg.env", raising=False)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=re.escape("pip install 'rftg-server[env]'")):
        __import__("rftg.env")


def test_the_example_trains_a_policy_and_plays_it_as_a_bot(tmp_path):
    command = [sys.executable, ROOT / "examples/train.py", "--games", "1", "--test-games", "1"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    said = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True).stdout
    assert "of 1 games against random" in said
    weights = np.load(tmp_path / "policy.npz")["weights"]
    assert np.isfinite(weights).all()
    assert weights.any()


def test_the_benchmark_counts_a_games_steps_and_moves():
    env = rftg.env.env(max_rounds=1, first_game=True)
    steps, moves, _ = environment_speed.play(env, seed=1)
    assert steps >= 2  # each seat's action
    assert moves == sum(entry["type"] == "move" for entry in table_of(env.game).unsaved)
