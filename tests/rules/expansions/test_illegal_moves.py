"""An illegal answer to any of the expansions' prompts is refused, and changes nothing."""

import pytest

from tests.rules.position import ARTIFACTS, OORT, WAR, XENO, Player, Position
from tests.rules.refusals import refusal

CASUS, HAND = "interstellar-casus-belli", "gem-world old-earth rebel-base"


def settled(me, first="pass", rival=None, pick=None, options=WAR):
    return Position("settle", me, rival or Player(), **options).play(first, pick).next_step()


def declaring():
    me = Player(f"{CASUS} space-mercenaries", hand=HAND, prestige=1)
    return settled(me, rival=Player("rebel-miners rebel-outpost spice-world"))


def attacked(tableau):
    rival = Player(f"{CASUS} drop-ships", prestige=1)
    game = settled(Player(f"runaway-robots {tableau}", hand=HAND, prestige=1), rival=rival)
    return game.play("runaway-robots", seat=1).play(CASUS, seat=1).next_step()


def searching():
    return Position("search", Player(chose="search"), expansion="brink-of-war")


POSITIONS = {
    "action": lambda: Position("action", **WAR),
    "late-action": lambda: (
        Position("action", Player("psi-crystal-world"), advanced=True, **WAR).play("trade").next_step()
    ),
    "search": searching,
    "found": lambda: searching().play("alien-world"),
    "before-explore": lambda: Position("explore", Player("alien-departure-point", hand=HAND), **WAR),
    "mix": lambda: Position("explore", Player(hand=HAND), **XENO),
    "discard": lambda: Position("develop", Player("information-hub", hand=HAND), **WAR),
    "settle": lambda: Position("settle", Player("anti-xeno-embassy", hand="xeno-colony", spare=5), **XENO),
    "save": lambda: settled(
        Player("galactic-scavengers", hand=f"{HAND} spice-world"), "spice-world", pick="gem-world old-earth"
    ),
    "spend": lambda: settled(
        Player("lifeforms-inc", "empath-world", "hive-world comet-zone"), "empath-world+lifeforms-inc"
    ),
    "stock": lambda: settled(Player(hand="ore-rich-world", spare=3), "ore-rich-world", options=ARTIFACTS),
    "further": lambda: settled(Player("terraforming-engineers improved-logistics artist-colony comet-zone", hand=HAND)),
    "takeover": declaring,
    "attack": lambda: declaring().play("rebel-miners"),
    "prevent": lambda: attacked("pan-galactic-security-council"),
    "defend": lambda: attacked("space-mercenaries"),
    "consume": lambda: Position(
        "consume", Player("gambling-world alien-guardian galactic-salon", hand="refugee-world gem-world"), **WAR
    ),
    "winnings": lambda: Position(
        "consume", Player("gambling-world", hand=HAND), top="new-earth spice-world", **WAR
    ).play("gambling-world/ante", "gem-world"),
    "produce": lambda: Position("produce", Player(f"{OORT} mining-robots damaged-alien-factory", hand=HAND), **WAR),
}


@pytest.mark.parametrize(
    ("kind", "option"),
    [
        ("action", "prestige-settle"),
        ("late-action", "develop+settle"),
        ("search", "takeover"),
        ("search", "pass"),
        ("found", "pass"),
        ("mix", "keep"),
        ("discard", "pass"),
        ("settle", "xeno-colony+anti-xeno-embassy"),
        ("save", "pass"),
        ("spend", "pass"),
        ("further", "improved-logistics/second:gem-world"),
        ("further", "terraforming-engineers/upgrade:old-earth"),
        ("takeover", "rebel-outpost"),
        ("takeover", "spice-world"),
        ("attack", f"{CASUS}+space-mercenaries"),
        ("prevent", "pan-galactic-security-council/prevent:1"),
        ("defend", "defend+new-military-tactics"),
        ("consume", "pass"),
        ("consume", "gambling-world/gamble:3"),
        ("winnings", "pass"),
        ("produce", f"windfall:{OORT}:alien"),
        ("produce", "damaged-alien-factory/paid_production:damaged-alien-factory"),
    ],
)
def test_an_option_that_is_not_offered(kind, option):
    game = POSITIONS[kind]()
    assert (game.asked(), refusal(game, option).code) == (kind, "unknown_option")


@pytest.mark.parametrize(
    ("kind", "option", "pick", "reason"),
    [
        ("before-explore", "alien-departure-point/before_explore", "", "1, not 0"),
        ("found", "keep", "gem-world", "takes no pick"),
        ("mix", "discard", "gem-world old-earth", "1, not 2"),
        ("discard", "discard", "", "1, not 0"),
        ("save", "save", "rebel-base", "not on offer"),
        ("save", "save", "gem-world old-earth", "1, not 2"),
        ("spend", "spend", "comet-zone", "not on offer"),
        ("spend", "spend", "empath-world", "not on offer"),
        ("stock", "stock", "", "1, not 0"),
        ("further", "terraforming-engineers/upgrade:gem-world", "comet-zone", "not on offer"),
        ("attack", CASUS, "gem-world", "2, not 1"),
        ("attack", CASUS, HAND, "2, not 3"),
        ("defend", "defend", "gem-world", "2, not 1"),
        ("consume", "gambling-world/ante", "refugee-world", "not on offer"),
        ("consume", "gambling-world/ante", "", "1, not 0"),
        ("consume", "alien-guardian/hand", "", "2, not 0"),
        ("winnings", "keep", "new-earth spice-world", "1, not 2"),
    ],
)
def test_a_pick_that_does_not_fit(kind, option, pick, reason):
    game = POSITIONS[kind]()
    error = refusal(game, option, pick)
    assert (game.asked(), error.code) == (kind, "illegal_pick")
    assert reason in str(error)


def test_a_declared_target_cannot_be_chosen_again():
    game = declaring()
    answered = game.prompt()
    assert refusal(game.play("rebel-miners"), "pass", prompt=answered).code == "unknown_prompt"


def test_a_target_that_was_replaced_since_the_prompt_was_read():
    me = Player(f"{CASUS} imperium-invasion-fleet", prestige=1)
    game = settled(me, rival=Player("terraforming-engineers gem-world", hand="spice-world"))
    assert "gem-world" in game.options()
    game.play("terraforming-engineers/upgrade:spice-world", seat=1)
    assert refusal(game, "gem-world").code == "unknown_option"
