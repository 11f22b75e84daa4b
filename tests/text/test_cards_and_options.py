# ruff: noqa: RUF001
import pytest

from engine.cards.bonuses import PerCard
from engine.cards.card import namings
from engine.cards.catalogue import catalogue
from engine.cards.expansions import EXPANSIONS
from engine.game.scoring import bonus_for
from engine.text.cards import bonus_text, counts_others, power_text
from engine.text.prompts import option_text
from engine.text.words import ENGLISH
from service.languages import words_for
from tests.rules.position import Player, Position

CARDS = catalogue(revised_cards=True, new_worlds=True)


def texts(game, words=ENGLISH):
    return [option_text(game.state.phase, option, game.state.cards, words) for option in game.options().values()]


def test_each_way_to_settle_reads_differently():
    player = Player("contact-specialist colony-ship new-military-tactics drop-ships", hand="rebel-miners gem-world")
    assert texts(Position("settle", player)) == [
        "Place no world",
        "Settle Gem World for free, discarding Colony Ship",
        "Conquer Rebel Miners",
        "Settle Rebel Miners for 1 card, using Contact Specialist",
        "Settle Rebel Miners for free, discarding Colony Ship, using Contact Specialist",
        "Conquer Rebel Miners, discarding New Military Tactics for military +3",
    ]


def test_consume_steps_say_what_they_yield():
    tableau = "epsilon-eridani pilgrimage-world trade-league new-economy deficit-spending"
    assert texts(Position("consume", Player(tableau, goods="gem-world", spare=3, chose="consume-x2"))) == [
        "Epsilon Eridani: Consume 1 good for 2 VP and 1 card",
        "Pilgrimage World: Consume from Gem World for 0 VP",
        "Trade League: Sell the good on Gem World for 3 cards",
        "New Economy: Draw 1 card",
        "Deficit Spending: Discard up to 2 cards for 1 VP each",
    ]


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("alpha-centauri", ["Pay 1 less for rare worlds.", "Military +1 when conquering rare worlds."]),
        ("gateway-station", ["Spend 2 goods together to gain 1 VP and 3 cards."]),
        (
            "galactic-imperium",
            [
                "Military +4 when conquering Rebel worlds.",
                "2 VP for each military world with the keyword Rebel.",
                "1 VP for each military world.",
            ],
        ),
    ],
)
def test_a_cards_text(card, expected):
    powers = [power_text(power, ENGLISH) for power in CARDS[card].powers]
    assert powers + [bonus_text(line, CARDS, ENGLISH) for line in CARDS[card].end_bonus] == expected


def test_options_in_japanese():
    japanese = words_for("ja")
    player = Player("contact-specialist colony-ship", hand="rebel-miners gem-world")
    assert texts(Position("settle", player), japanese) == [
        "ワールドを配置しない",
        "Colony Shipを場から捨て、支払いなしでGem Worldに移住する",
        "Contact Specialistを使い、カード1枚を支払ってRebel Minersに移住する",
        "Contact Specialistを使い、Colony Shipを場から捨て、支払いなしでRebel Minersに移住する",
    ]
    assert texts(Position("consume", Player("epsilon-eridani", goods="gem-world")), japanese) == [
        "Epsilon Eridani：製品1個を消費して、1勝利ポイントとカード1枚を得る"
    ]


def test_a_cards_text_in_japanese():
    card, japanese = CARDS["galactic-imperium"], words_for("ja")
    assert power_text(card.powers[0], japanese) == "キーワード「反乱軍」を持つワールドを征服するとき、軍事力+4。"
    assert bonus_text(card.end_bonus[1], CARDS, japanese) == "軍事ワールド1枚につき1勝利ポイント。"


@pytest.mark.parametrize("expansion", [None, *EXPANSIONS])
def test_an_end_bonus_read_line_by_line_gives_its_score(expansion):
    """Read as a player does: a card scores on every line that describes it, unless the line is for the others."""
    cards = catalogue(revised_cards=True, new_worlds=True, expansion=expansion)
    for scorer in (card for card in cards.values() if card.end_bonus):
        lines = {line: counts_others(scorer, line, cards) for line in scorer.end_bonus if isinstance(line, PerCard)}
        for line, others in lines.items():
            assert ("not counted above" in bonus_text(line, cards, ENGLISH, others=others)) == others
        for card in (named for one in cards.values() for _, named in namings(one)):
            fitting = [line for line in lines if card.fits(line)]
            read = sum(line.vp for line in fitting if line is fitting[0] or not lines[line])
            assert read == bonus_for(scorer, card), (scorer.id, card.id)
