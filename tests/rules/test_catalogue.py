from collections import Counter

import pytest

from engine.cards import powers
from engine.cards.parts import Count, Price
from engine.cards.powers import ConsumePower
from engine.game.options import Options

ORIGINAL = Options(revised_cards=False).cards


@pytest.mark.parametrize("revised", [False, True])
def test_there_are_114_cards_of_95_designs(revised):
    cards = Options(revised_cards=revised).cards
    counts = Counter()
    for card in cards.values():
        counts["start world" if card.start_world else card.type] += card.copies
    assert counts == {"start world": 5, "world": 59, "development": 50}
    assert (counts.total(), len(cards)) == (114, 95)


def test_only_developments_that_cost_less_than_six_come_in_pairs():
    for card in ORIGINAL.values():
        assert card.copies == (2 if card.type == "development" and card.cost < 6 else 1), card.id


def test_the_twelve_six_cost_developments_and_no_others_have_an_end_bonus():
    with_bonus = [card for card in ORIGINAL.values() if card.end_bonus]
    assert with_bonus == [card for card in ORIGINAL.values() if card.type == "development" and card.cost == 6]
    assert len(with_bonus) == 12


def test_five_revised_cards_replace_their_namesakes_by_default():
    revised = Options().cards
    assert revised.keys() == ORIGINAL.keys()
    changed = {id: (card.cost, card.vp) for id, card in revised.items() if card is not ORIGINAL[id]}
    assert changed == {
        "bio-hazard-mining-world": (2, 0),
        "black-market-trading-world": (2, 1),
        "imperium-armaments-world": (3, 2),
        "merchant-guild": (6, 0),
        "outlaw-world": (1, 1),
    }


def test_new_worlds_adds_six_start_worlds():
    added = {id: card.start_world for id, card in Options(new_worlds=True).cards.items() if id not in ORIGINAL}
    assert added == {
        **dict.fromkeys(["abandoned-mine-squatters", "galactic-trade-emissaries", "star-nomad-raiders"], "red"),
        **dict.fromkeys(["gateway-station", "industrial-robots", "terraforming-colonists"], "blue"),
    }


@pytest.mark.parametrize("revised", [False, True])
def test_a_card_and_an_effect_name_one_consume_power(revised):
    for card in Options(revised_cards=revised, new_worlds=True).cards.values():
        effects = [power.effect for power in card.powers if isinstance(power, ConsumePower)]
        assert len(effects) == len(set(effects)), card.id


@pytest.mark.parametrize(
    "power",
    [
        powers.DevelopDiscount(2, price=Price(hand=1)),
        powers.SettleDiscount(2, price=Price(goods=("rare", "rare"))),
        powers.Military(2, per=Count(), price=powers.ITSELF),
        powers.Takeover(price=Price(hand=1)),
    ],
)
def test_a_price_that_no_rule_would_charge_is_refused(power):
    with pytest.raises(ValueError, match="A helping power can cost"):
        power.parts()
