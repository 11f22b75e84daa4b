"""The new powers of Consume and Produce, and the Alien Oort Cloud Refinery."""

import pytest

from engine.game.secrecy import observe
from engine.table.shortcuts import forced_move
from tests.rules.position import ARTIFACTS, BRINK, OORT, XENO, Player, Position

ANTE = "gambling-world/ante"


def takings(tableau, goods, options=BRINK):
    """Return the goods that each option takes: those fixed by it, or how many are picked from which."""
    game = Position("consume", Player(tableau, goods=goods), **options)
    return [
        (option.pick.min, " ".join(option.pick.cards)) if option.pick else " ".join(option.worlds)
        for option in game.options().values()
    ]


def test_gaining_a_vp_is_mandatory_and_the_powers_that_say_may_are_not():
    game = Position(
        "consume", Player("galactic-salon galactic-power-brokers alien-guardian", prestige=1, spare=2), **BRINK
    )
    assert "pass" not in game.options()
    assert list(game.play("galactic-salon/vp").options()) == [
        "pass",
        "galactic-power-brokers/prestige",
        "alien-guardian/hand",
    ]


@pytest.mark.parametrize(
    ("card", "spare", "pick"),
    [
        ("alien-guardian", 1, None),
        ("alien-guardian", 3, (2, 2)),
        ("galactic-bazaar", 0, None),
        ("galactic-bazaar", 3, (0, 1)),
        ("galactic-bankers", 3, (0, 2)),
    ],
)
def test_a_power_that_takes_hand_cards(card, spare, pick):
    option = Position("consume", Player(card, spare=spare), **BRINK).options().get(f"{card}/hand")
    assert (option and (option.pick.min, option.pick.max)) == pick


def test_an_ante_is_a_card_of_1_to_6():
    game = Position(
        "consume", Player("gambling-world", hand="refugee-world outlaw-world rebel-base rebel-homeworld"), **BRINK
    )
    pick = game.options()[ANTE].pick
    assert (pick.min, pick.max, pick.cards) == (1, 1, ["outlaw-world", "rebel-base"])


def test_a_seat_with_no_card_to_ante_is_still_asked_so_that_its_hand_stays_secret():
    game = Position("consume", Player("gambling-world", hand="refugee-world"), **BRINK)
    assert (list(game.options()), forced_move(game.state, game.prompt())) == (["pass"], None)


def test_a_won_ante_keeps_its_card_and_any_one_turned_up():
    game = Position("consume", Player("gambling-world", hand="gem-world"), top="pirate-world outlaw-world", **BRINK)
    assert observe(game.play(ANTE).state, None).seats[0].shown == ("pirate-world", "outlaw-world")
    game.play("keep", "outlaw-world")
    assert (game.me.hand, game.deck.discards) == (["gem-world", "outlaw-world"], ["pirate-world"])


@pytest.mark.parametrize("top", ["spice-world outlaw-world", "spice-world", ""])
def test_an_ante_with_nothing_higher_is_lost_however_few_cards_are_left(top):
    me = Player("gambling-world", hand="gem-world")
    game = Position("consume", me, top=top, deck_size=len(top.split()), **BRINK).play(ANTE)
    assert (game.asked(), game.me.hand) == (None, [])
    assert sorted(game.deck.cards + game.deck.discards) == sorted(["gem-world", *top.split()])


def test_the_trade_action_passes_over_a_good_that_it_cannot_sell():
    def options(tableau, goods):
        return list(Position("consume", Player(tableau, goods=goods, chose="trade"), **ARTIFACTS).options())

    assert options("", "alien-fuel-refinery gem-world") == ["trade:gem-world"]
    assert options("", "alien-fuel-refinery") == []
    assert options("trade-league", "alien-fuel-refinery") == ["trade-league/sell:alien-fuel-refinery"]


def test_a_power_for_two_kinds_needs_one_good_of_each():
    assert takings("uplift-descendants", "gem-world spice-world", XENO) == []
    assert takings("uplift-descendants", "gem-world empath-world comet-zone", XENO) == ["empath-world gem-world"]


def test_the_refinerys_owner_names_the_kind_that_is_sold():
    game = Position("consume", Player("trade-league spice-world", goods=OORT), **BRINK)
    prices = {option.kind: option.cards for option in game.options().values()}
    assert prices == {"novelty": 5, "rare": 4, "genes": 5, "alien": 6}


@pytest.mark.parametrize(
    ("power", "goods", "options"),
    [
        ("public-works", "", [(1, OORT)]),
        ("mining-league", "comet-zone", [(2, f"{OORT} comet-zone")]),
        ("research-labs", "", [OORT, ""]),
        ("research-labs", "hive-world", [(1, f"{OORT} hive-world")]),
        ("consumer-markets", "gem-world", [f"{OORT} gem-world", "gem-world"]),
        ("diversified-economy", "gem-world", []),
        ("diversified-economy", "comet-zone gem-world", [f"{OORT} comet-zone gem-world", ""]),
        ("galactic-exchange", "", [OORT]),
        ("galactic-exchange", "gem-world", [OORT, "gem-world", f"{OORT} gem-world"]),
    ],
)
def test_when_the_refinerys_good_must_be_consumed(power, goods, options):
    assert takings(power, f"{OORT} {goods}") == options


def test_three_different_kinds_must_be_consumed_if_they_do_not_need_the_refinery():
    options = takings("diversified-economy", f"{OORT} comet-zone gem-world hive-world")
    assert [len(worlds.split()) for worlds in options] == [3] * 4


def test_the_refinery_has_no_kind_as_it_is_placed():
    me = Player("colony-ship imperium-cloaking-technology deserted-alien-world", hand=OORT)
    me.tableau += " contact-specialist empath-world refugee-world"
    assert Position("settle", me, **BRINK).ways(OORT) == {"": 0, "colony-ship": 0}


def test_the_kind_named_in_produce_counts_for_the_draws():
    def drawn(kind):
        game = Position("produce", Player(f"{OORT} consumer-markets", chose="produce"), **BRINK)
        return len(game.play(f"windfall:{OORT}:{kind}").resolve().me.hand)

    assert [drawn(kind) for kind in ("novelty", "rare", "genes", "alien")] == [1, 0, 0, 0]


def test_a_windfall_power_tied_to_a_kind_names_the_refinerys_kind():
    assert list(Position("produce", Player(f"{OORT} mining-robots"), **BRINK).options()) == [f"windfall:{OORT}:rare"]


def test_the_refinery_counts_for_a_draw_for_each_world_of_a_kind():
    assert len(Position("produce", Player(f"{OORT} pan-galactic-league"), **BRINK).me.hand) == 1


def test_at_the_end_the_refinery_is_of_the_one_kind_that_scores_most():
    def score(tableau):
        return Position("develop", Player(tableau), pool=0, **BRINK).advance().state.result.scores[0]

    # As a genes world it is worth 2, and as a rare one 1, but not both.
    tableau = "galactic-genome-project mining-league"
    assert score(f"{tableau} {OORT}") - score(tableau) - score(OORT) == 2


def test_goods_move_to_tranship_point_before_production_and_are_not_produced():
    me = Player("imperium-war-faction", goods="tranship-point new-earth asteroid-belt gem-world")
    game = Position("produce", me, **ARTIFACTS).resolve()
    assert (game.me.goods_held, len(game.me.hand)) == (["gem-world", "new-earth", *["tranship-point"] * 3], 1)


def test_tranship_point_is_no_windfall_world():
    game = Position("produce", Player("tranship-point mining-robots", chose="produce"), **ARTIFACTS)
    assert (game.asked(), game.me.goods) == (None, {})


def test_several_goods_of_tranship_point_can_be_consumed_together():
    game = Position("consume", Player("mining-league", goods="tranship-point " * 3), **ARTIFACTS).resolve()
    assert (game.me.chips, game.me.goods_held) == (3, ["tranship-point"])


def test_free_windfalls_come_first_and_then_paid_goods_in_any_order():
    me = Player("damaged-alien-factory universal-exports asteroid-belt empath-world", chose="produce", spare=2)
    game = Position("produce", me, **BRINK)
    assert list(game.options()) == ["windfall:asteroid-belt", "windfall:empath-world"]
    paid = [
        "damaged-alien-factory/paid_production:damaged-alien-factory",
        "universal-exports/paid_windfall:empath-world",
    ]
    assert list(game.play("windfall:asteroid-belt").options()) == ["pass", *paid]
    game.play(paid[1]).play(paid[0])
    assert (len(game.me.goods), game.me.hand) == (4, [])


def test_a_card_drawn_for_goods_produced_cannot_pay_for_a_good():
    game = Position("produce", Player("damaged-alien-factory consumer-markets artist-colony"), **BRINK)
    assert game.asked() is None
    game.next_step()
    assert (game.phase_is_over, len(game.me.hand), game.me.goods_held) == (True, 1, ["artist-colony"])


def test_a_flat_draw_can_pay_for_a_good_that_the_last_draws_count():
    game = Position("produce", Player("damaged-alien-factory rebel-underground research-labs"), **BRINK)
    assert game.play("damaged-alien-factory/paid_production:damaged-alien-factory").me.hand == []
    assert len(game.resolve().me.hand) == 1


def test_a_card_paid_for_a_good_becomes_the_good_when_there_is_no_other():
    game = Position("produce", Player("damaged-alien-factory", hand="gem-world"), deck_size=0, **BRINK)
    game.play("damaged-alien-factory/paid_production:damaged-alien-factory")
    assert game.me.goods == {"damaged-alien-factory": "gem-world"}


def test_a_world_left_without_a_good_by_an_empty_deck_gives_no_prestige():
    game = Position("produce", Player("uplift-gene-breeders"), deck_size=0, **BRINK).resolve()
    assert (game.me.goods, game.me.prestige) == ({}, 0)


@pytest.mark.parametrize(("theirs", "prestige"), [("", 1), ("avian-uplift-race", 0)])
def test_prestige_for_the_most_chromosome_worlds_needs_no_tie(theirs, prestige):
    assert Position("produce", Player("ravaged-uplift-world"), Player(theirs), **BRINK).me.prestige == prestige
