"""When the game ends, and who wins."""

import pytest

from tests.rules.position import NewGame, Player, Position

TEN = (
    "artist-colony asteroid-belt comet-zone destroyed-world empath-world "
    "gem-world mining-world old-earth rebel-base spice-world"
)
ELEVEN = f"{TEN} space-port"


def test_a_twelfth_card_ends_the_game_once_the_round_is_over():
    game = Position("action", Player(ELEVEN, hand="refugee-world")).choose("settle", "produce")
    game.play("refugee-world").advance()
    assert (game.state.phase, game.state.result) == ("produce", None)
    assert game.advance().state.result.reason == "tableau"
    assert [game.prompt(0), game.prompt(1)] == [None, None]


def test_a_tableau_may_pass_twelve_in_the_last_round():
    game = Position("action", Player(ELEVEN, hand="public-works refugee-world")).choose("develop", "settle")
    game.play("public-works").advance().play("refugee-world").advance()
    assert (len(game.me.tableau), game.state.result.reason) == (13, "tableau")


def test_a_card_discarded_from_the_tableau_does_not_count():
    game = Position("settle", Player(f"{TEN} colony-ship", hand="new-earth")).play("new-earth+colony-ship").advance()
    assert (len(game.me.tableau), game.state.round, game.state.result) == (11, 2, None)


@pytest.mark.parametrize(("pool", "reason"), [(1, "pool"), (2, "pool"), (3, None)])
def test_an_empty_pool_ends_the_game_once_the_round_is_over(pool, reason):
    game = Position("action", Player("galactic-trendsetters", goods="gem-world"), pool=pool)
    game.choose("produce", "trade").advance()
    assert (game.state.phase, game.state.pool) == ("produce", pool - 2)
    result = game.advance().state.result
    assert (result and result.reason) == reason


def test_a_game_in_which_nobody_builds_ends_after_round_sixty():
    game = NewGame().advance()
    for round in range(1, 61):
        assert (game.state.round, game.state.result) == (round, None)
        game.choose("develop", "develop").advance()
    assert (game.state.round, game.state.result.reason) == (60, "round_limit")


@pytest.mark.parametrize(("tableau", "reason"), [(f"{ELEVEN} new-earth", "tableau"), ("", "pool")])
def test_the_reason_given_is_the_tableau_before_the_pool_before_the_round_limit(tableau, reason):
    assert Position("develop", Player(tableau), pool=0, round=60).advance().state.result.reason == reason


@pytest.mark.parametrize(
    ("players", "winners"),
    [
        ([Player(chips=5, spare=9), Player(chips=6)], (1,)),
        ([Player(chips=5, spare=2), Player(chips=5, spare=3)], (1,)),
        ([Player(chips=5, spare=2, goods="destroyed-world plague-world"), Player(chips=5, spare=3)], (0,)),
        ([Player(chips=5, spare=2, goods="destroyed-world"), Player(chips=5, spare=3)], (0, 1)),
        ([Player(chips=5, spare=1), Player(chips=4, spare=9), Player(chips=5, spare=1), Player(chips=5)], (0, 2)),
    ],
    ids=["score", "hand", "hand and goods", "shared", "shared by the leaders only"],
)
def test_the_highest_score_wins_then_the_most_hand_cards_plus_goods(players, winners):
    assert Position("develop", *players, pool=0).advance().state.result.winners == winners


def test_the_hand_limit_comes_before_the_tie_break():
    game = Position("develop", Player(spare=13), Player(spare=10), pool=0).advance()
    assert (game.state.phase, game.state.result) == ("hand-limit", None)
    assert game.advance().state.result.winners == (0, 1)
