import pytest

from tests.rules.expansions.positions import CASUS, CLOAK, FLEET, attacker, gem_world_at_stake, replace_it, revealed
from tests.rules.position import BRINK, WAR, Player, Position

COUNCIL, SECOND = "pan-galactic-security-council", "improved-logistics/second"


def targets(game, seat=0):
    return [option.target.world for option in game.options(seat).values() if option.target]


def outcomes(game):
    return [(event.seat, event.world, event.outcome) for event in game.events("takeover_resolved")]


@pytest.mark.parametrize(
    ("power", "theirs", "worlds"),
    [
        (CASUS, "pirate-world gem-world export-duties", ["pirate-world"]),
        ("imperium-seat", "rebel-miners pirate-world rebel-cantina", ["rebel-miners"]),
        ("rebel-alliance", "pirate-world", []),
        ("rebel-alliance", "pirate-world imperium-lords", ["pirate-world"]),
        ("rebel-sneak-attack", "pirate-world imperium-lords", ["pirate-world"]),
        (CLOAK, "pirate-world galactic-imperium new-military-tactics", []),
        (CLOAK, "pirate-world expedition-force", ["pirate-world"]),
        ("imperium-planet-buster", "pirate-world expedition-force contact-specialist", []),
        (FLEET, "pirate-world gem-world", []),
        (f"{CASUS} {FLEET}", "pirate-world gem-world export-duties", ["pirate-world", "gem-world"]),
        (f"{CASUS} {CLOAK}", "gem-world expedition-force", []),
        (f"imperium-seat {FLEET}", "rebel-cantina", []),
    ],
)
def test_the_worlds_that_a_power_can_aim_at(power, theirs, worlds):
    me = Player(f"{power} drop-ships space-marines outlaw-world", prestige=1)
    assert targets(revealed(me, Player(theirs))) == worlds


def test_nobody_is_asked_with_takeovers_off_or_without_the_price():
    rival = Player("pirate-world")
    assert revealed(attacker("drop-ships"), rival).asked() == "takeover"
    assert revealed(attacker("drop-ships", prestige=0), rival).asked() is None
    assert Position("settle", attacker("drop-ships"), rival, **BRINK).next_step().asked() is None


def test_a_seat_that_placed_a_world_attacks_only_with_a_second_placement():
    def placed(tableau):
        game = Position("settle", attacker(tableau, hand="refugee-world"), Player("pirate-world"), **WAR)
        return game.play("refugee-world").next_step()

    assert placed("drop-ships").asked() is None
    assert targets(placed("drop-ships improved-logistics")) == ["pirate-world"]


def test_targets_go_by_the_tableau_as_the_phase_started():
    rival = Player("pirate-world space-marines", hand="outlaw-world")
    game = (
        Position("settle", attacker("drop-ships space-marines"), rival, **WAR).play("outlaw-world", seat=1).next_step()
    )
    assert [(option.id, option.target.defense) for option in game.options().values() if option.target] == [
        ("pirate-world", 3 + 2)
    ]


@pytest.mark.parametrize(
    ("rival", "defense"),
    [
        (Player("rebel-miners"), 2),
        (Player("rebel-miners contact-specialist"), 1),
        (Player("rebel-miners imperium-troops alpha-centauri"), 5),
        (Player("rebel-miners rebel-pact pirate-world"), 5),
        (Player("rebel-miners", chose="prestige-settle"), 4),
        (Player("rebel-miners new-military-tactics rebel-convict-mines", spare=2), 2),
    ],
)
def test_the_standing_defense(rival, defense):
    assert revealed(attacker("drop-ships space-marines"), rival).options()["rebel-miners"].target.defense == defense


def test_an_attack_must_reach_the_standing_defense_and_hand_cards_may_take_it_higher():
    me = attacker("space-mercenaries new-military-tactics", spare=3)
    game = revealed(me, Player("rebel-miners rebel-base rebel-homeworld"))
    assert targets(game) == ["rebel-miners", "rebel-base"]
    picks = {id: (option.pick.min, option.pick.max) for id, option in game.play("rebel-miners").options().items()}
    assert picks == {CASUS: (1, 2), f"{CASUS}+new-military-tactics": (0, 2)}


def test_a_powers_own_bonus_adds_to_its_attack_alone():
    me = attacker("rebel-alliance rebel-base rebel-miners")
    game = revealed(me, Player("hive-world imperium-lords")).play("hive-world")
    assert {id: option.target.attack for id, option in game.options().items()} == {"rebel-alliance": 4}


def test_a_taken_world_brings_its_good_and_all_that_follows_a_placement_but_not_its_symbol():
    me = attacker("drop-ships terraforming-robots", chose="settle")
    game = revealed(me, Player(goods="information-hub"))
    good = game.rival.goods["information-hub"]
    assert game.play("information-hub").play(CASUS).me.prestige == 0
    game.resolve()
    assert (game.me.goods, game.rival.tableau, game.rival.goods) == ({"information-hub": good}, (), {})
    assert (len(game.me.hand), game.me.prestige) == (2, 2)


@pytest.mark.parametrize("world", ["pirate-world", "hive-world"])
def test_a_taken_world_gets_no_new_good(world):
    game = revealed(attacker("drop-ships golden-age-of-terraforming"), Player(world)).play(world).resolve()
    assert (game.me.tableau[-1], game.me.goods) == (world, {})


def test_a_destroyed_world_is_discarded_with_its_good_and_still_rewards_the_attacker():
    me = Player("imperium-planet-buster imperium-fuel-depot", chose="settle")
    game = revealed(me, Player("expedition-force", goods="runaway-robots")).play("runaway-robots").next_step()
    assert (game.rival.tableau, len(game.me.tableau), len(game.deck.discards)) == (("expedition-force",), 2, 2)
    assert (game.me.prestige, len(game.me.hand), game.asked()) == (2, 3, "discard")


def test_saved_cards_follow_a_non_military_world_that_is_taken():
    game = revealed(attacker(FLEET), Player("galactic-scavengers", saved="rebel-base"))
    game.play("galactic-scavengers").play(f"{CASUS}+{FLEET}").resolve()
    assert (game.me.tableau, game.me.prestige) == ((CASUS, "galactic-scavengers"), 2 + 2)
    assert (game.me.saved, game.rival.saved) == (["rebel-base"], [])


def test_saved_cards_are_discarded_with_a_destroyed_world():
    rival = Player("galactic-scavengers expedition-force", saved="rebel-base")
    game = revealed(Player(f"imperium-planet-buster {FLEET}"), rival).play("galactic-scavengers").resolve()
    assert (game.me.saved, game.rival.saved) == ([], [])
    assert sorted(game.deck.discards) == ["galactic-scavengers", FLEET, "rebel-base"]


def attacked(rival):
    """Return a game in which seat 0 has declared an attack of 5 on Rebel Miners."""
    return revealed(attacker("drop-ships space-marines"), rival).play("rebel-miners").play(CASUS).next_step()


def test_the_owner_may_add_boosts_and_exactly_the_hand_cards_that_exceed_the_attack():
    game = attacked(
        Player("rebel-miners space-mercenaries rebel-fuel-refinery new-military-tactics", goods="comet-zone", spare=5)
    )
    costs = {
        " ".join(option.use): option.pick and (option.pick.min, option.pick.max)
        for option in game.options(1).values()
        if option.effect
    }
    assert costs == {
        "rebel-fuel-refinery": (1, 1),
        "new-military-tactics": None,
        "new-military-tactics rebel-fuel-refinery": None,
    }
    game.play("defend+rebel-fuel-refinery", seat=1).resolve()
    assert (outcomes(game), len(game.rival.hand), game.rival.goods) == ([(0, "rebel-miners", "repelled")], 4, {})
    assert game.me.prestige == 0


def test_an_owner_who_adds_nothing_loses_the_world():
    game = attacked(Player("rebel-miners expedition-force new-military-tactics"))
    assert game.asked(1) == "defend"
    assert outcomes(game.play("pass", seat=1).resolve()) == [(0, "rebel-miners", "taken")]


@pytest.mark.parametrize(
    "rival", [Player("rebel-miners new-military-tactics"), Player("rebel-miners mercenary-fleet", spare=1)]
)
def test_an_owner_who_could_only_equal_the_attack_is_not_asked(rival):
    assert outcomes(attacked(rival)) == [(0, "rebel-miners", "taken")]


def test_military_raised_for_a_placement_defends_too():
    rival = Player("rebel-miners new-military-tactics", hand="pirate-world")
    game = Position("settle", attacker("drop-ships"), rival, **WAR).play("pirate-world+new-military-tactics", seat=1)
    game.next_step().play("rebel-miners").play(CASUS).next_step()
    assert outcomes(game) == [(0, "rebel-miners", "repelled")]


def test_an_allowance_of_hand_cards_is_split_between_two_attacks():
    me = attacker("imperium-seat improved-logistics space-mercenaries", spare=5)
    game = revealed(me, Player("rebel-colony rebel-outpost contact-specialist avian-uplift-race"))
    game.play("avian-uplift-race").play(CASUS)
    assert (len(game.me.hand), targets(game)) == (4, ["rebel-colony"])
    pick = game.play(f"{SECOND}:rebel-colony").options()["imperium-seat"].pick
    assert (pick.min, pick.max) == (1, 1)
    game.play("imperium-seat").resolve()
    assert (game.me.tableau[-2:], len(game.me.hand)) == (("avian-uplift-race", "rebel-colony"), 3)


def test_an_allowance_used_up_by_the_first_attack_still_counts_in_the_second():
    me = attacker("imperium-seat improved-logistics space-mercenaries", spare=5)
    game = revealed(me, Player("rebel-colony pirate-world")).play("pirate-world").play(CASUS)
    second = game.play(f"{SECOND}:rebel-colony").options()["imperium-seat"]
    assert (second.pick, second.target.attack) == (None, 4)


def test_each_takeover_power_works_once_a_phase():
    game = revealed(attacker("improved-logistics drop-ships", prestige=2), Player("rebel-miners pirate-world"))
    assert game.play("pirate-world").play(CASUS).asked() is None


def test_a_card_discarded_to_attack_cannot_be_discarded_to_conquer():
    me = Player("rebel-sneak-attack drop-ships", hand="outlaw-world")
    game = revealed(me, Player("pirate-world imperium-lords")).play("pirate-world").play("rebel-sneak-attack")
    assert game.asked() is None


def two_attacks(*others):
    game = revealed(
        attacker("imperium-seat improved-logistics drop-ships"), Player("pirate-world rebel-miners"), *others
    )
    return game.play("pirate-world").play(CASUS).play(f"{SECOND}:rebel-miners").play("imperium-seat").next_step()


@pytest.mark.parametrize(
    ("answer", "results", "prestige"),
    [
        ("pass", ["taken", "taken"], 2),
        (f"{COUNCIL}/prevent:0", ["prevented", "void"], 1),
        (f"{COUNCIL}/prevent:1", ["taken", "prevented"], 1),
    ],
)
def test_the_council_can_defeat_one_takeover_and_a_failure_fails_the_next(answer, results, prestige):
    game = two_attacks(Player(COUNCIL, prestige=2))
    assert game.play(answer, seat=2).asked(2) is None
    assert ([outcome for *_, outcome in outcomes(game.resolve())], game.seats[2].prestige) == (results, prestige)


def test_the_council_is_not_asked_without_prestige():
    assert len(outcomes(two_attacks(Player(COUNCIL)))) == 2


@pytest.mark.parametrize("order", [(0, 2), (2, 0)])
def test_takeovers_resolve_in_seat_order_whoever_declared_first(order):
    game = revealed(attacker("drop-ships"), Player("pirate-world"), attacker("drop-ships space-marines"))
    for seat in order:
        game.play("pirate-world", seat=seat).play(CASUS, seat=seat)
    assert outcomes(game.resolve()) == [(0, "pirate-world", "taken"), (2, "pirate-world", "void")]


def test_a_taken_world_keeps_its_powers_for_its_old_owner_until_the_phase_ends():
    game = revealed(attacker("drop-ships space-marines"), attacker("new-sparta"), Player("rebel-miners"))
    game.play("new-sparta").play("rebel-miners", seat=1)
    assert outcomes(game.resolve()) == [(0, "new-sparta", "taken"), (1, "rebel-miners", "taken")]


def test_military_raised_in_defense_adds_to_the_owners_own_attack():
    players = (
        attacker("drop-ships"),
        attacker("pirate-world new-military-tactics"),
        Player("refugee-world runaway-robots"),
    )
    game = revealed(*players).play("pirate-world").play("runaway-robots", seat=1).next_step()
    game.play("defend+new-military-tactics", seat=1).resolve()
    assert [(event.attack, event.defense) for event in game.events("takeover_resolved")] == [(3, 6), (3, 0)]


def test_a_world_replaced_before_the_attacker_chooses_is_no_target_and_nor_is_the_new_one():
    game = gem_world_at_stake()
    assert targets(game) == ["gem-world"]
    assert list(replace_it(game).options()) == ["pass"]


def test_an_attacker_whose_target_is_replaced_while_they_choose_how_pays_nothing():
    game = replace_it(gem_world_at_stake().play("gem-world"))
    assert (game.asked(), list(game.options())) == ("attack", ["pass"])
    assert (outcomes(game.resolve()), game.me.tableau, game.me.prestige) == ([], (CASUS, FLEET), 1)


def test_an_attacker_whose_target_is_replaced_may_choose_another():
    me = Player(f"{CASUS} {FLEET}", prestige=1)
    rival = Player("terraforming-engineers gem-world rebel-miners", hand="spice-world")
    game = Position("settle", me, rival, **WAR).play("pass").play("pass", seat=1).next_step()
    game = replace_it(game.play("gem-world")).play("pass")
    assert (game.asked(), targets(game)) == ("takeover", ["rebel-miners"])


def test_a_target_replaced_after_the_declaration_fails_it_and_the_price_stays_paid():
    game = replace_it(gem_world_at_stake().play("gem-world").play(f"{CASUS}+{FLEET}")).resolve()
    assert (outcomes(game), game.me.tableau, game.me.prestige) == ([(0, "gem-world", "void")], (CASUS,), 0)
