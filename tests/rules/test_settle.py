import pytest

from tests.rules.position import Player, Position

SHIP, TACTICS, SPECIALIST = "colony-ship", "new-military-tactics", "contact-specialist"
EMISSARIES = "galactic-trade-emissaries"


def ways(tableau, world, spare=8, **options):
    return Position("settle", Player(tableau, hand=world, spare=spare), new_worlds=True, **options).ways(world)


@pytest.mark.parametrize(
    ("tableau", "world", "cost"),
    [
        ("", "comet-zone", 3),
        ("replicant-robots", "comet-zone", 1),
        ("replicant-robots", "artist-colony", 0),
        ("mining-robots alpha-centauri", "comet-zone", 1),
        ("mining-robots", "gem-world", 2),
        ("alien-tech-institute replicant-robots", "deserted-alien-library", 2),
        ("alien-tech-institute", "alien-rosetta-stone-world", 3),  # it has the keyword, but not the kind
        ("drop-ships galactic-federation", "comet-zone", 3),
        (SPECIALIST, "comet-zone", 3),
        (TACTICS, "comet-zone", 3),
        ("", "old-earth", 3),  # a start world from the deck is an ordinary world
    ],
)
def test_a_world_is_paid_for_less_discounts(tableau, world, cost):
    assert ways(tableau, world) == {"": cost}


def test_a_world_needs_enough_other_cards():
    assert ways("", "comet-zone", spare=2) == {}
    assert ways("", "comet-zone", spare=3) == {"": 3}
    assert ways("", "pilgrimage-world", spare=0) == {"": 0}


def test_developments_wait_for_develop():
    assert ways("", "public-works") == {}


@pytest.mark.parametrize(
    ("tableau", "world", "conquers"),
    [
        ("", "rebel-fuel-cache", False),
        ("space-marines", "rebel-miners", True),
        ("space-marines", "pirate-world", False),
        ("space-marines expedition-force", "pirate-world", True),
        ("space-marines refugee-world", "rebel-miners", False),
        ("alpha-centauri", "rebel-fuel-cache", True),
        ("alpha-centauri", "new-survivalists", False),
        ("alpha-centauri empath-world", "rebel-fuel-cache", False),
        ("alien-rosetta-stone-world", "alien-robot-sentry", True),
        ("alien-rosetta-stone-world", "rebel-miners", False),
        ("galactic-imperium drop-ships", "rebel-homeworld", True),
        ("galactic-imperium", "pirate-world", False),
        ("galactic-imperium alpha-centauri refugee-world empath-world pan-galactic-league", "rebel-miners", True),
        ("expedition-force replicant-robots mining-robots", "rebel-miners", False),  # discounts never help
        ("", "former-penal-colony", False),
        ("expedition-force", "former-penal-colony", False),  # its own military comes too late
    ],
)
def test_conquest_needs_military_of_at_least_the_defense(tableau, world, conquers):
    assert ways(tableau, world) == ({"": 0} if conquers else {})


def test_only_the_revised_outlaw_world_has_military():
    assert ways("outlaw-world", "rebel-fuel-cache") == {"": 0}
    assert ways("outlaw-world", "rebel-fuel-cache", revised_cards=False) == {}


@pytest.mark.parametrize(
    ("tableau", "world", "expected"),
    [
        (TACTICS, "pirate-world", {TACTICS: 0}),
        (TACTICS, "malevolent-lifeforms", {}),
        (f"{TACTICS} refugee-world", "pirate-world", {}),
        (f"{TACTICS} alien-tech-institute", "lost-alien-warship", {TACTICS: 0}),
        (f"{TACTICS} drop-ships", "pirate-world", {"": 0, TACTICS: 0}),  # allowed though not needed
    ],
)
def test_new_military_tactics_adds_three(tableau, world, expected):
    assert ways(tableau, world) == expected


@pytest.mark.parametrize(
    ("world", "expected"),
    [
        ("terraformed-world", {"": 5, SHIP: 0}),
        ("refugee-world", {"": 0, SHIP: 0}),
        ("alien-rosetta-stone-world", {"": 3, SHIP: 0}),
        ("deserted-alien-outpost", {"": 4}),
        ("rebel-miners", {}),
    ],
)
def test_colony_ship_settles_a_non_military_world_whose_kind_is_not_alien(world, expected):
    assert ways(SHIP, world) == expected


@pytest.mark.parametrize(
    ("tableau", "world", "expected"),
    [
        (SPECIALIST, "rebel-base", {SPECIALIST: 5}),
        (SPECIALIST, "rebel-fuel-cache", {SPECIALIST: 0}),
        (f"{SPECIALIST} replicant-robots", "rebel-base", {SPECIALIST: 3}),
        (f"{SPECIALIST} replicant-robots mining-robots", "rebel-miners", {SPECIALIST: 0}),
        (f"{SPECIALIST} drop-ships", "rebel-base", {SPECIALIST: 5}),  # military never mixes with payment
        (f"{SPECIALIST} drop-ships", "rebel-miners", {"": 0, SPECIALIST: 1}),
        (f"{SPECIALIST} {TACTICS}", "pirate-world", {SPECIALIST: 2}),
        (f"{SPECIALIST} {EMISSARIES}", "rebel-base", {SPECIALIST: 5, EMISSARIES: 5}),  # one power, not both
        (f"{SPECIALIST} {SHIP}", "rebel-homeworld", {SPECIALIST: 6, f"{SHIP} {SPECIALIST}": 0}),
        (f"{EMISSARIES} {SHIP}", "rebel-homeworld", {EMISSARIES: 6, f"{SHIP} {EMISSARIES}": 0}),
        (f"{SPECIALIST} {EMISSARIES} {SHIP}", "alien-robot-sentry", {}),
    ],
)
def test_a_military_world_may_be_paid_for_at_one_less(tableau, world, expected):
    assert ways(tableau, world) == expected


@pytest.mark.parametrize(
    ("use", "paid", "gone"),
    [
        ([], [], []),
        ([TACTICS], [], [TACTICS]),
        ([SPECIALIST], ["gem-world"], []),
        ([SHIP, SPECIALIST], [], [SHIP]),
    ],
)
def test_each_way_discards_only_what_it_spends(use, paid, gone):
    tableau = f"drop-ships {SHIP} {TACTICS} {SPECIALIST}"
    game = Position("settle", Player(tableau, hand="rebel-miners gem-world"))
    game.play("+".join(["rebel-miners", *use]), " ".join(paid)).resolve()
    assert set(game.me.tableau) == {"rebel-miners", *tableau.split()} - set(gone)
    assert game.deck.discards == paid + gone


@pytest.mark.parametrize(("world", "goods"), [("asteroid-belt", ["asteroid-belt"]), ("gem-world", [])])
def test_only_a_windfall_world_arrives_with_a_good(world, goods):
    assert list(Position("settle", Player(hand=world, spare=2)).play(world).resolve().me.goods) == goods


def test_the_good_comes_first_then_the_bonus_and_draws_after_placing():
    me = Player("terraforming-robots", hand="refugee-world", chose="settle")
    game = Position("settle", me, top="rebel-base gem-world old-earth").play("refugee-world").resolve()
    assert (game.me.goods, game.me.hand) == ({"refugee-world": "rebel-base"}, ["gem-world", "old-earth"])


def test_the_bonus_draws_a_card_and_is_no_discount():
    game = Position("settle", Player(hand="gem-world", spare=2, chose="settle"), Player(hand="pilgrimage-world"))
    assert game.ways("gem-world") == {"": 2}
    game.play("gem-world").play("pilgrimage-world", seat=1).resolve()
    assert [len(seat.hand) for seat in game.seats] == [1, 0]


def test_passing_draws_nothing():
    assert Position("settle", Player("terraforming-robots", chose="settle")).play("pass").resolve().me.hand == []


@pytest.mark.parametrize("world", ["terraforming-colonists", "runaway-robots"])
def test_a_world_draws_nothing_in_the_phase_that_places_it(world):
    game = Position("settle", Player("replicant-robots space-marines", hand=world), new_worlds=True)
    game.play(world).resolve()
    assert (game.me.tableau[-1], game.me.hand) == (world, [])
