import random

import pytest

from engine.game import flow
from engine.game.options import Options
from engine.refusal import Refusal
from engine.table import turns
from engine.table.foresight import check_playable, prospects
from engine.table.plans import PLANNED_PHASES, Obstacle, Plan, Wishes, due_plan
from tests.rules.position import BRINK, XENO, Player, Position
from tests.support.tables import NOW, new_table, random_move, waiting_seats

HAND = "gem-world space-marines drop-ships replicant-robots old-earth rebel-base"
ROBOTS = Plan("develop", card="replicant-robots", pay=["drop-ships", "old-earth", "rebel-base", "space-marines"])


def costs(prospect):
    return {option.id: option.pick.min if option.pick else 0 for option in prospect.options}


def test_a_prospect_counts_on_the_plans_before_it():
    game = Position("action", Player(hand=HAND))
    assert costs(prospects(game.state, 0, [])[1])["gem-world"] == 2
    assert costs(prospects(game.state, 0, [ROBOTS])[1]) == {"pass": 0, "gem-world": 0}


def test_a_prospect_counts_on_a_sealed_strengthened_action():
    game = Position("action", Player(hand=HAND, prestige=1), **BRINK).play("prestige-develop")
    assert costs(prospects(game.state, 0, [])[0])["replicant-robots"] == 1


@pytest.mark.parametrize(
    ("tableau", "action", "draws"),
    [
        ("", "explore-5", [True, True]),
        ("interstellar-bank", "develop", [True, True]),
        ("interstellar-bank", "settle", [True, False]),
        ("public-works", "develop", [False, True]),
        ("", "develop", [False, False]),
    ],
)
def test_a_prospect_says_when_a_new_card_is_sure_to_come_first(tableau, action, draws):
    game = Position("action", Player(tableau, hand=HAND)).play(action)
    marines = Plan("develop", card="space-marines", pay=["old-earth"], regardless=True)
    assert [prospect.draws_first for prospect in prospects(game.state, 0, [marines])] == draws


def test_a_plan_is_refused_only_if_nothing_that_the_player_could_do_makes_it_legal():
    free = Plan("settle", card="gem-world")
    check_playable(Position("action", Player(hand=HAND)).state, 0, free, [])
    for game in (
        Position("action", Player(hand="gem-world old-earth rebel-base")),
        Position("settle", Player(hand=HAND)),
    ):
        with pytest.raises(Refusal, match="`pay` of 2, not 0"):
            check_playable(game.state, 0, free, [])


def test_a_plan_may_count_on_an_explored_card_that_is_yet_to_be_kept():
    state = Position("action", Player(hand="gem-world")).state
    state.seats[0].explored += ("replicant-robots",)
    check_playable(state, 0, Plan("settle", card="gem-world"), [])


@pytest.mark.parametrize(
    ("plan", "obstacle"),
    [
        (Plan("settle", card="gem-world", pay=["old-earth", "new-sparta"]), Obstacle("missing_card", ["new-sparta"])),
        (Plan("settle", card="rebel-base"), Obstacle("not_placeable")),
        (Plan("settle", card="gem-world"), Obstacle("other_cost", cost=2)),
        (Plan("settle"), Obstacle("new_card", ["gem-world"])),
    ],
)
def test_a_skipped_plan_has_a_reason(plan, obstacle):
    game = Position("settle", Player(hand=HAND))
    wishes = Wishes(round=1, plans=[plan], known=HAND.split()[1:])
    assert due_plan(game.state, game.prompt(), wishes) == (plan, obstacle)


@pytest.mark.parametrize("options", [{}, BRINK | {"advanced": True}, XENO])
def test_in_whole_games_what_is_foreseen_is_accepted_and_then_offered(options):
    table, rng, foreseen, compared = new_table(2, Options(**options)), random.Random(0), None, 0
    state = table.state
    while not table.is_over:
        if waiting := waiting_seats(table):
            turns.play(table, waiting[0], random_move(flow.prompt_for(state, waiting[0]), rng), "player", NOW)
            continue
        foreseen = {prospect.step: prospect for prospect in prospects(state, 0, [])}
        for prospect in foreseen.values():
            way = prospect.options[-1]
            pay = way.pick.cards[: way.pick.min] if way.pick else ()
            check_playable(state, 0, Plan(*prospect.step, way.card, way.use, pay), [])
        turns.resolve(table, NOW)
        prompt, prospect = flow.prompt_for(state, 0), foreseen.get((state.phase, state.repeat))
        if prospect and prompt and prompt.kind in PLANNED_PHASES and sorted(state.seats[0].hand) == prospect.hand:
            assert (prompt.options, prospect.draws_first) == (prospect.options, False)
            compared += 1
    assert compared
