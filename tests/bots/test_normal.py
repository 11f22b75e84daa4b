"""Positions that show `normal`'s judgment."""

from random import Random

import pytest

from bots.levels import BOTS
from engine.game.deck import SeededDeck
from engine.game.options import Options
from engine.game.secrecy import observe
from engine.game.state import State
from tests.bots.helpers import money

ELEVEN_CARDS = (
    "old-earth export-duties investment-credits public-works interstellar-bank genetics-lab mining-robots "
    "destroyed-world asteroid-belt radioactive-world pre-sentient-race"
)


def move(
    phase,
    tableau,
    hand="",
    *,
    goods="",
    explored="",
    action="",
    chips=0,
    rival_chips=0,
    pool=24,
    round=5,
    advanced=False,
):
    """Return what `normal` does in seat 0, against a rival who has only a start world."""
    state = State(Options(advanced=advanced), 2, SeededDeck(bytes(32)))
    state.phase, state.phases, state.round, state.pool = phase, (phase,), round, pool
    seat, rival = state.seats
    seat.set_tableau(tuple(tableau.split()))
    seat.hand, seat.explored, seat.goods = hand.split(), explored.split(), dict.fromkeys(goods.split(), "drop-ships")
    seat.actions, seat.chips, seat.waiting = tuple(action.split()), chips, True
    rival.set_tableau(("epsilon-eridani",))
    rival.hand, rival.chips = ["space-marines"] * 3, rival_chips
    observation = observe(state, 0)
    chosen = BOTS["normal"](observation, Random(0))
    observation.you.prompt.check(chosen.option, chosen.pick)
    return chosen


def test_it_explores_with_nothing_to_place_or_sell():
    assert move("action", "new-sparta").option.startswith("explore")


def test_it_trades_a_dear_good_when_short_of_cards():
    assert move("action", "new-sparta alien-robot-sentry", goods="alien-robot-sentry").option == "trade"


def test_it_runs_an_economy_by_producing_and_doubling():
    worlds = "gem-world spice-world comet-zone mining-world"
    tableau = f"old-earth tourist-world {worlds}"
    assert move("action", tableau, money(3)).option == "produce"
    assert move("action", tableau, money(6), goods=worlds).option == "consume-x2"
    assert move("action", tableau, money(6), goods=worlds, advanced=True).option == "consume-x2+produce"


@pytest.mark.parametrize(
    ("tableau", "kept"),
    [("new-sparta drop-ships rebel-miners avian-uplift-race", "rebel-outpost"), ("old-earth", "gem-world")],
)
def test_it_keeps_the_card_that_suits_its_tableau(tableau, kept):
    assert move("explore", tableau, money(2), explored="rebel-outpost gem-world").pick == (kept,)


def test_it_takes_the_end_bonus_that_its_tableau_scores():
    tableau, hand = "alpha-centauri comet-zone mining-world mining-robots", f"mining-league trade-league {money(6)}"
    assert move("develop", tableau, hand).option == "mining-league"


def test_it_does_not_pay_with_the_world_that_its_new_military_can_conquer():
    chosen = move("develop", "new-sparta", "space-marines alien-robot-scout-ship pilgrimage-world rebel-homeworld")
    assert chosen.option == "space-marines"
    assert "alien-robot-scout-ship" not in chosen.pick


def test_it_saves_a_one_time_power_that_it_does_not_need():
    assert move("settle", "new-sparta new-military-tactics", "avian-uplift-race").option == "avian-uplift-race"


def test_it_builds_for_income_early_and_for_points_in_the_last_round():
    hand = f"lost-species-ark-world terraformed-world {money(4)}"
    assert move("settle", "old-earth", hand).option == "lost-species-ark-world"
    assert move("settle", "old-earth", hand, pool=0).option == "terraformed-world"


def test_it_ends_the_game_when_ahead_and_not_when_behind():
    assert move("settle", ELEVEN_CARDS, "refugee-world", chips=10).option == "refugee-world"
    assert move("settle", ELEVEN_CARDS, "refugee-world", rival_chips=20).option == "pass"


def test_it_does_not_stall_a_long_game_that_it_is_losing():
    assert move("settle", ELEVEN_CARDS, "refugee-world", rival_chips=20, round=25).option == "refugee-world"


def test_it_sells_the_dearest_good_and_consumes_the_cheapest():
    goods = "gem-world deserted-alien-outpost"
    tableau = f"epsilon-eridani {goods}"
    assert move("consume", tableau, goods=goods, action="trade").option == "trade:deserted-alien-outpost"
    assert move("consume", tableau, goods=goods).pick == ("gem-world",)


def test_it_gives_scarce_goods_to_the_power_that_pays_most():
    goods = "gem-world spice-world"
    assert move("consume", f"old-earth tourist-world {goods}", goods=goods).option == "tourist-world/goods"


def test_it_turns_its_hand_into_points_in_the_last_round():
    hand = "gem-world comet-zone"
    assert move("consume", "old-earth deficit-spending", hand).pick == ()
    assert len(move("consume", "old-earth deficit-spending", hand, pool=0).pick) == 2


def test_it_fills_the_dearest_windfall_world():
    chosen = move("produce", "alpha-centauri deserted-alien-outpost", action="produce")
    assert chosen.option == "windfall:deserted-alien-outpost"
