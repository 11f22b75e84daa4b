import pytest

from engine.game.options import Options
from tests.rules.position import Player, Position

# The 6-cost development, the rest of the tableau, its printed VP, and the end bonus line by line.
END_BONUSES = [
    ("alien-tech-institute", "", 0, 2),
    ("alien-tech-institute", "alien-robotic-factory alien-robot-sentry gem-world", 8, 3 + 2 + 2),
    ("alien-tech-institute", "alien-rosetta-stone-world", 3, 2 + 2),
    ("free-trade-association", "gem-world spice-world refugee-world comet-zone", 5, 2 * 2 + 1),
    ("free-trade-association", "consumer-markets expanding-colony", 4, 2 + 2),
    ("galactic-federation", "", 0, 2),
    ("galactic-federation", "merchant-guild public-works drop-ships deserted-alien-library", 8, 2 * 2 + 2),
    ("galactic-imperium", "rebel-base rebel-miners pirate-world gem-world space-marines", 11, 2 * 2 + 1),
    ("galactic-renaissance", "research-labs galactic-trendsetters artist-colony gem-world", 7, 3 + 3 + 3),
    ("galactic-survey-seti", "expedition-force research-labs drop-ships", 5, 3),
    ("galactic-survey-seti", "star-nomad-lair gem-world rebel-base", 8, 1 + 2 + 2),
    ("merchant-guild", "gem-world comet-zone plague-world alien-robotic-factory asteroid-belt", 9, 2 + 2 + 2 + 2),
    ("mining-league", "comet-zone rebel-miners asteroid-belt gem-world", 5, 2 * 2 + 1),
    ("mining-league", "mining-robots mining-conglomerate", 3, 2 + 2),
    ("new-economy", "public-works deficit-spending gambling-world", 3, 3 * 2 + 1),
    ("new-economy", "export-duties spice-world", 2, 2),  # a trade power is not a consume power
    ("new-economy", "black-market-trading-world", 1, 2 + 1),
    ("new-galactic-order", "drop-ships new-sparta refugee-world", 4, 2 + 3 + 2 - 1),
    ("new-galactic-order", "alpha-centauri new-military-tactics", 1, 2),  # neither specialized nor temporary
    ("new-galactic-order", "contact-specialist refugee-world empath-world", 3, 2 - 3),
    ("pan-galactic-league", "plague-world empath-world rebel-base contact-specialist", 8, 2 + 2 + 1 + 3),
    ("pan-galactic-league", "malevolent-lifeforms avian-uplift-race", 4, 2 + 2),  # not again as military worlds
    ("trade-league", "export-duties spice-world pirate-world public-works", 5, 2 * 2 + 2),
    ("trade-league", "black-market-trading-world", 1, 2),  # selling is a consume power
]


def final_score(player, **options):
    return Position("develop", player, pool=0, **options).advance().state.result.scores[0]


def test_the_score_is_chips_and_printed_vp_and_nothing_for_hand_or_goods():
    assert (
        final_score(Player("rebel-base drop-ships", goods="gem-world", hand="trade-league", chips=5)) == 5 + 6 + 2 + 1
    )


@pytest.mark.parametrize(("development", "others", "printed", "bonus"), END_BONUSES)
def test_each_card_counts_for_the_first_line_that_it_fits(development, others, printed, bonus):
    assert final_score(Player(f"{development} {others}")) == printed + bonus


def test_every_six_cost_development_is_scored_above():
    assert {case[0] for case in END_BONUSES} == {card.id for card in Options().cards.values() if card.end_bonus}


def test_a_card_counts_for_each_development_that_it_fits():
    assert final_score(Player("mining-league merchant-guild galactic-imperium rebel-miners")) == 1 + 2 + 2 + 2


@pytest.mark.parametrize(("chips", "bonus"), [(2, 0), (3, 1), (8, 2), (9, 3)])
def test_galactic_renaissance_counts_chips_in_threes(chips, bonus):
    assert final_score(Player("galactic-renaissance", chips=chips)) == chips + bonus


@pytest.mark.parametrize("new_worlds", [False, True])
@pytest.mark.parametrize(("revised", "for_goods"), [(True, 2), (False, 0)])
def test_only_the_revised_merchant_guild_counts_goods_and_on_top(revised, for_goods, new_worlds):
    me = Player("merchant-guild", goods="gem-world asteroid-belt")
    assert final_score(me, revised_cards=revised, new_worlds=new_worlds) == 2 + 2 + for_goods


def test_negative_military_costs_nothing_without_new_galactic_order():
    assert final_score(Player("refugee-world empath-world")) == 2
