# ruff: noqa: RUF001
from dataclasses import fields, replace
from typing import get_args

import pytest

from engine.cards import bonuses, powers
from engine.cards.goals import GOALS, Goal, Measure, Need
from engine.cards.parts import Count, Gain, Match, Parts, Price
from engine.game.actions import LENT_POWERS
from engine.text.cards import bonus_text, card_notes, power_text
from engine.text.goals import goal_text
from engine.text.powers import parts_text
from engine.text.words import ENGLISH
from service.languages import LANGUAGES, words_for
from tests.text.games import DESIGNS, check_text

POWERS = {power for card in DESIGNS for power in card.powers}
LINES = {line: cards for card, cards in DESIGNS.items() for line in card.end_bonus}
BY_ID = {card.id: card for card in DESIGNS}
every_language = pytest.mark.parametrize("language", LANGUAGES)


def types_in(module, base):
    return {
        cls for cls in vars(module).values() if isinstance(cls, type) and issubclass(cls, base) and "type" in vars(cls)
    }


def check_sentences(texts, language):
    for text in texts:
        check_text(text, language)
        assert text.endswith((".", "。")), text
        assert not text[0].islower(), text
    assert len(set(texts)) == len(texts)


def test_the_cards_hold_every_type_of_power_and_bonus():
    assert {type(power) for power in POWERS} == types_in(powers, powers.Power)
    assert {type(line) for line in LINES} == types_in(bonuses, bonuses.Bonus)
    lent = {parts.when for lent in LENT_POWERS.values() for parts in lent}
    assert {power.when for power in POWERS} | lent == set(get_args(powers.When))


@every_language
def test_every_power_has_words_and_different_powers_of_a_phase_never_read_the_same(language):
    for phase in {power.phase for power in POWERS}:
        # Two types can say the same thing, and then they are one power.
        different = {power.parts(): power for power in POWERS if power.phase == phase}
        check_sentences([power_text(power, words_for(language)) for power in different.values()], language)


@every_language
def test_every_bonus_line_has_words_of_its_own(language):
    check_sentences([bonus_text(line, cards, words_for(language)) for line, cards in LINES.items()], language)


@every_language
def test_every_goal_has_words_of_its_own(language):
    check_sentences([goal_text(goal, words_for(language)) for goal in GOALS.values()], language)


@every_language
def test_any_measure_can_make_a_first_goal(language):
    goals = [Goal("id", "Name", "first", ((Need(2, measure, (Match(),)),),)) for measure in get_args(Measure)]
    check_sentences([goal_text(goal, words_for(language)) for goal in goals], language)


@every_language
def test_every_note_has_words(language):
    check_sentences({note for card in DESIGNS for note in card_notes(card, words_for(language))}, language)


@every_language
def test_every_number_that_a_power_gives_shows_in_its_text(language):
    for parts in {power.parts() for power in POWERS}:
        for field in fields(Gain):
            if getattr(parts.gain, field.name):
                changed = replace(parts, gain=replace(parts.gain, **{field.name: 47}))
                assert "47" in parts_text(changed, words_for(language)), (parts, field.name)


@pytest.mark.parametrize(
    ("parts", "english", "japanese"),
    [
        (
            Parts("after_settle", Gain(cards=2, prestige=1), Match(goods="windfall", keyword="uplift")),
            "Once you have placed any Uplift windfall world, gain 2 cards and 1 prestige.",
            "キーワード「知性化」を持つ単発生産ワールドを配置した後、カード2枚と威信1を得る。",
        ),
        (
            Parts(
                "develop_discount", Gain(1), per=Count(Match("world", kind="alien"), every=2), price=Price(prestige=2)
            ),
            "You may spend 2 prestige to pay 1 less for a development for every 2 alien worlds in your tableau.",
            "威信2を支払ってもよい。そうした場合、自分の場の異星種族技術のワールド2枚につき、デベロップのコストが1下がる。",
        ),
        (
            Parts("military", Gain(2), Match(keyword="alien", max_cost=3)),
            "Military +2 when conquering worlds with the keyword Alien that cost 3 or less.",
            "コスト3以下のキーワード「エイリアン」を持つワールドを征服するとき、軍事力+2。",
        ),
    ],
)
def test_known_parts_in_a_new_mix_need_no_new_words(parts, english, japanese):
    assert [parts_text(parts, words_for(language)) for language in ("en", "ja")] == [english, japanese]


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        ("lifeforms-inc", "You may spend 1 genes good to pay 3 less for worlds during this phase."),
        ("rebel-freedom-fighters", "Military -2 if you have any Imperium card."),
        (
            "space-mercenaries",
            "You may give up as many as 2 cards from your hand, for military +1 each during this phase.",
        ),
        ("interstellar-casus-belli", "You may spend 1 prestige for 3 VP. Consume x2 applies."),
        (
            "imperium-seat",
            "Instead of placing a world, you may take over any Rebel military world of another player who has any "
            "Rebel military world. Only in a game with takeovers.",
        ),
        (
            "imperium-cloaking-technology",
            "You may discard this card from your tableau to conquer a non-military world from your hand. "
            "Its defense is its cost less 2.",
        ),
    ],
)
def test_an_expansion_power(card, expected):
    assert expected in [power_text(power, ENGLISH) for power in BY_ID[card].powers]


def test_a_card_has_notes_for_the_rules_that_no_power_states():
    assert card_notes(BY_ID["gem-world"], ENGLISH) == []
    assert "whichever kind you want" in card_notes(BY_ID["alien-oort-cloud-refinery"], ENGLISH)[0]
    xeno = next(card for card in DESIGNS if card.military and "xeno" in card.keywords)
    assert card_notes(xeno, ENGLISH) == ["This world must be conquered. No power lets you buy it."]


@pytest.mark.parametrize(
    ("goal", "english", "japanese"),
    [
        (
            "military-influence",
            "3 VP for the first to have 3 cards with the keyword Imperium in their tableau, "
            "or 4 military worlds in their tableau.",
            "最初に次の条件を満たしたプレイヤーに3勝利ポイント：場のキーワード「帝国」を持つカード3枚、または場の軍事ワールド4枚。",
        ),
        (
            "largest-industry",
            "5 VP for having the most novelty worlds and rare worlds together, at least 3. A tie leaves the goal "
            "where it is, and any other player who shares the lead at the end scores 3 VP.",
            "嗜好品のワールドと希少元素のワールドの合計が最多（3以上）のプレイヤーに5勝利ポイント。"
            "同数ではゴールは移動せず、ゲーム終了時に首位に並ぶ他のプレイヤーは3勝利ポイントを得る。",
        ),
    ],
)
def test_a_goal(goal, english, japanese):
    assert [goal_text(GOALS[goal], words_for(language)) for language in ("en", "ja")] == [english, japanese]
