import pytest

from tests.rules.position import Player, Position

# Worlds without consume powers, to hold goods.
NOVELTY = ["artist-colony", "gem-world", "spice-world", "space-port"]
RARE = ["asteroid-belt", "comet-zone", "mining-world"]
GENES, ALIEN = ["pre-sentient-race"], ["deserted-alien-outpost"]


def consume(tableau, goods=(), *, top="", pool=None, **player):
    me = Player(tableau, goods=" ".join(goods), **player)
    return Position("consume", me, top=top, pool=pool, new_worlds=True)


@pytest.mark.parametrize(("chose", "factor"), [("develop", 1), ("consume-x2", 2)])
@pytest.mark.parametrize(
    ("card", "goods", "taken", "vp", "cards"),
    [
        ("public-works", RARE, 1, 1, 0),
        ("galactic-trendsetters", ALIEN, 1, 2, 0),
        ("epsilon-eridani", GENES, 1, 1, 1),
        ("new-vinland", RARE, 1, 0, 2),
        ("terraforming-robots", RARE + GENES, 1, 1, 1),
        ("old-earth", RARE, 2, 2, 0),
        ("old-earth", GENES, 1, 1, 0),
        ("consumer-markets", NOVELTY, 3, 3, 0),
        ("free-trade-association", NOVELTY[:2] + RARE, 2, 2, 2),
        ("tourist-world", NOVELTY, 2, 3, 0),
        ("mining-league", RARE + GENES, 2, 3, 0),
        ("gateway-station", GENES + ALIEN, 2, 1, 3),
        ("diversified-economy", RARE + GENES + ALIEN, 3, 3, 0),
        ("pilgrimage-world", NOVELTY + ALIEN, 5, 4, 0),
        ("pilgrimage-world", ALIEN, 1, 0, 0),
        ("new-economy", [], 0, 0, 1),
    ],
)
def test_a_power_is_mandatory_works_once_and_only_its_vp_are_doubled(card, goods, taken, vp, cards, chose, factor):
    game = consume(card, goods, chose=chose)
    assert "pass" not in game.options()
    game.play(next(iter(game.options())))
    assert game.options() == {}
    assert (len(game.me.goods), len(game.deck.discards)) == (len(goods) - taken, taken)
    assert (game.me.chips, game.state.pool, len(game.me.hand)) == (vp * factor, 24 - vp * factor, cards)


@pytest.mark.parametrize(
    ("card", "goods"),
    [
        ("public-works", []),
        ("consumer-markets", RARE),
        ("tourist-world", GENES),
        ("mining-league", RARE[:1] + NOVELTY),
        ("diversified-economy", NOVELTY + RARE),
        ("pilgrimage-world", []),
        ("trade-league", []),
        ("deficit-spending", RARE),
    ],
)
def test_goods_that_no_power_can_take_stay(card, goods):
    game = consume(card, goods)
    assert game.options() == {}
    assert list(game.resolve().me.goods) == goods


def test_up_to_takes_as_many_as_it_can_and_the_player_picks_which():
    game = consume("mining-conglomerate", RARE + GENES)
    pick = game.options()["mining-conglomerate/goods"].pick
    assert (pick.min, pick.max, pick.cards) == (2, 2, RARE)
    game.play("mining-conglomerate/goods", "asteroid-belt mining-world")
    assert list(game.me.goods) == ["comet-zone", *GENES]


def test_three_different_kinds_can_be_any_such_three():
    options = consume("diversified-economy", RARE[:2] + GENES + ALIEN).options().values()
    assert {frozenset(option.worlds) for option in options} == {frozenset([rare, *GENES, *ALIEN]) for rare in RARE[:2]}


@pytest.mark.parametrize(("first", "vp", "left"), [("tourist-world", 3, 0), ("public-works", 1, 1)])
def test_the_player_picks_the_order_even_if_it_starves_a_power(first, vp, left):
    game = consume("tourist-world public-works", GENES + ALIEN).play(f"{first}/goods")
    assert (game.me.chips, len(game.me.goods), game.options()) == (vp, left, {})


@pytest.mark.parametrize(("discard", "vp"), [("", 0), ("gem-world", 1), ("gem-world rebel-base", 2)])
def test_up_to_two_hand_cards_give_a_vp_each_never_doubled(discard, vp):
    game = consume("deficit-spending", hand="gem-world rebel-base old-earth", chose="consume-x2")
    game.play("deficit-spending/hand", discard)
    assert (game.me.chips, len(game.me.hand), game.deck.discards, game.options()) == (vp, 3 - vp, discard.split(), {})


def test_two_hand_powers_take_two_cards_each():
    game = consume("deficit-spending merchant-world", hand="gem-world rebel-base old-earth new-earth")
    game.play("merchant-world/hand", "gem-world rebel-base").play("deficit-spending/hand", "old-earth new-earth")
    assert (game.me.chips, game.me.hand) == (4, [])


def test_a_player_may_stop_only_when_hand_powers_alone_remain():
    game = consume("deficit-spending public-works", GENES, spare=2)
    assert set(game.options()) == {"deficit-spending/hand", "public-works/goods"}
    assert set(game.play("public-works/goods").options()) == {"deficit-spending/hand", "pass"}
    game.play("pass")
    assert (game.me.chips, len(game.me.hand), game.options()) == (1, 2, {})


def test_a_card_drawn_in_the_phase_may_be_discarded_for_vp():
    game = consume("deficit-spending new-economy", top="gem-world")
    assert set(game.options()) == {"new-economy/draw"}
    assert game.play("new-economy/draw").play("deficit-spending/hand", "gem-world").me.chips == 1


def test_gambling_is_mandatory_needs_no_good_and_names_one_to_seven():
    assert [option.guess for option in consume("gambling-world").options().values()] == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("card", "guess", "kept"),
    [("gem-world", 2, True), ("rebel-homeworld", 7, True), ("drop-ships", 4, True), ("gem-world", 1, False)],
)
def test_a_gamble_keeps_the_card_if_its_cost_or_defense_is_named(card, guess, kept):
    game = consume("gambling-world", top=card).play(f"gambling-world/gamble:{guess}")
    assert (game.me.hand, game.deck.discards) == (([card], []) if kept else ([], [card]))
    assert game.options() == {}


def test_both_powers_of_one_card_are_used():
    game = consume("gambling-world", GENES).play("gambling-world/gamble:7")
    assert set(game.options()) == {"gambling-world/goods"}


def test_players_get_all_their_vp_when_the_pool_runs_out():
    me = Player("tourist-world", goods="gem-world comet-zone", chose="consume-x2")
    game = Position("consume", me, Player("public-works", goods="spice-world"), pool=2).resolve()
    assert (game.me.chips, game.rival.chips, game.state.pool) == (6, 1, -5)


def test_nobody_waits_for_anybody():
    game = Position("consume", Player("new-economy"), Player("public-works", goods="gem-world"))
    game.play("public-works/goods", seat=1)
    assert (game.rival.chips, game.me.waiting) == (1, True)
