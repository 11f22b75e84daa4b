"""The new ways to pay and to conquer, and what follows a placement."""

import pytest

from tests.rules.position import ARTIFACTS, BRINK, OORT, XENO, Player, Position

GOLDEN_AGE = "golden-age-of-terraforming"


def ways(tableau, card, goods="", prestige=0, spare=9, options=BRINK):
    me = Player(tableau, hand=card, goods=goods, prestige=prestige, spare=spare)
    return Position("settle", me, **options).ways(card)


def test_optional_develop_discounts_combine_needed_or_not():
    me = Player(f"randd-crash-program {GOLDEN_AGE}", hand="drop-ships", goods="comet-zone", spare=4)
    assert Position("develop", me, **BRINK).ways("drop-ships") == {
        "": 4,
        "randd-crash-program": 1,
        GOLDEN_AGE: 2,
        f"{GOLDEN_AGE} randd-crash-program": 0,
    }


def test_the_good_to_spend_is_picked_after_the_reveal_and_gives_nothing_else():
    me = Player(GOLDEN_AGE, hand="space-marines", goods=f"comet-zone gem-world {OORT}")
    game = Position("develop", me, **BRINK).play(f"space-marines+{GOLDEN_AGE}").next_step()
    assert (game.asked(), game.options()["spend"].pick.cards) == ("spend", [OORT, "comet-zone"])
    game.play("spend", OORT).resolve()
    assert (game.me.goods_held, game.me.hand, game.me.chips) == (["comet-zone", "gem-world"], [], 0)


def test_all_opening_draws_of_develop_come_before_any_discard():
    game = Position("develop", Player("galactic-power-brokers information-hub interstellar-bank"), **BRINK)
    assert (game.asked(), len(game.me.hand), game.asked(1)) == ("discard", 4, "develop")
    assert (game.play("discard").asked(), len(game.me.hand)) == ("develop", 2)


def test_two_genes_discounts_on_one_world_take_a_good_each():
    tableau, both = f"{GOLDEN_AGE} lifeforms-inc", f"{GOLDEN_AGE} lifeforms-inc"
    one_at_most = {"": 7, GOLDEN_AGE: 4, "lifeforms-inc": 4}
    assert ways(tableau, "alien-data-repository", goods="hive-world") == one_at_most
    assert ways(tableau, "alien-data-repository", goods=f"hive-world {OORT}") == one_at_most | {both: 1}
    me = Player(tableau, hand="alien-data-repository", goods="hive-world empath-world", spare=1)
    game = Position("settle", me, **BRINK).play(f"alien-data-repository+{GOLDEN_AGE}+lifeforms-inc").next_step()
    game.play("spend", "hive-world").play("spend", "empath-world").resolve()
    assert (game.me.goods_held, game.me.hand) == (["alien-data-repository"], [])


def test_a_genes_discount_does_not_combine_with_a_card_that_makes_the_cost_0():
    found = ways("lifeforms-inc colony-ship doomed-world", "new-earth", goods="hive-world")
    assert found == {"": 5, "lifeforms-inc": 2, "colony-ship": 0, "doomed-world": 0}


def test_the_good_of_the_world_being_placed_cannot_be_spent_on_it():
    assert ways("lifeforms-inc", "pre-sentient-race") == {"": 2}
    me = Player("lifeforms-inc", hand="pre-sentient-race", goods="hive-world")
    game = Position("settle", me, **BRINK).play("pre-sentient-race+lifeforms-inc").next_step()
    assert game.options()["spend"].pick.cards == ["hive-world"]


def test_a_military_world_is_paid_for_through_exactly_one_power():
    found = ways("contact-specialist rebel-cantina rebel-alliance rebel-pact ravaged-uplift-world", "rebel-base")
    assert found == {"contact-specialist": 3, "rebel-cantina": 4, "rebel-alliance": 2}


def test_paying_less_for_a_military_world_is_no_power_to_pay():
    assert ways("rebel-pact", "rebel-miners") == {}
    assert ways("rebel-pact", "gem-world") == {"": 2}


def test_an_alien_military_world_needs_its_own_power_to_pay():
    assert ways("contact-specialist alien-research-team", "lost-alien-warship") == {"alien-research-team": 4}


def test_a_xeno_world_can_never_be_paid_for():
    tableau = "anti-xeno-embassy uplift-terraforming colony-ship"
    assert ways(tableau, "xeno-infested-uplift-world", options=XENO) == {}


def test_boosts_may_be_needless_and_hand_cards_make_up_exactly_the_rest():
    found = ways("space-mercenaries alien-booby-trap rebel-fuel-refinery", "pirate-world", "comet-zone", prestige=1)
    assert found == {"": 2, "alien-booby-trap": 0, "rebel-fuel-refinery": 0, "alien-booby-trap rebel-fuel-refinery": 0}


def test_a_boost_needs_its_price():
    assert ways("alien-booby-trap rebel-fuel-refinery", "outlaw-world", goods="gem-world") == {}


@pytest.mark.parametrize(
    ("world", "spare", "found"), [("rebel-colony", 3, {"": 3}), ("rebel-colony", 2, {}), ("rebel-outpost", 9, {})]
)
def test_the_hand_card_powers_form_one_allowance(world, spare, found):
    assert ways("space-mercenaries rebel-convict-mines", world, spare=spare) == found


def test_a_boost_against_xeno_worlds_serves_for_no_other():
    def found(world):
        return ways("drop-ships", world, goods="alien-weapon-cache", options=XENO)

    assert (found("xeno-warrior-colony"), found("pirate-world")) == ({"alien-weapon-cache": 0}, {"": 0})


def test_a_non_military_world_is_conquered_with_one_card_and_no_discount():
    found = ways("imperium-cloaking-technology imperium-invasion-fleet replicant-robots", "new-earth")
    assert found == {"": 3, "imperium-cloaking-technology": 0}


def test_a_cloaked_worlds_defense_can_be_below_0():
    tableau = "imperium-cloaking-technology contact-specialist"
    assert ways(tableau, "artist-colony", spare=0) == {"imperium-cloaking-technology": 0}
    assert ways(tableau, "gem-world", spare=0) == {}


@pytest.mark.parametrize(
    ("tableau", "military"), [("", 1), ("imperium-seat imperium-lords", -1), ("hidden-fortress", 3)]
)
def test_military_counts_the_bonuses_for_each_and_if(tableau, military):
    assert Position("settle", Player(f"rebel-freedom-fighters {tableau}"), **BRINK).me.empire.military == military


def test_what_follows_a_placement_comes_in_order():
    me = Player(f"galactic-scavengers imperium-fuel-depot {GOLDEN_AGE} alien-cornucopia", hand="gem-world", spare=2)
    me.chose = "settle"
    game = Position("settle", me, **BRINK).play("gem-world").next_step()
    assert (game.asked(), game.me.hand, game.me.goods) == ("save", [], {})
    game.play("save")
    assert (game.asked(), len(game.me.hand), game.me.prestige, game.me.goods_held) == ("discard", 3, 1, ["gem-world"])
    assert len(game.play("discard").resolve().me.hand) == 2


def test_a_world_is_stocked_before_the_settle_bonus_is_drawn():
    def placed(spare):
        me = Player(hand="ore-rich-world", spare=spare, chose="settle")
        return Position("settle", me, **ARTIFACTS).play("ore-rich-world").next_step()

    assert (placed(2).asked(), len(placed(2).me.hand), placed(2).me.goods) == (None, 1, {})
    assert placed(3).play("stock").me.goods_held == ["ore-rich-world"]
    assert placed(3).play("pass").me.goods_held == []


@pytest.mark.parametrize(("phase", "card"), [("develop", "space-marines"), ("settle", "gem-world")])
def test_one_of_the_cards_paid_must_be_saved(phase, card):
    me = Player("galactic-scavengers", hand=f"{card} rebel-base old-earth new-earth")
    game = Position(phase, me, **BRINK).play(card, "rebel-base old-earth").next_step()
    assert {id: option.pick.cards for id, option in game.options().items()} == {"save": ["old-earth", "rebel-base"]}
    game.play("save", "old-earth")
    assert (game.me.saved, game.deck.discards, game.me.hand) == (["old-earth"], ["rebel-base"], ["new-earth"])


def test_cards_discarded_for_military_are_not_saved():
    me = Player("galactic-scavengers space-mercenaries", hand="pirate-world", spare=2)
    game = Position("settle", me, **BRINK).play("pirate-world").resolve()
    assert (game.me.saved, len(game.deck.discards)) == ([], 2)


def test_saved_cards_come_to_the_hand_in_produce():
    game = Position("produce", Player("galactic-scavengers", saved="gem-world old-earth"), **BRINK)
    assert (game.me.hand, game.me.saved) == (["gem-world", "old-earth"], [])
