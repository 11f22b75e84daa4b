import json
from collections import Counter
from random import Random

import pytest

from bots import analysis
from bots.analysis import analyse
from bots.sampling import sampled
from engine.game.options import Options
from engine.game.prompts import Move
from engine.game.secrecy import observe
from engine.table import turns
from engine.table.resigning import resign
from engine.table.table import Table
from tests.properties.hiding import scrambled
from tests.rules.position import Game, Player, Position
from tests.support.tables import NOW, as_stored, finished_table, new_table, random_move, steps, waiting_seats

pytestmark = pytest.mark.usefixtures("short_search")


@pytest.fixture(scope="module")
def log():
    return as_stored(finished_table(2, Options(advanced=True, new_worlds=True)).unsaved)


@pytest.fixture(scope="module")
def report(log, short_search):
    return analyse(log, effort=1)


def as_entry(seat, move):
    return {"seq": 0, "seat": seat, "move": turns.move_json(move)}


def test_the_report_is_json_and_the_same_each_time(log, report):
    assert json.loads(json.dumps(analyse(log, effort=1), allow_nan=False)) == report


def test_the_chances_add_up_and_end_with_the_result(log, report):
    state = Table.from_log(log).state
    assert {point["round"] for point in report["chances"]} == set(range(state.round + 1))
    for point in report["chances"]:
        assert sum(point["chances"]) == pytest.approx(1, abs=1e-3)
    assert tuple(seat for seat, chance in enumerate(report["chances"][-1]["chances"]) if chance) == state.result.winners


def test_each_decision_that_stood_is_judged_once(log, report):
    moves = [entry for entry in log if entry["type"] == "move" and entry["by"] != "rules"]
    standing = {(entry["seat"], entry["move"]["prompt"]): entry for entry in moves}.values()
    assert len(standing) < len(moves)
    assert [(decision["seq"], decision["seat"], decision["move"]) for decision in report["decisions"]] == sorted(
        (entry["seq"], entry["seat"], entry["move"]) for entry in standing
    )


def test_the_preferred_move_is_legal_and_costs_nothing(log, report):
    table, decisions = Table(log[0]), {decision["seq"]: decision for decision in report["decisions"]}
    for entry in log[1:]:
        if decision := decisions.get(entry["seq"]):
            prompt, preferred = observe(table.state, decision["seat"]).you.prompt, decision["preferred"]
            assert (prompt.id, prompt.kind) == (preferred["prompt"], decision["kind"])
            prompt.check(preferred["option"], preferred["pick"])
            assert 0 <= decision["cost"] <= (preferred != decision["move"])
        table.apply(entry)
    assert any(decision["cost"] for decision in decisions.values())


def test_a_game_resigned_at_once_has_a_winner_and_no_decisions():
    table = new_table()
    resign(table, 0, NOW)
    report = analyse(as_stored(table.unsaved))
    assert report["decisions"] == []
    assert report["chances"][-1]["chances"] == [0, 1]


def test_a_seat_that_has_resigned_has_no_chance_and_its_stand_in_is_not_judged():
    table, rng = new_table(3), Random(1)
    resign(table, 0, NOW)
    while table.state.round < 3:
        seat = waiting_seats(table)[0]
        turns.play(table, seat, random_move(observe(table.state, seat).you.prompt, rng), "bot", NOW)
        turns.resolve(table, NOW)
    report = analyse(as_stored(table.unsaved), effort=1)
    assert {point["chances"][0] for point in report["chances"] if point["round"]} == {0}
    assert {decision["seat"] for decision in report["decisions"]} == {1, 2}


def test_passing_up_the_win_costs_the_game():
    ahead = Player("new-sparta", hand="rebel-miners", chips=12, chose="settle")
    game = Position("settle", ahead, Player("old-earth", chips=12, chose="settle"), pool=0, round=12)
    decision = analysis.judge_decision(game.state, as_entry(0, Move(game.prompt().id, "pass")), deals=4)
    assert (decision["preferred"]["option"], decision["cost"]) == ("rebel-miners", 1)


def test_a_decision_is_judged_on_what_its_seat_could_see():
    rng, costs = Random(1), []
    for step, table in enumerate(steps(new_table(2, Options(new_worlds=True)), rng)):
        for seat in waiting_seats(table)[:1] if step % 5 == 0 else ():
            entry = as_entry(seat, random_move(observe(table.state, seat).you.prompt, rng))
            decision = analysis.judge_decision(table.state, entry, deals=2)
            assert analysis.judge_decision(scrambled(table, seat, rng).state, entry, deals=2) == decision
            costs.append(decision["cost"])
    assert any(costs)


def test_a_sampled_game_has_every_card_and_looks_the_same_to_its_seat():
    rng, changed = Random(1), 0
    for table in steps(new_table(3, Options(new_worlds=True)), rng):
        for seat in waiting_seats(table)[:1]:
            twin = Game(sampled(observe(table.state, seat), rng)).state
            seen, real = observe(twin, seat), observe(table.state, seat)
            for public in (*seen.seats, *real.seats):
                public.waiting, public.sealed = public.waiting or public.sealed, False  # choices are taken back
            assert seen == real
            assert not Counter(real.you.known_discards) - Counter(twin.deck.discards)
            changed += twin.deck.cards != table.state.deck.cards
    assert changed


def test_a_round_has_chances_although_a_seat_chooses_late():
    game = Position("action", Player("psi-crystal-world"), Player("old-earth"), expansion="brink-of-war")
    assert game.asked(0) is None
    assert sum(analysis.chances_in(game.state)) == pytest.approx(1)
