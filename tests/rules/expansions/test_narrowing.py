"""Positions with more than 200 answers. No prompt has more than 200 options, and `narrow` loses none of them."""

from collections import Counter
from itertools import combinations

import pytest

from engine.game import flow
from engine.game.options import Options
from tests.rules.expansions.positions import ALIEN, BOOSTS, GENES, NOVELTY, RARE, WEAK_WORLDS, wide_settle
from tests.rules.position import BRINK, OORT, WAR, Player, Position
from tests.rules.refusals import refusal

WINDFALLS = (
    "refugee-world galactic-resort pirate-world asteroid-belt destroyed-world radioactive-world empath-world "
    "pre-sentient-race alien-monolith"
)


def reachable(state, found=None):
    """Return each real option that seat 0 can come to, by id. Each is played once, to see that it is accepted."""
    prompt, found = flow.prompt_for(state, 0), {} if found is None else found
    assert 0 < len(prompt.options) == len({option.id for option in prompt.options}) <= 200
    for option in prompt.options:
        # A heading is followed only if it claims to hold something new, since many hold the same sets.
        if all(one.id in found for one in option.within or [option]):
            continue
        twin = state.copy()
        flow.answer(twin, prompt, option.id, option.pick.cards[: option.pick.min] if option.pick else ())
        if prompt.kind == "narrow":
            reachable(twin, found)
        else:
            found[option.id] = option
    return found


def every_set(cards):
    return [one for size in range(len(cards) + 1) for one in combinations(sorted(cards), size)]


def test_settle():
    ways = {"+".join((world, *use)) for world in WEAK_WORLDS.split() for use in every_set(BOOSTS.split())}
    assert len(ways) == 256
    assert reachable(wide_settle().state).keys() == {"pass", *ways}


def test_a_further_step():
    first, *others = WEAK_WORLDS.split()
    game = wide_settle().play(first).play(first).next_step()
    ways = {"+".join((world, *use)) for world in others for use in every_set(BOOSTS.split())}
    assert len(ways) == 224
    assert reachable(game.state).keys() == {"pass", *(f"imperium-supply-convoy/leftover:{way}" for way in ways)}


def test_consume():
    kinds = [worlds.split() for worlds in (NOVELTY, RARE, GENES, ALIEN)]
    me = Player("galactic-exchange diversified-economy galactic-salon", goods=f"{NOVELTY} {RARE} {GENES} {ALIEN}")
    options = reachable(Position("consume", me, **BRINK).state).values()
    assert Counter((*option.use, len(option.worlds)) for option in options) == {
        ("galactic-exchange", 4): 4**4,
        ("diversified-economy", 3): 4 * 4**3,
        ("galactic-salon", 0): 1,
    }
    assert all(len(set(option.worlds) & set(kind)) <= 1 for option in options for kind in kinds)


def test_consume_with_the_refinery_which_allows_sets_of_two_sizes():
    me = Player("galactic-exchange", goods=f"{NOVELTY} {RARE} {GENES} radioactive-world refugee-world {OORT}")
    options = reachable(Position("consume", me, **BRINK).state).values()
    assert Counter(len(option.worlds) for option in options) == {3: 5 * 5 * 4 + (25 + 20 + 20), 4: 5 * 5 * 4}


def test_produce():
    me = Player(f"galactic-engineers {WINDFALLS} {OORT}", chose="prestige-produce")
    options = reachable(Position("produce", me, **BRINK).state).values()
    with_refinery = {
        (tuple(sorted((*worlds, OORT))), kind)
        for worlds in combinations(WINDFALLS.split(), 2)
        for kind in ("novelty", "rare", "genes", "alien")
    }
    without = {(tuple(sorted(worlds)), None) for worlds in combinations(WINDFALLS.split(), 3)}
    assert len(options) == 228
    assert {(option.worlds, option.kind) for option in options} == with_refinery | without


def test_whether_settle_is_narrowed_does_not_tell_what_the_hand_holds():
    developments = [card.id for card in Options().cards.values() if card.cost == 6 and card.end_bonus]
    game = wide_settle(" ".join(developments[:8]))
    assert (game.asked(), list(game.options())) == ("narrow", ["pass"])
    assert (game.play("pass").asked(), list(game.options())) == ("settle", ["pass"])


@pytest.mark.parametrize(
    ("heading", "option"), [(None, "outlaw-world+new-military-tactics"), ("outlaw-world", "runaway-robots")]
)
def test_an_option_can_be_played_only_under_its_heading(heading, option):
    game = wide_settle().play(heading) if heading else wide_settle()
    assert refusal(game, option).code == "unknown_option"


def test_a_heading_whose_target_is_replaced_gives_the_other_headings_back():
    tableau = "improved-logistics interstellar-casus-belli imperium-invasion-fleet imperium-cloaking-technology"
    me = Player(
        f"{tableau} new-military-tactics alien-booby-trap rebel-fuel-refinery", "refugee-world", prestige=1, spare=12
    )
    rival = Player("terraforming-engineers gem-world", hand="spice-world")
    game = Position("settle", me, rival, **WAR).play("refugee-world").play("refugee-world").next_step()
    game.play("improved-logistics/second/gem-world").play("terraforming-engineers/upgrade:spice-world", seat=1)
    options = reachable(game.state)
    assert "pass" in options
    assert not any(option.target for option in options.values())
