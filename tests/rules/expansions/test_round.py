"""Explore, and the end of a round."""

import pytest

from tests.rules.position import BRINK, XENO, Player, Position

ELEVEN = (
    "export-duties investment-credits public-works colony-ship genetics-lab mining-robots space-marines drop-ships "
    "gem-world comet-zone old-earth"
)


def test_discards_for_prestige_come_before_the_draw_once_for_each_power():
    game = Position("explore", Player("alien-departure-point pan-galactic-hologrid", spare=3), **BRINK)
    assert (game.asked(), game.asked(1), game.me.explored) == ("before-explore", None, [])
    game.play("pan-galactic-hologrid/before_explore").play("alien-departure-point/before_explore").next_step()
    assert (game.asked(), game.me.prestige, len(game.me.hand)) == ("explore", 2, 1)


@pytest.mark.parametrize(("tableau", "options"), [("trading-outpost", BRINK), ("", XENO)])
def test_a_seat_that_mixes_can_discard_from_its_hand(tableau, options):
    game = Position("explore", Player(tableau, hand="rebel-base"), top="gem-world old-earth", **options)
    assert game.asked() == "mix"
    assert game.play("discard", "rebel-base").resolve().me.hand == ["gem-world", "old-earth"]


@pytest.mark.parametrize(("deck_size", "hand"), [(0, 1), (1, 2), (2, 3), (3, 3)])
def test_mixing_with_a_short_deck_discards_only_what_was_drawn_beyond_the_cards_kept(deck_size, hand):
    game = Position("explore", Player(hand="rebel-base", chose="explore-1-1"), deck_size=deck_size, **XENO)
    assert len(game.resolve().me.hand) == hand


def test_two_hand_limits_of_12_do_not_add_up():
    game = Position("hand-limit", Player("pan-galactic-research black-hole-miners", spare=15), **BRINK)
    assert len(game.resolve().me.hand) == 12


def test_retrofit_and_salvage_takes_the_others_discards_after_its_own():
    players = Player("retrofit-and-salvage-inc", hand="old-earth", spare=10), Player(hand="gem-world", spare=10)
    game = Position("hand-limit", *players, Player(spare=12), **BRINK)
    game.play("discard", "old-earth").play("discard", "gem-world", seat=1).advance()
    assert ([len(seat.hand) for seat in game.seats], game.deck.discards) == ([13, 10, 10], ["old-earth"])
    assert ("gem-world" in game.me.hand, game.asked()) == (True, "action")


@pytest.mark.parametrize(
    ("mine", "theirs", "reason"),
    [
        (f"{ELEVEN} hidden-fortress new-earth", "", None),
        (f"{ELEVEN} hidden-fortress new-earth spice-world", "", "tableau"),
        ("hidden-fortress", f"{ELEVEN} new-earth", "tableau"),
    ],
    ids=["its 13", "its 14", "a rival's 12"],
)
def test_hidden_fortress_puts_off_the_end_for_its_own_tableau_alone(mine, theirs, reason):
    result = Position("develop", Player(mine), Player(theirs), **BRINK).advance().state.result
    assert (result and result.reason) == reason


def test_a_world_can_have_an_end_bonus():
    game = Position("develop", Player("federation-capital", prestige=4), pool=0, **BRINK).advance()
    assert game.state.result.scores[0] == 4 + 4
