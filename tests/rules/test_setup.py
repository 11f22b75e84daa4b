import pytest

from engine.game.options import InvalidSetup
from tests.rules.position import NewGame
from tests.rules.rulebook import BLUE, FIRST_HANDS, RED, START_WORLDS

SEEDS = range(12)


@pytest.mark.parametrize(("seats", "pool"), [(2, 24), (3, 36), (4, 48)])
def test_the_pool_holds_twelve_vp_a_player(seats, pool):
    assert NewGame(seats).state.pool == pool


def test_each_player_gets_a_start_world_and_a_windfall_one_gets_its_good():
    seen = set()
    for seed in SEEDS:
        game = NewGame(4, seed)
        for seat in game.seats:
            (world,) = seat.tableau
            assert list(seat.goods) == ([world] if world == "alpha-centauri" else [])
            seen.add(world)
        assert game.deck.discards == []
    assert seen == START_WORLDS


def test_each_player_draws_six_and_discards_two():
    game = NewGame()
    hand = game.me.hand[:]
    assert [len(seat.hand) for seat in game.seats] == [6, 6]
    game.play("discard", " ".join(hand[:2])).advance()
    assert sorted(game.me.hand) == sorted(hand[2:])
    assert len(game.deck.discards) == 4
    assert (game.state.round, game.state.phase) == (1, "action")


@pytest.mark.parametrize("revised", [False, True])
def test_new_worlds_deals_a_red_and_a_blue_world_and_six_cards(revised):
    red, blue = set(), set()
    for seed in SEEDS:
        game = NewGame(4, seed, new_worlds=True, revised_cards=revised)
        for seat in game.seats:
            assert (seat.tableau, seat.goods, len(seat.hand)) == ((), {}, 6)
            first, second = game.options(seat.number)
            red.add(first)
            blue.add(second)
        assert len(game.deck.cards) == 120 - 4 * 8
    assert (red, blue) == (RED, BLUE)


@pytest.mark.parametrize("revised", [False, True])
def test_new_worlds_keeps_one_world_in_secret_and_discards_the_other_with_two_cards(revised):
    games = (NewGame(2, seed, new_worlds=True, revised_cards=revised) for seed in range(100))
    game = next(game for game in games if "gateway-station" in game.options())
    other, hand = game.me.start_worlds[0], game.me.hand[:]
    game.play("gateway-station", " ".join(hand[:2]))
    assert (game.me.tableau, game.me.goods) == ((), {})
    game.resolve()
    assert (game.me.tableau, list(game.me.goods)) == (("gateway-station",), ["gateway-station"])
    assert sorted(game.me.hand) == sorted(hand[2:])
    assert other in game.deck.discards
    assert len(game.deck.discards) == 6


def test_new_worlds_without_the_revised_cards_plays_the_originals():
    cards = NewGame(new_worlds=True, revised_cards=False).state.cards
    assert len(cards) == 101
    assert (cards["black-market-trading-world"].cost, cards["imperium-armaments-world"].cost) == (3, 4)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_first_game_hands_go_with_their_start_worlds_and_nothing_is_discarded(seats):
    seen = set()
    for seed in SEEDS:
        game = NewGame(seats, seed, first_game=True)
        assert not any(seat.waiting for seat in game.seats)
        game.advance()
        for seat in game.seats:
            (world,) = seat.tableau
            assert sorted(seat.hand) == sorted(FIRST_HANDS[world].split())
            assert list(seat.goods) == ([world] if world == "alpha-centauri" else [])
            seen.add(world)
        assert (game.deck.discards, game.state.phase) == ([], "action")
    assert seen == FIRST_HANDS.keys()


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (1, {}, "2 to 4 seats"),
        (5, {}, "2 to 4 seats"),
        (3, {"advanced": True}, "is for 2 seats"),
        (2, {"first_game": True, "new_worlds": True}, "cannot be combined"),
    ],
)
def test_some_seats_and_options_make_no_game(seats, options, reason):
    with pytest.raises(InvalidSetup, match=reason):
        NewGame(seats, **options)
