# ruff: noqa: RUF001
import pytest

from engine.game import flow, narrowing
from engine.game.modules.search import CATEGORIES
from engine.game.phases.step import FOLLOW_UPS, Decision
from engine.game.prompts import Prompt
from engine.text.prompts import option_text, prompt_text
from engine.text.words import ENGLISH
from service.languages import LANGUAGES, words_for
from tests.rules.position import BRINK, OORT, WAR, Player, Position
from tests.text.games import check_text, played


def prompts():
    return [(prompt, game.table.state.cards) for game in played() for prompt in game.prompts]


def check_prompt(prompt, cards, language):
    words = words_for(language)
    options = [option_text(prompt.kind, option, cards, words) for option in prompt.options]
    assert len(set(options)) == len(options), options
    return {prompt_text(prompt, words), *options}


def read(game, seat=0, words=ENGLISH):
    prompt = game.prompt(seat)
    return [
        prompt_text(prompt, words),
        *(option_text(prompt.kind, one, game.state.cards, words) for one in prompt.options),
    ]


def test_the_games_put_every_kind_of_prompt():
    decisions = [*flow.STEPS.values(), *FOLLOW_UPS.values()]
    kinds = {decision.name for decision in decisions if type(decision).options is not Decision.options}
    assert {prompt.kind for prompt, _ in prompts()} == {*kinds, "mix", narrowing.NARROW}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_prompt_has_words_and_its_options_never_read_the_same(language):
    for text in {text for prompt, cards in prompts() for text in check_prompt(prompt, cards, language)}:
        check_text(text, language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_prompt_that_can_be_wide_has_headings_that_never_read_the_same(language):
    texts = set()
    for prompt, cards in prompts():
        if prompt.kind in ("settle", "further", "consume", "produce"):
            first = narrowing.headings((), prompt.options)
            for headings in filter(None, [first, *(narrowing.headings(one.heading, one.within) for one in first)]):
                texts |= check_prompt(Prompt(0, 1, narrowing.NARROW, 1, headings), cards, language)
    for text in texts:
        check_text(text, language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_action_and_search_category_has_its_own_name(language):
    words = words_for(language)
    assert len({words.categories[category] for category in CATEGORIES}) == len(CATEGORIES)
    actions = Position("action", **BRINK).state.rules.actions
    assert len({words.actions[action] for action in actions}) == len(actions)


def test_a_takeover_shows_its_world_and_both_strengths_at_every_step():
    attacker = Player("imperium-seat drop-ships new-military-tactics")
    owner = Player("rebel-miners space-mercenaries pan-galactic-security-council", spare=3, prestige=1)
    game = Position("settle", attacker, owner, **WAR).next_step()
    assert read(game) == [
        "You placed no world. Choose whether to attack another player's",
        "Attack no world",
        "Attack Rebel Miners of seat 2, with up to 7 against defense 3",
    ]
    assert read(game.play("rebel-miners")) == [
        "Choose how to attack Rebel Miners of seat 2. Your attack must reach its defense of 3",
        "Imperium Seat: Take over Rebel Miners, with attack 4 against defense 3",
        "Imperium Seat: Take over Rebel Miners, with attack 7 against defense 3, "
        "discarding New Military Tactics for military +3",
    ]
    assert read(game.play("imperium-seat").next_step(), seat=1) == [
        "Choose whether to stop a takeover with Pan-Galactic Security Council",
        "Stop no takeover",
        "Pan-Galactic Security Council: Stop seat 1 from taking Rebel Miners of seat 2 (takeover 1: 4 against 3), "
        "spending 1 prestige",
    ]
    assert read(game.next_step(), seat=1) == [
        "Seat 1 attacks Rebel Miners with 4 against your defense of 3. "
        "To keep the world, your defense must exceed the attack",
        "Do not defend, and lose Rebel Miners",
        "Keep Rebel Miners, with defense 5 against attack 4, giving up 2 cards for military +2",
    ]
    assert read(game, 1, words_for("ja"))[1:] == [
        "防衛せず、Rebel Minersを失う",
        "カード2枚を捨てて軍事力+2を得て、Rebel Minersを守る（攻撃力4、防御力5）",
    ]


def test_a_strengthened_action_says_what_it_adds_and_to_which_phase():
    game = Position("action", Player(prestige=1), advanced=True, **BRINK)
    adds = "Once a game, spend 1 prestige for this on top of the usual bonus. Pay 3 less for a world. Military +2."
    assert [text for text in read(game) if text.count("Settle") == 2] == [
        "Settle and Settle",
        f"Strengthened Settle and Settle: {adds} This is for the first such phase.",
        f"Settle and Strengthened Settle: {adds} This is for the second such phase.",
    ]


@pytest.mark.parametrize(
    ("phase", "card", "goods", "expected"),
    [
        ("develop", "drop-ships", "comet-zone", "Spend 1 rare good to pay 2 less"),
        ("settle", "gem-world", "plague-world", "Spend 1 genes good to pay 3 less"),
        ("settle", "gem-world", OORT, "Spend 1 good"),
    ],
)
def test_a_good_is_spent_for_the_power_of_this_phase(phase, card, goods, expected):
    game = Position(phase, Player("golden-age-of-terraforming", hand=card, goods=goods, spare=3), **BRINK)
    assert read(game.play(f"{card}+golden-age-of-terraforming").next_step()) == [
        "You used Golden Age of Terraforming. Choose the good that pays for it",
        f"Golden Age of Terraforming: {expected}",
    ]


def test_each_kind_that_can_be_named_is_an_option_of_its_own():
    game = Position("consume", Player("black-market-trading-world", goods=OORT), **BRINK)
    assert read(game)[2] == (
        "Black Market Trading World: Sell the good on Alien Oort Cloud Refinery for 3 cards, "
        "with Alien Oort Cloud Refinery as rare"
    )
