"""Actions, the order of the phases, and the hand limit."""

import pytest

from tests.rules.position import Player, Position
from tests.rules.rulebook import ACTIONS


def test_there_are_seven_actions():
    assert sorted(Position("action").options()) == sorted(ACTIONS)


def test_actions_are_revealed_together():
    game = Position("action").play("develop").play("produce", seat=1)
    assert [seat.actions for seat in game.seats] == [(), ()]
    game.resolve()
    assert [seat.actions for seat in game.seats] == [("develop",), ("produce",)]


@pytest.mark.parametrize(
    ("actions", "phases"),
    [
        ("produce trade settle develop", "develop settle consume produce"),
        ("develop explore-5", "explore develop"),
        ("explore-5 explore-1-1", "explore"),
        ("trade consume-x2", "consume"),
        ("settle settle settle", "settle"),
    ],
)
def test_the_chosen_phases_happen_once_each_in_order(actions, phases):
    game = Position("action", *(Player() for _ in actions.split())).choose(*actions.split())
    for phase in phases.split():
        assert (game.state.round, game.state.phase) == (1, phase)
        game.advance()
    assert (game.state.round, game.state.phase) == (2, "action")
    assert game.me.actions == ()


def test_a_power_works_from_the_phase_after_the_one_that_placed_it():
    game = Position("action", Player(hand="space-marines rebel-miners", spare=1)).choose("develop", "settle")
    game.play("space-marines", game.me.hand[-1]).advance()
    assert game.ways("rebel-miners") == {"": 0}


def test_a_power_used_in_one_round_works_again_in_the_next():
    game = Position("action", Player("new-economy"))
    for _ in range(2):
        game.choose("trade", "trade").play("new-economy/draw").advance()
    assert len(game.me.hand) == 2


def test_only_hands_over_ten_discard_and_to_exactly_ten():
    game = Position("develop", Player(hand="gem-world rebel-base", spare=10), Player(spare=10)).advance()
    assert game.state.phase == "hand-limit"
    pick = game.options()["discard"].pick
    assert (pick.min, pick.max, game.options(1)) == (2, 2, {})
    game.play("discard", "gem-world rebel-base").advance()
    assert [len(seat.hand) for seat in game.seats] == [10, 10]
    assert sorted(game.deck.discards) == ["gem-world", "rebel-base"]
    assert (game.state.round, game.state.phase) == (2, "action")


def test_a_hand_may_pass_ten_within_a_round():
    game = Position("action", Player(hand="public-works", spare=9)).choose("explore-5", "develop").advance()
    assert (game.state.phase, len(game.me.hand)) == ("develop", 11)
    game.play("public-works").advance()
    assert (game.state.phase, len(game.me.hand)) == ("action", 9)
