import pytest

from tests.rules.position import Player, Position


@pytest.mark.parametrize(
    ("tableau", "chose", "card", "cost"),
    [
        ("", "settle", "drop-ships", 4),
        ("", "develop", "drop-ships", 3),
        ("investment-credits", "settle", "drop-ships", 3),
        ("investment-credits galactic-federation", "develop", "trade-league", 2),
        ("galactic-federation", "develop", "public-works", 0),
        ("replicant-robots colony-ship", "settle", "drop-ships", 4),
    ],
)
def test_the_cost_is_less_discounts_and_never_below_zero(tableau, chose, card, cost):
    game = Position("develop", Player(tableau, hand=card, spare=6, chose=chose))
    assert game.ways(card) == {"": cost}
    game.play(card).resolve()
    assert (game.me.tableau[-1], len(game.me.hand), len(game.deck.discards)) == (card, 6 - cost, cost)


@pytest.mark.parametrize(("spare", "ways"), [(1, {}), (2, {"": 2})])
def test_a_card_cannot_pay_for_itself(spare, ways):
    assert Position("develop", Player(hand="space-marines", spare=spare)).ways("space-marines") == ways


def test_one_copy_may_pay_for_the_other():
    game = Position("develop", Player(hand="public-works public-works")).play("public-works", "public-works").resolve()
    assert (game.me.tableau, game.deck.discards) == (("public-works",), ["public-works"])


def test_nobody_has_two_developments_of_one_name_and_worlds_wait_for_settle():
    game = Position("develop", Player("public-works", hand="public-works artist-colony refugee-world"))
    assert list(game.options()) == ["pass"]


def test_a_rival_may_have_the_same_development():
    game = Position("develop", Player(hand="public-works", spare=1), Player("public-works"))
    assert game.ways("public-works") == {"": 1}


def test_nothing_is_placed_or_paid_until_all_have_chosen():
    game = Position("develop", Player(hand="export-duties gem-world")).play("export-duties", "gem-world")
    assert (game.me.tableau, len(game.me.hand), game.deck.discards) == ((), 2, [])


def test_a_card_drawn_as_the_phase_starts_can_be_placed():
    game = Position("develop", Player("interstellar-bank", hand="gem-world"), top="export-duties")
    assert game.ways("export-duties") == {"": 1}


def test_draws_after_placing_add_up_and_come_after_paying():
    me = Player("public-works industrial-robots", hand="export-duties gem-world")
    game = Position("develop", me, top="comet-zone old-earth", new_worlds=True)
    assert game.options()["export-duties"].pick.cards == ["gem-world"]
    assert game.play("export-duties").resolve().me.hand == ["comet-zone", "old-earth"]


def test_passing_draws_nothing():
    game = Position("develop", Player("public-works", hand="export-duties", chose="develop")).play("pass").resolve()
    assert game.me.hand == ["export-duties"]


@pytest.mark.parametrize(("card", "cost"), [("public-works", 1), ("investment-credits", 1), ("interstellar-bank", 2)])
def test_a_development_does_nothing_in_the_phase_that_places_it(card, cost):
    game = Position("develop", Player(hand=card, spare=2)).play(card).resolve()
    assert len(game.me.hand) == 2 - cost
