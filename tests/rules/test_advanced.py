"""The advanced two-player game."""

from itertools import combinations

import pytest

from tests.rules.position import Player, Position
from tests.rules.rulebook import ACTIONS


def advanced(me, mine, theirs):
    return Position("action", me, advanced=True).choose(mine, theirs)


def test_two_different_actions_or_develop_or_settle_twice():
    offered = [option.actions for option in Position("action", advanced=True).options().values()]
    allowed = [*combinations(ACTIONS, 2), ("develop", "develop"), ("settle", "settle")]
    assert sorted(map(sorted, offered)) == sorted(map(sorted, allowed))


@pytest.mark.parametrize(
    ("mine", "theirs", "phases"),
    [
        ("develop+develop", "settle+settle", "develop develop settle settle"),
        ("develop+develop", "develop+develop", "develop develop"),
        ("develop+settle", "develop+settle", "develop settle"),
        ("settle+settle", "explore-5+produce", "explore settle settle produce"),
        ("explore-5+explore-1-1", "trade+consume-x2", "explore consume"),
    ],
)
def test_only_a_doubled_action_gives_a_second_phase(mine, theirs, phases):
    game = advanced(Player(), mine, theirs)
    for phase in phases.split():
        assert game.state.phase == phase
        game.advance()
    assert (game.state.round, game.state.phase) == (2, "action")


@pytest.mark.parametrize(
    ("mine", "costs"), [("trade+produce", [4, 4]), ("develop+produce", [3, 4]), ("develop+develop", [3, 3])]
)
def test_the_develop_bonus_applies_as_often_as_it_was_chosen(mine, costs):
    game = advanced(Player(hand="drop-ships", spare=4), mine, "develop+develop")
    assert [game.ways("drop-ships")[""], game.advance().ways("drop-ships")[""]] == costs


@pytest.mark.parametrize(
    ("mine", "draws"), [("trade+produce", [0, 0]), ("settle+produce", [1, 0]), ("settle+settle", [1, 1])]
)
def test_the_settle_bonus_applies_as_often_as_it_was_chosen(mine, draws):
    game = advanced(Player(hand="pilgrimage-world refugee-world"), mine, "settle+settle")
    for world, drawn in zip(["pilgrimage-world", "refugee-world"], draws, strict=True):
        before = len(game.me.hand)
        assert len(game.play(world).advance().me.hand) == before - 1 + drawn


def test_a_bonus_unused_in_the_first_phase_is_lost():
    game = advanced(Player(hand="refugee-world"), "settle+produce", "settle+settle")
    assert game.play("pass").advance().play("refugee-world").resolve().me.hand == []


def test_a_card_placed_in_the_first_phase_works_in_the_second():
    game = advanced(Player(hand="investment-credits space-marines"), "develop+develop", "trade+produce")
    assert game.play("investment-credits").advance().ways("space-marines") == {"": 0}


def test_draws_as_the_phase_starts_come_in_both():
    game = advanced(Player("interstellar-bank"), "develop+develop", "trade+produce")
    assert [len(game.me.hand), len(game.advance().me.hand)] == [1, 2]


def test_new_military_tactics_lasts_for_one_phase():
    game = advanced(Player("new-military-tactics", hand="pirate-world rebel-miners"), "settle+settle", "trade+produce")
    assert game.play("pirate-world+new-military-tactics").advance().ways("rebel-miners") == {}


def test_both_explore_bonuses_see_eight_and_keep_two():
    pick = advanced(Player(), "explore-5+explore-1-1", "trade+produce").options()["keep"].pick
    assert (len(pick.cards), pick.min, pick.max) == (8, 2, 2)


def test_both_consume_bonuses_sell_and_then_double():
    game = advanced(Player("public-works", goods="comet-zone gem-world"), "trade+consume-x2", "trade+produce")
    game.play("trade:comet-zone").play("public-works/goods")
    assert (len(game.me.hand), game.me.chips) == (3, 2)
