"""Selling goods, by the action and by powers."""

import pytest

from tests.rules.position import Player, Position


@pytest.mark.parametrize(
    ("tableau", "world", "cards"),
    [
        ("", "artist-colony", 2),
        ("", "asteroid-belt", 3),
        ("", "pre-sentient-race", 4),
        ("", "deserted-alien-outpost", 5),
        ("export-duties", "deserted-alien-outpost", 6),
        ("export-duties spice-world distant-world", "artist-colony", 8),
        ("spice-world genetics-lab", "asteroid-belt", 3),
        ("space-port mining-conglomerate", "asteroid-belt", 6),
        ("", "pirate-world", 5),
        ("pirate-world star-nomad-lair", "artist-colony", 2),
    ],
)
def test_a_sale_draws_the_price_plus_every_trade_power_that_applies(tableau, world, cards):
    game = Position("consume", Player(tableau, goods=world, chose="trade")).play(f"trade:{world}")
    assert (len(game.me.hand), game.me.chips, game.me.goods, len(game.deck.discards)) == (cards, 0, {}, 1)


def test_a_trader_must_sell_one_good_before_anything_else():
    me = Player("public-works new-economy deficit-spending", goods="artist-colony comet-zone", spare=1, chose="trade")
    game = Position("consume", me)
    assert set(game.options()) == {"trade:artist-colony", "trade:comet-zone"}
    game.play("trade:comet-zone")
    assert set(game.options()) == {"public-works/goods", "new-economy/draw", "deficit-spending/hand"}


def test_a_trader_without_goods_goes_straight_to_consume_powers():
    assert set(Position("consume", Player("new-economy", chose="trade")).options()) == {"new-economy/draw"}


def test_only_a_trader_sells():
    game = Position("consume", Player("export-duties", goods="comet-zone", chose="consume-x2"), Player(chose="trade"))
    assert game.options() == {}
    assert list(game.resolve().me.goods) == ["comet-zone"]


@pytest.mark.parametrize(("card", "cards"), [("trade-league", 7), ("black-market-trading-world", 2)])
def test_a_sell_power_is_mandatory_and_never_doubled(card, cards):
    game = Position("consume", Player(f"{card} export-duties", goods="pirate-world", chose="consume-x2"))
    assert set(game.options()) == {f"{card}/sell:pirate-world"}
    game.resolve()
    assert (len(game.me.hand), game.me.chips, game.me.goods) == (cards, 0, {})


def test_the_action_and_a_power_each_sell_once():
    game = Position("consume", Player("trade-league", goods="artist-colony comet-zone gem-world", chose="trade"))
    game.play("trade:comet-zone").play("trade-league/sell:gem-world")
    assert (len(game.me.hand), list(game.me.goods), game.options()) == (4 + 3, ["artist-colony"], {})
