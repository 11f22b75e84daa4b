"""Positions of the expansions that show the bots' judgment."""

from random import Random

import pytest

from bots.levels import BOTS
from engine.game.secrecy import observe
from tests.bots.helpers import assert_sample_looks_the_same, money
from tests.rules.expansions.positions import ALIEN, GENES, NOVELTY, RARE, gem_world_at_stake, replace_it, wide_settle
from tests.rules.position import BRINK, REBEL, STORM, WAR, XENO, Player, Position

both_levels = pytest.mark.parametrize("level", ["easy", "normal"])
ARMY = "new-sparta drop-ships space-marines"  # 7 military
FARMS = "gem-world spice-world comet-zone mining-world"


def act(game, level="normal", seat=0):
    """Let the bot answer, and give its move. Each position also tries the sampling of a game."""
    assert_sample_looks_the_same(game.state, seat, Random(0))
    move = BOTS[level](observe(game.state, seat), Random(0))
    game.play(move.option, " ".join(move.pick), seat)
    return move


def play_phase(game, level="normal"):
    """Play the phase to its end, with the bot answering for every seat."""
    while not game.phase_is_over:
        for seat in game.seats:
            while seat.waiting:
                act(game, level, seat.number)
        game.next_step()
    return game


def under_attack(owner, world):
    """Return a game in which seat 1 has declared an attack of 7 on seat 0, at the next step that asks anybody."""
    game = Position("settle", owner, Player(f"{ARMY} interstellar-casus-belli", prestige=1), **WAR).next_step()
    return game.play(world, seat=1).play("interstellar-casus-belli", seat=1).next_step()


@both_levels
def test_it_takes_over_the_best_world_in_reach(level):
    owner = Player("rebel-fuel-cache rebel-outpost")
    game = play_phase(Position("settle", Player(f"{ARMY} imperium-seat"), owner, **WAR), level)
    assert game.rival.tableau == ("rebel-fuel-cache",)


@pytest.mark.parametrize(("takeovers", "option"), [(True, "pass"), (False, "empath-world")])
def test_it_places_no_world_when_a_takeover_is_better(takeovers, option):
    attacker = Player(f"{ARMY} imperium-seat", hand="empath-world imperium-lords")
    game = Position("settle", attacker, Player("rebel-base"), **REBEL, takeovers=takeovers, pool=0)
    assert act(game).option == option


def test_it_does_not_attack_at_a_price_when_the_owner_can_defend():
    def declares(owner):
        attacker = Player("new-sparta imperium-cloaking-technology")
        return act(Position("settle", attacker, Player(owner), **WAR).next_step()).option != "pass"

    assert declares("expedition-force rebel-fuel-cache")
    assert not declares("expedition-force rebel-fuel-cache new-military-tactics")


def test_it_attacks_with_enough_cards_to_beat_the_defense_that_it_can_see():
    attacker = Player("new-sparta drop-ships space-mercenaries imperium-seat", spare=4)
    owner = Player("rebel-base primitive-rebel-world space-marines", spare=3)
    game = Position("settle", attacker, owner, **WAR).next_step().play("rebel-base")
    assert game.options()["imperium-seat"].pick.min == 1
    assert len(act(game).pick) == 2
    assert "rebel-base" in play_phase(game).me.tableau


@both_levels
def test_it_passes_when_its_target_is_replaced_before_the_attack(level):
    game = replace_it(gem_world_at_stake().play("gem-world"))
    assert (game.asked(), act(game, level).option) == ("attack", "pass")


@both_levels
def test_it_defends_a_valuable_world(level):
    game = under_attack(Player("rebel-base new-military-tactics"), "rebel-base")
    assert game.asked() == "defend"
    assert "rebel-base" in play_phase(game, level).me.tableau


def test_in_the_last_round_it_gives_up_no_points_for_a_world_that_scores_none():
    world = "the-last-of-the-uplift-gnarssh"
    owner, attacker = (
        Player(f"{world} expedition-force new-military-tactics"),
        "new-sparta imperium-cloaking-technology",
    )
    game = Position("settle", owner, Player(attacker), pool=0, **REBEL, takeovers=True).next_step()
    game.play(world, seat=1).play("imperium-cloaking-technology", seat=1).next_step()
    assert game.asked() == "defend"
    assert act(game).option == "pass"


@both_levels
def test_it_prevents_a_takeover_of_its_own_world(level):
    game = under_attack(Player("rebel-base pan-galactic-security-council", prestige=1), "rebel-base")
    assert act(game, level).option == "pan-galactic-security-council/prevent:0"


@both_levels
def test_it_keeps_its_prestige_when_two_rivals_fight(level):
    council = Player("pan-galactic-security-council", prestige=1)
    game = Position("settle", council, Player(f"{ARMY} imperium-seat"), Player("rebel-miners"), **WAR).next_step()
    game.play("rebel-miners", seat=1).play("imperium-seat", seat=1).next_step()
    assert game.asked() == "prevent"
    assert act(game, level).option == "pass"


@both_levels
@pytest.mark.parametrize(("goal", "world"), [("system-diversity", "empath-world"), ("largest-industry", "gem-world")])
def test_it_places_the_world_that_wins_a_goal(level, goal, world):
    player = Player("spice-world comet-zone deserted-alien-outpost", hand=f"empath-world gem-world {money(3)}")
    assert act(Position("settle", player, dealt=goal, pool=12, **STORM), level).option == world


def test_it_ignores_a_first_goal_that_a_rival_has_won():
    player = Player("spice-world comet-zone deserted-alien-outpost", hand=f"empath-world gem-world {money(3)}")
    assert act(Position("settle", player, Player(holds="system-diversity"), pool=12, **STORM)).option == "gem-world"


@both_levels
def test_it_searches_when_it_has_nothing_to_place(level):
    player = Player("old-earth", hand=money(6))
    assert act(Position("action", player, **BRINK), level).option == "search"


@pytest.mark.parametrize(
    ("tableau", "category"), [(ARMY, "large-military-world"), (f"doomed-world {FARMS}", "consumes-two")]
)
def test_it_searches_for_what_suits_its_tableau(tableau, category):
    assert act(Position("search", Player(tableau, spare=3, chose="search"), **BRINK)).option == category


@pytest.mark.parametrize(("found", "option"), [("mining-league", "keep"), ("new-galactic-order", "go-on")])
def test_it_keeps_a_found_card_only_if_it_suits(found, option):
    player = Player("alpha-centauri comet-zone mining-world mining-robots", hand=money(6), chose="search")
    assert act(Position("search", player, top=found, **BRINK).play("six-cost-development")).option == option


@both_levels
def test_it_triples_a_big_consume(level):
    player = Player("old-earth tourist-world", goods=FARMS, hand=money(6), prestige=1)
    assert act(Position("action", player, Player(prestige=4), **BRINK), level).option == "prestige-consume-x2"


def test_it_saves_its_one_special_for_a_better_moment():
    player = Player("old-earth", hand=f"gem-world {money(3)}", prestige=1)
    assert act(Position("action", player, **BRINK)).option == "settle"


def test_it_strengthens_develop_to_afford_a_great_card_in_the_last_round():
    tableau = "alpha-centauri comet-zone mining-world mining-robots"
    player = Player(tableau, hand=f"mining-league {money(3)}", prestige=1)
    assert act(Position("action", player, pool=0, **BRINK)).option == "prestige-develop"


@pytest.mark.parametrize(("own", "rivals", "spends"), [(2, 1, False), (6, 1, True), (1, 8, True)])
def test_it_spends_prestige_unless_that_costs_the_lead(own, rivals, spends):
    player = Player("interstellar-casus-belli", prestige=own)
    game = Position("consume", player, Player(prestige=rivals), **BRINK)
    assert (act(game).option != "pass") == spends


def test_it_discards_its_worst_card_for_the_lead_in_prestige():
    player = Player("alien-departure-point", hand="gem-world rebel-homeworld")
    assert act(Position("explore", player, **BRINK)).pick == ("rebel-homeworld",)


@both_levels
def test_it_mixes_poor_hand_cards_away(level):
    game = Position("explore", Player("old-earth", hand="rebel-homeworld"), top="gem-world comet-zone", **XENO)
    assert act(game, level).pick == ("rebel-homeworld",)


def test_it_leaves_a_phase_to_the_rival_who_is_seen_to_call_it():
    def late_action(rivals):
        player = Player("psi-crystal-world", hand=f"comet-zone {money(4)}", special_used=True)
        return act(Position("action", player, **BRINK).play(rivals, seat=1).next_step()).option

    assert late_action("explore-5") == "settle"
    assert late_action("settle") != "settle"


@both_levels
def test_it_places_a_second_world(level):
    player = Player("new-sparta improved-logistics", hand="rebel-miners avian-uplift-race")
    assert not play_phase(Position("settle", player, **STORM), level).me.hand


@both_levels
def test_it_replaces_a_poor_world_with_a_better_one(level):
    player = Player("terraforming-engineers refugee-world", hand="gem-world")
    assert "gem-world" in play_phase(Position("settle", player, **BRINK), level).me.tableau


@both_levels
def test_it_saves_the_best_card_of_its_payment(level):
    player = Player("galactic-scavengers", hand="space-marines gem-world rebel-homeworld")
    game = Position("develop", player, **BRINK).play("space-marines").next_step()
    assert act(game, level).pick == ("gem-world",)


def test_it_spends_the_good_that_will_be_produced_again():
    player = Player("golden-age-of-terraforming", goods="asteroid-belt comet-zone", hand="space-marines")
    game = Position("develop", player, **BRINK).play("space-marines+golden-age-of-terraforming").next_step()
    assert act(game).pick == ("comet-zone",)


def test_it_stakes_a_cheap_card_that_it_does_not_need():
    game = Position("consume", Player("gambling-world", hand="rebel-miners rebel-base"), **REBEL)
    assert act(game).pick == ("rebel-miners",)


@both_levels
def test_it_follows_the_headings_of_a_narrowed_settle_to_a_way_that_wastes_no_boost(level):
    game = wide_settle()
    assert game.asked() == "narrow"
    heading = act(game, level).option
    assert game.asked() == "settle"
    assert act(game, level).option == heading != "pass"


@both_levels
def test_it_follows_the_headings_of_a_narrowed_consume(level):
    goods = f"{NOVELTY} {RARE} {GENES} {ALIEN}"
    game = Position("consume", Player("galactic-exchange", goods=goods), **BRINK)
    assert game.asked() == "narrow"
    assert play_phase(game, level).me.chips == 4
