"""An illegal move is refused, with its reason, and changes nothing."""

import pytest

from tests.rules.position import NewGame, Player, Position
from tests.rules.refusals import refusal

HAND = "space-marines gem-world rebel-base old-earth"
GOODS = "artist-colony asteroid-belt comet-zone mining-world"


@pytest.mark.parametrize(
    ("phase", "me", "option"),
    [
        ("action", Player(), "develop+settle"),
        ("action", Player(), "pass"),
        ("explore", Player(), "pass"),
        ("develop", Player(hand=HAND), "drop-ships"),
        ("develop", Player(hand=HAND), "gem-world"),
        ("develop", Player("space-marines", hand=HAND), "space-marines"),
        ("settle", Player(hand=HAND), "rebel-base"),
        ("settle", Player(hand=HAND), "gem-world+colony-ship"),
        ("consume", Player("public-works", goods=GOODS), "pass"),
        ("consume", Player("public-works", goods=GOODS), "trade:comet-zone"),
        ("consume", Player("public-works", goods=GOODS, chose="trade"), "public-works/goods"),
        ("consume", Player("gambling-world"), "gambling-world/gamble:0"),
        ("consume", Player("gambling-world"), "gambling-world/gamble:8"),
        ("produce", Player("asteroid-belt", chose="produce"), "pass"),
        ("produce", Player("mining-robots asteroid-belt empath-world"), "windfall:empath-world"),
        ("hand-limit", Player(spare=11), "pass"),
    ],
)
def test_an_option_that_is_not_offered(phase, me, option):
    error = refusal(Position(phase, me), option)
    assert error.code == "unknown_option"
    assert option in str(error)


@pytest.mark.parametrize("option", ["develop", "produce+produce", "trade+trade"])
def test_actions_that_the_advanced_game_does_not_allow(option):
    assert refusal(Position("action", advanced=True), option).code == "unknown_option"


@pytest.mark.parametrize(
    ("phase", "me", "option", "pick", "reason"),
    [
        ("action", Player(hand=HAND), "develop", "gem-world", "takes no pick"),
        ("explore", Player(hand=HAND), "keep", "gem-world", "not on offer"),
        ("explore", Player(), "keep", "", "1, not 0"),
        ("explore", Player(), "keep", "new-earth spice-world", "1, not 2"),
        ("develop", Player(hand=HAND), "space-marines", "gem-world", "2, not 1"),
        ("develop", Player(hand=HAND), "space-marines", "gem-world rebel-base old-earth", "2, not 3"),
        ("develop", Player(hand=HAND), "space-marines", "gem-world gem-world", "too often"),
        ("develop", Player(hand=HAND), "space-marines", "gem-world space-marines", "not on offer"),
        ("develop", Player(hand=HAND), "space-marines", "gem-world no-such-card", "not on offer"),
        ("develop", Player(hand=HAND), "pass", "gem-world", "takes no pick"),
        ("settle", Player("colony-ship", hand=HAND), "gem-world+colony-ship", "old-earth", "takes no pick"),
        ("settle", Player("public-works", hand=HAND), "gem-world", "old-earth public-works", "not on offer"),
        (
            "consume",
            Player("deficit-spending", hand=HAND),
            "deficit-spending/hand",
            "gem-world rebel-base old-earth",
            "0 to 2, not 3",
        ),
        ("consume", Player("old-earth", goods=GOODS), "old-earth/goods", "comet-zone", "2, not 1"),
        ("consume", Player("old-earth", goods=GOODS), "old-earth/goods", "comet-zone comet-zone", "too often"),
        ("consume", Player("mining-league", goods=GOODS), "mining-league/goods", "comet-zone artist-colony", "offer"),
        ("hand-limit", Player(hand=HAND, spare=7), "discard", "gem-world old-earth", "1, not 2"),
    ],
)
def test_a_pick_that_does_not_fit(phase, me, option, pick, reason):
    error = refusal(Position(phase, me, top="new-earth spice-world"), option, pick)
    assert error.code == "illegal_pick"
    assert reason in str(error)


@pytest.mark.parametrize("count", [0, 1, 3])
def test_an_opening_discard_that_is_not_two_cards(count):
    game = NewGame()
    assert refusal(game, "discard", " ".join(game.me.hand[:count])).code == "illegal_pick"


def test_a_start_world_dealt_to_another_player():
    game = NewGame(new_worlds=True)
    assert refusal(game, game.rival.start_worlds[0], " ".join(game.me.hand[:2])).code == "unknown_option"


def test_a_power_cannot_be_used_twice():
    game = Position("consume", Player("new-economy public-works", goods="gem-world"))
    answered = game.prompt()
    game.play("new-economy/draw")
    assert refusal(game, "new-economy/draw").code == "unknown_option"
    assert refusal(game, "new-economy/draw", prompt=answered).code == "unknown_prompt"


@pytest.mark.parametrize("pool", [24, 0], ids=["next round", "game over"])
def test_a_prompt_of_a_phase_that_is_over(pool):
    game = Position("develop", pool=pool)
    answered = game.prompt()
    assert refusal(game.advance(), "pass", prompt=answered).code == "unknown_prompt"


def test_a_sealed_choice_is_replaced_only_by_a_legal_one():
    game = Position("settle", Player(hand=HAND)).play("gem-world")
    assert refusal(game, "rebel-base").code == "unknown_option"
    assert game.play("old-earth").resolve().me.tableau == ("old-earth",)
