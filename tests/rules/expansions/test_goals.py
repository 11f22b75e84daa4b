import pytest

from engine.game.modules.goals import goal_points
from tests.rules.position import BRINK, OORT, WAR, Player, Position

THREE_DEVELOPMENTS = "export-duties investment-credits public-works"
FIVE_PHASES = "expedition-force public-works export-duties"


def checked(*players, dealt="", **options):
    """Return the game after a Develop phase in which nobody places."""
    return Position("develop", *players, dealt=dealt, **(options or WAR)).resolve()


def holders(game, goal):
    return [seat.number for seat in game.seats if goal in seat.goals]


@pytest.mark.parametrize(
    ("goal", "enough", "too_little"),
    [
        ("galactic-standard-of-living", Player(chips=5), Player(chips=4, prestige=1)),
        (
            "system-diversity",
            Player("gem-world comet-zone empath-world deserted-alien-colony"),
            Player("spice-world asteroid-belt plague-world mining-world alien-rosetta-stone-world"),
        ),
        (
            "overlord-discoveries",
            Player("alien-tech-institute alien-rosetta-stone-world alien-burial-site"),
            Player("alien-toy-shop alien-monolith"),
        ),
        ("innovation-leader", Player(f"{FIVE_PHASES} artist-colony"), Player(f"{FIVE_PHASES} asteroid-belt")),
        ("galactic-status", Player("trade-league"), Player("pan-galactic-research federation-capital")),
        (
            "uplift-knowledge",
            Player("uplift-code avian-uplift-race uplift-gene-breeders"),
            Player("aquatic-uplift-race insect-uplift-race"),
        ),
        (
            "galactic-riches",
            Player(goods="gem-world spice-world comet-zone mining-world"),
            Player("new-earth", goods="asteroid-belt empath-world plague-world"),
        ),
        (
            "expansion-leader",
            Player(f"{FIVE_PHASES} space-marines drop-ships colony-ship genetics-lab gem-world"),
            Player(f"{FIVE_PHASES} space-marines drop-ships colony-ship genetics-lab"),
        ),
        ("peace-war-leader", Player("empath-world gem-world"), Player("refugee-world contact-specialist")),
        (
            "peace-war-leader",
            Player("rebel-base rebel-miners imperium-seat"),
            Player("pirate-world hive-world imperium-invasion-fleet rebel-pact"),
        ),
        ("galactic-standing", Player(prestige=2, chips=3), Player(prestige=1, chips=9)),
        ("galactic-standing", Player(prestige=2, chips=3), Player(prestige=9, chips=2)),
        (
            "military-influence",
            Player("imperium-troops imperium-seat imperium-lords"),
            Player("imperium-troops imperium-warlord rebel-base pirate-world hive-world"),
        ),
        ("military-influence", Player("rebel-base rebel-miners pirate-world hive-world"), Player()),
    ],
)
def test_what_a_first_goal_needs(goal, enough, too_little):
    game = checked(enough, too_little, dealt=goal)
    assert (holders(game, goal), goal_points(game.state)) == ([0], [3, 0])


@pytest.mark.parametrize(
    ("goal", "one_short", "last"),
    [
        ("greatest-military", "drop-ships space-marines galactic-imperium new-military-tactics", "imperium-troops"),
        ("largest-industry", "gem-world asteroid-belt empath-world", "comet-zone"),
        ("largest-industry", "gem-world asteroid-belt", OORT),
        ("greatest-infrastructure", f"{THREE_DEVELOPMENTS} gem-world", "colony-ship"),
        ("production-leader", "gem-world comet-zone hive-world asteroid-belt", "damaged-alien-factory"),
        ("research-leader", "galactic-renaissance expedition-force", "blaster-runners"),
        ("propaganda-edge", "rebel-base rebel-miners rebel-cantina rebel-pact", "rebel-colony"),
        ("prosperity-lead", f"gambling-world public-works export-duties {OORT}", "galactic-salon"),
    ],
)
def test_the_minimum_of_a_most_goal(goal, one_short, last):
    assert holders(checked(Player(one_short), dealt=goal), goal) == []
    game = checked(Player(f"{one_short} {last}"), dealt=goal)
    assert (holders(game, goal), goal_points(game.state)) == ([0], [5, 0])


def test_the_oort_cloud_refinery_counts_once_for_largest_industry():
    game = checked(
        Player(f"gem-world comet-zone {OORT}"), Player("spice-world mining-world new-earth"), dealt="largest-industry"
    )
    assert (holders(game, "largest-industry"), goal_points(game.state)) == ([], [3, 3])


def test_the_oort_cloud_refinery_is_one_missing_kind_and_has_a_trade_power():
    dealt = "system-diversity innovation-leader"
    game = checked(Player(f"expedition-force public-works gem-world comet-zone {OORT}"), dealt=dealt)
    assert game.me.goals == ("innovation-leader",)
    assert checked(Player(f"gem-world comet-zone hive-world {OORT}"), dealt=dealt).me.goals == ("system-diversity",)


def test_a_power_that_attacks_makes_a_war_leader_only_with_takeovers_on():
    assert checked(Player("rebel-base rebel-miners imperium-seat"), dealt="peace-war-leader", **BRINK).me.goals == ()


def test_a_first_goal_goes_to_all_who_meet_it_at_once_and_to_nobody_later():
    goal = "galactic-standard-of-living"
    assert holders(checked(Player(chips=5), Player(), Player(chips=9), dealt=goal), goal) == [0, 2]
    assert holders(checked(Player(holds=goal), Player(chips=9)), goal) == [0]


def test_a_goal_is_checked_only_as_the_phase_ends_and_takes_nothing_from_the_pool():
    me = Player("galactic-salon", chips=4)
    game = Position("consume", me, dealt="galactic-standard-of-living", pool=10, **BRINK).play("galactic-salon/vp")
    assert game.me.goals == ()
    assert (game.resolve().me.goals, game.me.chips, game.state.pool) == (("galactic-standard-of-living",), 5, 9)


def test_goals_are_checked_after_the_prestige_leaders_reward():
    game = Position("action", Player(prestige=2, chips=2), dealt="galactic-standing", **BRINK)
    assert game.me.goals == ("galactic-standing",)


def test_budget_surplus_goes_to_those_who_discard_to_their_own_limit():
    players = Player(spare=11), Player("black-hole-miners", spare=12), Player("pan-galactic-research", spare=13)
    assert holders(Position("hand-limit", *players, dealt="budget-surplus", **BRINK).resolve(), "budget-surplus") == [
        0,
        2,
    ]


@pytest.mark.parametrize(
    ("mine", "theirs", "held_by", "points"),
    [(3, 3, [0], [5, 3]), (3, 4, [1], [0, 5]), (2, 0, [], [0, 0]), (2, 2, [], [0, 0])],
)
def test_the_holder_of_a_most_goal_keeps_it_through_a_tie_but_not_below(mine, theirs, held_by, points):
    game = checked(Player(prestige=mine, holds="galactic-prestige"), Player(prestige=theirs))
    assert (holders(game, "galactic-prestige"), goal_points(game.state)) == (held_by, points)


def test_a_holder_passed_by_two_who_tie_leaves_the_goal_to_nobody():
    game = checked(Player(prestige=3, holds="galactic-prestige"), Player(prestige=4), Player(prestige=4))
    assert (holders(game, "galactic-prestige"), goal_points(game.state)) == ([], [0, 3, 3])


def spend_and_regain(prestige, rivals):
    me = Player("interstellar-casus-belli federation-capital", goods="gem-world", holds="galactic-prestige")
    me.prestige = prestige
    game = Position("consume", me, Player(prestige=rivals), **BRINK).play("interstellar-casus-belli/prestige")
    assert game.me.goals == ()
    game.play("federation-capital/goods")
    assert (game.me.prestige, game.me.goals) == (prestige, ())
    return game.resolve()


def test_a_goal_lost_by_spending_prestige_is_regained_as_the_phase_ends():
    assert spend_and_regain(3, rivals=0).me.goals == ("galactic-prestige",)


def test_a_goal_lost_by_spending_prestige_is_not_regained_by_a_tie():
    game = spend_and_regain(4, rivals=4)
    assert (holders(game, "galactic-prestige"), goal_points(game.state)) == ([], [3, 3])


def test_spending_prestige_down_to_a_tie_keeps_the_goal():
    me = Player("interstellar-casus-belli", prestige=4, holds="galactic-prestige")
    game = Position("consume", me, Player(prestige=3), **BRINK).play("interstellar-casus-belli/prestige")
    assert game.resolve().me.goals == ("galactic-prestige",)


@pytest.mark.parametrize("holder", [0, 1])
def test_prestige_spent_at_the_same_reveal_leaves_a_tie_in_either_seat(holder):
    players = [Player(prestige=4, holds="galactic-prestige" * (seat == holder)) for seat in range(2)]
    game = Position("action", *players, **BRINK).choose("prestige-develop", "prestige-settle")
    assert ([seat.prestige for seat in game.seats], holders(game, "galactic-prestige")) == ([3, 3], [holder])


def test_a_goal_changes_hands_through_a_discard_from_the_tableau():
    goal = "greatest-infrastructure"
    me = Player(f"{THREE_DEVELOPMENTS} drop-ships colony-ship", hand="gem-world", holds=goal)
    rival = Player(f"{THREE_DEVELOPMENTS} drop-ships space-marines")
    game = Position("settle", me, rival, **BRINK).play("gem-world+colony-ship").resolve()
    assert holders(game, goal) == [1]


def test_a_discard_from_the_tableau_loses_no_goal_that_the_same_phase_makes_good():
    goal = "research-leader"
    me = Player("doomed-world expedition-force research-labs", hand="trading-outpost", holds=goal)
    rival = Player("expedition-force research-labs galactic-renaissance")
    game = Position("settle", me, rival, **BRINK).play("trading-outpost+doomed-world").resolve()
    assert (holders(game, goal), game.events("goal_lost")) == ([0], [])


def test_goals_and_prestige_count_in_the_final_score():
    me = Player(prestige=3, chips=5, holds="galactic-prestige galactic-standard-of-living")
    game = Position("develop", me, Player(prestige=3), pool=0, **BRINK).advance()
    assert game.state.result.scores == (3 + 5 + 5 + 3, 3 + 3)
