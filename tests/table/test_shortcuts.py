import pytest

from engine.table.shortcuts import forced_move
from tests.rules.position import BRINK, REBEL, Player, Position


def played(game):
    """Play seat 0's forced moves until it has a decision or is done, and return their options."""
    options = []
    while game.me.waiting and (move := forced_move(game.state, game.prompt())):
        game.play(move.option, " ".join(move.pick))
        options.append(move.option)
    return options


@pytest.mark.parametrize("phase", ["develop", "settle"])
def test_an_empty_hand_passes(phase):
    assert played(Position(phase, Player("old-earth"))) == ["pass"]


@pytest.mark.parametrize("phase", ["develop", "settle"])
def test_a_hand_with_nothing_to_place_is_still_asked(phase):
    game = Position(phase, Player("old-earth", hand="rebel-base"))
    assert list(game.options()) == ["pass"]
    assert played(game) == []


def test_an_explorer_who_must_keep_everything_keeps_it():
    assert played(Position("explore", Player("research-labs"))) == ["keep"]


def test_an_explorer_with_two_equal_cards_is_still_asked():
    assert played(Position("explore", Player(), top="drop-ships drop-ships")) == []


def test_the_only_good_is_sold():
    assert played(Position("consume", Player(goods="gem-world", chose="trade"))) == ["trade:gem-world"]


def test_which_good_to_sell_is_asked():
    assert played(Position("consume", Player(goods="gem-world comet-zone", chose="trade"))) == []


def test_a_draw_comes_first_and_then_the_choice_is_asked():
    game = Position("consume", Player("new-economy public-works", goods="gem-world comet-zone"))
    assert played(game) == ["new-economy/draw"]
    assert game.me.waiting


def test_goods_that_yield_the_same_in_any_order_are_consumed():
    game = Position("consume", Player("old-earth epsilon-eridani", goods="gem-world comet-zone empath-world"))
    assert len(played(game)) == 2
    assert (game.me.chips, len(game.me.hand), game.me.goods) == (3, 1, {})


def test_one_good_and_two_equal_powers_is_no_choice():
    game = Position("consume", Player("public-works terraformed-world", goods="gem-world"))
    assert played(game) == ["public-works/goods"]


@pytest.mark.parametrize(
    ("tableau", "goods"),
    [
        ("public-works epsilon-eridani", "gem-world"),  # the cards differ
        ("public-works galactic-trendsetters", "gem-world"),  # the VP differ
        ("public-works", "gem-world spice-world"),  # the good left differs
        ("public-works mining-conglomerate", "gem-world comet-zone"),  # one order wastes a power
    ],
)
def test_an_order_that_matters_is_asked(tableau, goods):
    assert played(Position("consume", Player(tableau, goods=goods))) == []


def test_goods_are_consumed_but_a_gamble_and_hand_cards_are_left_to_the_player():
    game = Position("consume", Player("gambling-world deficit-spending", goods="gem-world", spare=1))
    assert played(game) == ["gambling-world/goods"]
    assert {option.effect for option in game.options().values()} == {"gamble", "hand"}


def test_with_no_card_to_draw_the_order_matters():
    game = Position("consume", Player("new-economy epsilon-eridani", goods="gem-world"), deck_size=0)
    assert played(game) == []


def test_a_search_that_grows_too_large_asks():
    powers = "old-earth public-works terraformed-world expanding-colony earths-lost-colony prosperous-world"
    goods = "gem-world spice-world space-port artist-colony comet-zone mining-world asteroid-belt"
    assert played(Position("consume", Player(powers, goods=goods))) == []


def test_windfalls_are_filled_when_there_are_enough_powers_for_all():
    game = Position("produce", Player("mining-robots asteroid-belt radioactive-world", chose="produce"))
    assert played(game) == ["windfall:asteroid-belt+radioactive-world"]


def test_which_windfall_to_fill_is_asked():
    assert played(Position("produce", Player("asteroid-belt empath-world", chose="produce"))) == []


def test_a_paid_windfall_is_asked():
    game = Position("produce", Player("terraforming-colonists asteroid-belt", spare=1), new_worlds=True)
    assert played(game) == []


def test_a_discard_of_the_whole_hand_is_played():
    assert played(Position("develop", Player("information-hub"), **BRINK)) == ["discard", "pass"]


def test_a_discard_of_one_of_two_equal_cards_is_still_asked():
    assert played(Position("develop", Player("information-hub", hand="drop-ships"), top="drop-ships", **BRINK)) == []


def test_a_further_world_is_asked_for_though_the_hand_holds_none():
    game = Position("settle", Player("improved-logistics", hand="expanding-colony drop-ships drop-ships"), **REBEL)
    game.play("expanding-colony").next_step()
    assert (game.asked(), list(game.options()), played(game)) == ("further", ["pass"], [])


@pytest.mark.parametrize("hand", ["gem-world", "rebel-homeworld"])
def test_an_ante_is_asked_for_whether_or_not_the_hand_has_a_stake(hand):
    game = Position("consume", Player("gambling-world", hand=hand, goods="comet-zone"), **REBEL)
    assert (played(game), game.asked()) == (["gambling-world/goods"], "consume")


def test_the_same_goods_and_tableau_are_judged_again_for_another_action():
    plain, trading = (
        Player("old-earth", goods="gem-world comet-zone", chose=action) for action in ("produce", "trade")
    )
    assert played(Position("consume", plain)) == ["old-earth/goods"]
    assert played(Position("consume", trading)) == []
