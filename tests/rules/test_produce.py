import pytest

from tests.rules.position import Player, Position

WINDFALLS = "asteroid-belt destroyed-world empath-world"  # rare, rare, genes
PAID = "terraforming-colonists/paid_windfall"


def produce(tableau, *rivals, top="", **player):
    return Position("produce", Player(tableau, **player), *rivals, top=top, new_worlds=True)


def test_every_empty_production_world_gets_a_good_and_holds_only_one():
    game = produce("artist-colony rebel-miners asteroid-belt old-earth", Player("space-port"), goods="spice-world")
    assert set(game.me.goods) == {"artist-colony", "rebel-miners", "spice-world"}
    assert set(game.rival.goods) == {"space-port"}
    assert (len(game.events("good_placed")), game.options()) == (3, {})


@pytest.mark.parametrize(
    ("tableau", "chose", "choices"),
    [
        ("", "settle", []),
        ("", "produce", ["asteroid-belt", "destroyed-world", "empath-world"]),
        ("galactic-engineers", "settle", ["asteroid-belt", "destroyed-world", "empath-world"]),
        ("mining-robots", "settle", ["asteroid-belt", "destroyed-world"]),
        ("expanding-colony alien-rosetta-stone-world", "settle", []),
        ("expanding-colony", "produce", ["asteroid-belt", "destroyed-world", "empath-world"]),
        ("mining-robots mining-league", "settle", ["asteroid-belt destroyed-world"]),
        ("genetics-lab", "produce", ["asteroid-belt empath-world", "destroyed-world empath-world"]),
        (
            "mining-robots",
            "produce",
            ["asteroid-belt destroyed-world", "asteroid-belt empath-world", "destroyed-world empath-world"],
        ),
        ("mining-robots genetics-lab galactic-engineers", "produce", [WINDFALLS]),
    ],
)
def test_windfall_powers_and_the_bonus_must_fill_as_many_worlds_as_they_can(tableau, chose, choices):
    game = produce(f"{WINDFALLS} {tableau}", chose=chose)
    assert [" ".join(option.worlds) for option in game.options().values()] == choices


def test_the_bonus_fills_the_one_empty_windfall_world_picked():
    game = produce(WINDFALLS, goods="asteroid-belt", chose="produce")
    assert set(game.options()) == {"windfall:destroyed-world", "windfall:empath-world"}
    game.play("windfall:empath-world")
    assert (set(game.me.goods), game.options()) == ({"asteroid-belt", "empath-world"}, {})


def test_a_paid_windfall_comes_after_the_free_ones_and_works_once():
    game = produce(f"terraforming-colonists {WINDFALLS}", hand="gem-world old-earth", chose="produce")
    assert {option.effect for option in game.options().values()} == {"windfall"}
    game.play("windfall:asteroid-belt")
    assert set(game.options()) == {"pass", f"{PAID}:destroyed-world", f"{PAID}:empath-world"}
    game.play(f"{PAID}:empath-world", "old-earth")
    assert set(game.me.goods) == {"asteroid-belt", "empath-world"}
    assert (game.me.hand, game.deck.discards, game.options()) == (["gem-world"], ["old-earth"], {})


def test_a_paid_windfall_is_optional():
    game = produce("terraforming-colonists asteroid-belt", hand="gem-world").play("pass").resolve()
    assert (game.me.hand, game.me.goods) == (["gem-world"], {})


def test_a_paid_windfall_needs_a_hand_card_and_an_empty_world():
    assert produce("terraforming-colonists asteroid-belt").options() == {}
    assert produce("terraforming-colonists", goods="asteroid-belt", spare=1).options() == {}


@pytest.mark.parametrize(
    ("tableau", "goods", "cards"),
    [
        ("merchant-guild rebel-underground", "", 3),
        ("pan-galactic-league empath-world plague-world artist-colony", "distant-world", 3),
        ("gem-world lost-species-ark-world", "", 3),
        ("comet-zone", "gem-world lost-species-ark-world", 1),
        ("runaway-robots", "", 0),
    ],
)
def test_flat_draws_and_those_of_worlds_that_produce_come_at_once(tableau, goods, cards):
    game = produce(tableau, goods=goods)
    assert len(game.me.hand) == cards
    assert len(game.resolve().me.hand) == cards


def test_a_windfall_world_draws_as_it_gets_its_good_in_time_to_pay_for_another():
    game = produce("terraforming-colonists runaway-robots empath-world", chose="produce", top="old-earth gem-world")
    game.play("windfall:runaway-robots")
    assert (game.me.goods, game.me.hand) == ({"runaway-robots": "old-earth"}, ["gem-world"])
    assert "empath-world" in game.play(f"{PAID}:empath-world", "gem-world").me.goods


@pytest.mark.parametrize(
    ("tableau", "goods", "cards"),
    [
        ("consumer-markets artist-colony spice-world rebel-miners", "", 2),
        ("consumer-markets artist-colony refugee-world", "spice-world", 2),
        ("research-labs alien-robotic-factory deserted-alien-outpost plague-world", "", 2),
        ("diversified-economy artist-colony spice-world rebel-miners empath-world", "alien-robotic-factory", 3),
        ("diversified-economy consumer-markets", "spice-world", 0),
    ],
)
def test_draws_for_goods_come_last_and_count_those_of_this_phase_windfalls_too(tableau, goods, cards):
    game = produce(tableau, goods=goods, chose="produce")
    assert game.me.hand == []
    assert len(game.resolve().me.hand) == cards


def test_a_good_that_came_with_settling_was_not_produced():
    game = Position("action", Player("consumer-markets", hand="refugee-world")).choose("produce", "settle")
    game.play("refugee-world").advance().resolve()
    assert (game.state.phase, list(game.me.goods), game.me.hand) == ("produce", ["refugee-world"], [])


@pytest.mark.parametrize(
    ("mine", "rivals", "cards"),
    [
        ("rebel-miners", [Player()], 2),
        ("", [Player()], 0),
        ("rebel-miners", [Player("new-earth")], 0),
        ("rebel-miners", [Player("spice-world", goods="new-earth")], 2),
        ("rebel-miners", [Player(), Player("new-earth")], 0),
        ("rebel-miners", [Player("asteroid-belt", chose="produce")], 0),  # judged once the rival has finished
        ("rebel-miners mining-robots asteroid-belt", [Player("new-earth"), Player("comet-zone")], 2),
    ],
)
def test_more_rare_goods_than_each_other_player_draws_two(mine, rivals, cards):
    assert len(produce(f"mining-conglomerate {mine}", *rivals).resolve().me.hand) == cards
