"""What a bot written against the first release relies on."""

from engine.game import flow
from engine.game.options import MAX_SEATS, Options
from engine.game.prompts import Move
from engine.game.secrecy import observe
from engine.table.table import LOG_FORMAT
from tests.rules.position import Player, Position


def test_the_constants_are_still_those_of_the_base_game():
    assert list(flow.PHASES) == ["setup", "action", "explore", "develop", "settle", "consume", "produce", "hand-limit"]
    assert MAX_SEATS == Options().seats[-1] == 4
    assert LOG_FORMAT >= 1
    game = Position("develop", Player(hand="export-duties", chose="develop"))
    assert [option.id for option in flow.PHASES["develop"].options(game.state, game.me)] == ["pass", "export-duties"]


def test_a_bot_may_take_cards_out_of_its_own_observation():
    game = Position("consume", Player("tourist-world", goods="comet-zone spice-world gem-world"))
    prompt = observe(game.state, 0).you.prompt
    (option,) = prompt.options
    move = Move(prompt.id, option.id, [option.pick.cards.pop() for _ in range(option.pick.min)])
    flow.answer(game.state, game.prompt(), move.option, move.pick)
    assert (game.me.chips, len(game.me.goods)) == (3, 1)


def test_an_empire_still_lists_its_powers_by_use():
    empire = Position("action", Player("alpha-centauri colony-ship spice-world old-earth")).me.empire
    assert (len(empire.specialized), len(empire.discounts)) == (1, 1)
    assert [card for card, _ in empire.settle] == ["colony-ship"]
    assert sorted(card for card, _ in empire.trade) == ["old-earth", "spice-world"]
    assert [card for card, _ in empire.consume] == ["old-earth"]


def test_a_base_game_never_narrows_a_prompt():
    rare = "destroyed-world asteroid-belt radioactive-world blaster-gem-mines rebel-fuel-cache runaway-robots"
    genes = "empath-world pre-sentient-race avian-uplift-race aquatic-uplift-race reptilian-uplift-race"
    me = Player(f"{rare} {genes} galactic-engineers genetics-lab mining-robots", chose="produce")
    prompt = Position("produce", me).prompt()
    assert (prompt.kind, len(prompt.options)) == ("produce", 310)
