import pytest

from tests.rules.position import Player, Position


@pytest.mark.parametrize(
    ("tableau", "chose", "see", "keep"),
    [
        ("", "develop", 2, 1),
        ("", "explore-5", 7, 1),
        ("", "explore-1-1", 3, 2),
        ("expedition-force", "develop", 3, 1),
        ("research-labs", "develop", 2, 2),
        ("galactic-renaissance", "explore-1-1", 5, 3),
        ("galactic-survey-seti star-nomad-lair malevolent-lifeforms", "explore-5", 11, 1),
        ("galactic-renaissance research-labs", "explore-1-1", 5, 4),
    ],
)
def test_bonus_and_powers_add_up(tableau, chose, see, keep):
    game = Position("explore", Player(tableau, chose=chose))
    pick = game.options()["keep"].pick
    assert (len(pick.cards), pick.min, pick.max) == (see, keep, keep)
    assert len(game.resolve().me.hand) == keep


def test_the_choice_is_among_the_drawn_cards_and_the_rest_are_discarded():
    game = Position("explore", Player(hand="old-earth"), top="gem-world rebel-base comet-zone space-port")
    assert game.options()["keep"].pick.cards == ["gem-world", "rebel-base"]
    game.play("keep", "rebel-base").play("keep", "comet-zone", seat=1).resolve()
    assert (sorted(game.me.hand), game.rival.hand) == (["old-earth", "rebel-base"], ["comet-zone"])
    assert sorted(game.deck.discards) == ["gem-world", "space-port"]


def test_the_bonus_is_only_for_those_who_chose_it():
    game = Position("explore", Player(chose="settle"), Player(chose="explore-5"))
    assert [len(seat.explored) for seat in game.seats] == [2, 7]
