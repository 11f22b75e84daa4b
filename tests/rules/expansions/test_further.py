"""The further steps of Settle."""

import pytest

from tests.rules.position import ARTIFACTS, BRINK, OORT, Player, Position

SECOND, CONQUER = "improved-logistics/second", "rebel-sneak-attack/conquer"
LEFTOVER, FREE = "imperium-supply-convoy/leftover", "terraforming-project/free"
FLIP, UPGRADE = "wormhole-prospectors/flip:top", "terraforming-engineers/upgrade"


def after(first, me, options=BRINK, **position):
    """Return a Settle phase at the reveal of the first placement."""
    return Position("settle", me, **options, **position).play(first).next_step()


def test_a_second_world_needs_a_first():
    me = Player("improved-logistics rebel-sneak-attack space-marines", hand="rebel-miners outlaw-world")
    assert after("pass", me).asked() is None
    game = after("rebel-miners", me)
    assert (list(game.options()), game.asked(1)) == (
        ["pass", f"{SECOND}:outlaw-world", f"{CONQUER}:outlaw-world"],
        None,
    )


def test_each_power_gives_one_world_in_any_order():
    hand = "rebel-miners outlaw-world runaway-robots star-nomad-lair"
    game = after("rebel-miners", Player("improved-logistics rebel-sneak-attack space-marines", hand=hand))
    game.play(f"{CONQUER}:outlaw-world").play(f"{SECOND}:runaway-robots")
    assert (game.asked(), game.me.hand, game.deck.discards) == (None, ["star-nomad-lair"], ["rebel-sneak-attack"])


def test_a_seat_with_the_power_and_a_hand_is_asked_even_if_nothing_fits():
    game = after("refugee-world", Player("improved-logistics", hand="refugee-world drop-ships"))
    assert (game.asked(), list(game.options())) == ("further", ["pass"])


def test_the_first_world_adds_nothing_to_the_second():
    me = Player("improved-logistics hidden-fortress", hand="blaster-runners rebel-miners outlaw-world")
    game = after("blaster-runners", me)
    assert (game.ways("outlaw-world"), game.ways("rebel-miners")) == ({"": 0}, {})


def test_the_settle_bonus_comes_once_and_the_draw_after_placing_for_each_world():
    me = Player("improved-logistics terraforming-robots", hand="refugee-world dying-colony", chose="settle")
    game = after("refugee-world", me)
    assert len(game.me.hand) == 1 + 2
    assert len(game.play(f"{SECOND}:dying-colony").me.hand) == 2 + 1


def test_temporary_military_lasts_and_the_allowance_does_not_refill():
    me = Player("improved-logistics new-military-tactics space-mercenaries", spare=5)
    me.hand = "rebel-outpost lost-alien-warship rebel-base rebel-homeworld"
    game = Position("settle", me, **BRINK).play("rebel-outpost+new-military-tactics").next_step()
    assert [game.ways(world) for world in me.hand.split()[1:]] == [{"": 0}, {"": 1}, {}]


def test_a_genes_discount_lasts_for_the_phase_and_works_once():
    me = Player(
        "improved-logistics lifeforms-inc", hand="comet-zone new-earth", goods="hive-world empath-world", spare=2
    )
    assert after("comet-zone+lifeforms-inc", me).play("spend").ways("new-earth") == {"": 2}


def test_a_discarded_card_keeps_its_other_powers_but_cannot_be_discarded_again():
    me = Player("improved-logistics imperium-invasion-fleet", hand="comet-zone pirate-world gem-world")
    game = after("comet-zone+imperium-invasion-fleet", me)
    assert (game.me.prestige, game.ways("pirate-world"), game.ways("gem-world")) == (2, {"": 0}, {})


def test_a_second_conquest_cannot_be_paid_for():
    me = Player("rebel-sneak-attack contact-specialist", hand="refugee-world outlaw-world dying-colony")
    assert list(after("refugee-world", me).options()) == ["pass"]


@pytest.mark.parametrize(
    ("first", "asked"),
    [("outlaw-world", "further"), ("outlaw-world+contact-specialist", None), ("refugee-world", None), ("pass", None)],
)
def test_leftover_military_needs_a_first_world_that_was_military_and_conquered(first, asked):
    me = Player(
        "imperium-supply-convoy drop-ships contact-specialist", hand="outlaw-world refugee-world runaway-robots"
    )
    assert after(first, me, ARTIFACTS).asked() == asked


def test_leftover_military_only_conquers_and_only_a_military_world():
    me = Player("imperium-supply-convoy drop-ships contact-specialist", spare=3)
    me.hand = "outlaw-world refugee-world runaway-robots rebel-miners"
    game = after("outlaw-world", me, ARTIFACTS)
    assert [game.ways(world) for world in me.hand.split()[1:]] == [{}, {"": 0}, {}]


@pytest.mark.parametrize(
    ("first", "reaches", "misses"),
    [
        # Military is 3, and 4 more against rebel worlds.
        ("avian-uplift-race", "runaway-robots", "aquatic-uplift-race"),
        ("avian-uplift-race", "rebel-outpost", "rebel-base"),
        ("rebel-outpost", "avian-uplift-race", "pirate-world"),
        ("rebel-outpost", "rebel-miners", "rebel-underground"),
        ("rebel-fuel-cache", "pirate-world", "malevolent-lifeforms"),
    ],
)
def test_what_the_first_world_leaves_over(first, reaches, misses):
    me = Player("imperium-supply-convoy drop-ships galactic-imperium", hand=f"{first} {reaches} {misses}")
    game = after(first, me, ARTIFACTS)
    assert (game.ways(reaches), game.ways(misses)) == ({"": 0}, {})


def test_boosts_add_to_the_leftover_whether_used_before_or_now():
    me = Player("imperium-supply-convoy new-military-tactics imperium-stealth-tactics")
    me.hand = "pirate-world outlaw-world malevolent-lifeforms"
    game = after("pirate-world+new-military-tactics", me, ARTIFACTS)
    assert game.ways("outlaw-world") == {"": 0, "imperium-stealth-tactics": 0}
    assert game.ways("malevolent-lifeforms") == {"imperium-stealth-tactics": 0}


@pytest.mark.parametrize(("tableau", "worlds"), [("drop-ships", []), ("contact-specialist", ["rebel-base"])])
def test_a_free_world_is_not_alien_and_is_military_only_with_a_power_to_pay(tableau, worlds):
    hand = "new-earth rebel-base deserted-alien-library alien-robot-sentry"
    game = after("pass", Player(f"terraforming-project alien-survey-technology {tableau}", hand=hand), ARTIFACTS)
    assert [option.card for option in game.options().values()] == [None, "new-earth", *worlds]
    game.play(f"{FREE}:new-earth")
    assert (game.me.tableau[-1], len(game.me.hand), game.deck.discards) == ("new-earth", 3, ["terraforming-project"])


def test_a_flip_needs_no_first_world():
    assert after("refugee-world", Player("wormhole-prospectors", hand="refugee-world"), ARTIFACTS).asked() is None


def test_a_flipped_world_counts_as_placed():
    me = Player("wormhole-prospectors terraforming-robots", chose="settle")
    game = after("pass", me, ARTIFACTS, top="deserted-alien-library").play(FLIP)
    assert (game.me.goods_held, len(game.me.hand), game.asked()) == (["deserted-alien-library"], 2, None)


@pytest.mark.parametrize("card", ["outlaw-world", "drop-ships"])
def test_any_other_flipped_card_goes_to_the_hand(card):
    game = after("pass", Player("wormhole-prospectors", chose="settle"), ARTIFACTS, top=card).play(FLIP)
    assert (game.me.hand, game.me.tableau) == ([card], ("wormhole-prospectors",))


def test_a_flipped_world_can_be_stocked():
    me = Player("wormhole-prospectors", hand="rebel-base", chose="settle")
    game = after("pass", me, ARTIFACTS, top="ore-rich-world gem-world old-earth").play(FLIP)
    assert (game.asked(), game.me.hand) == ("stock", ["rebel-base"])
    game.play("stock", "rebel-base")
    assert (game.me.goods, game.me.hand) == ({"ore-rich-world": "gem-world"}, ["old-earth"])


def test_a_flip_with_no_card_anywhere_does_nothing():
    game = after("pass", Player("wormhole-prospectors", chose="settle"), ARTIFACTS, deck_size=0).play(FLIP)
    assert (game.asked(), game.me.hand, game.me.tableau) == (None, [], ("wormhole-prospectors",))


@pytest.mark.parametrize(
    ("old", "new", "allowed"),
    [
        ("gem-world", "spice-world", True),
        ("gem-world", "galactic-studios", True),
        ("artist-colony", "galactic-studios", False),
        ("gem-world", "artist-colony", False),
        ("gem-world", "comet-zone", False),
        ("expanding-colony", "tourist-world", True),
        ("expanding-colony", "gem-world", False),
        ("star-nomad-lair", "gem-world", False),
        ("gem-world", "pirate-world", False),
        ("export-duties", "tourist-world", False),
        (OORT, "comet-zone", True),
        ("refugee-world", OORT, True),
        (OORT, "old-earth", False),
        ("pilgrimage-world", OORT, False),
    ],
)
def test_which_world_can_replace_which(old, new, allowed):
    game = after("pass", Player(f"terraforming-engineers {old}", hand=new))
    assert (f"{UPGRADE}:{new}" in game.options()) == allowed


def test_a_world_placed_in_this_phase_cannot_be_replaced():
    me = Player("terraforming-engineers artist-colony", hand="refugee-world gem-world")
    assert after("refugee-world", me).options()[f"{UPGRADE}:gem-world"].pick.cards == ["artist-colony"]


def test_a_replacement_gets_its_good_and_its_symbol_but_nothing_after_placing():
    me = Player("terraforming-engineers terraforming-robots", "alien-tourist-attraction", "gem-world", chose="settle")
    game = after("pass", me).play(f"{UPGRADE}:alien-tourist-attraction", "gem-world")
    assert (game.me.goods_held, game.me.prestige, game.me.hand) == (["alien-tourist-attraction"], 2, [])
    assert ("gem-world" in game.deck.discards, len(game.deck.discards)) == (True, 2)


def test_saved_cards_go_to_the_discards_with_a_replaced_world():
    me = Player("terraforming-engineers galactic-scavengers", hand="gem-world", saved="rebel-base")
    game = after("pass", me).play(f"{UPGRADE}:gem-world", "galactic-scavengers")
    assert (game.me.saved, sorted(game.deck.discards)) == ([], ["galactic-scavengers", "rebel-base"])


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_seats_take_their_steps_in_any_order(order):
    me = Player("improved-logistics", hand="refugee-world dying-colony")
    rival = Player("improved-logistics", hand=f"pilgrimage-world {OORT}")
    game = Position("settle", me, rival, **BRINK).play("refugee-world").play("pilgrimage-world", seat=1).next_step()
    for seat in order:
        assert game.asked(seat) == "further"
        game.play(f"{SECOND}:{['dying-colony', OORT][seat]}", seat=seat)
    assert [len(seat.tableau) for seat in game.resolve().seats] == [3, 3]
