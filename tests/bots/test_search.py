"""`hard` with its whole search."""

from itertools import islice
from random import Random

import pytest

from bots.hard import search
from bots.levels import BOTS
from engine.game.options import Options
from engine.game.prompts import Move
from engine.game.secrecy import observe
from tests.properties.hiding import scrambled
from tests.rules.position import NewGame, Player, Position
from tests.support.tables import new_table, steps, waiting_seats

hard = BOTS["hard"]


def test_its_choice_of_action_is_mixed():
    def is_mixed(seed):
        opening, rng = observe(NewGame(seed=seed).advance().state, 0), Random(seed)
        return len({hard(opening, rng).option for _ in range(5)}) > 1

    assert len(list(islice(filter(is_mixed, range(50)), 2))) == 2


def test_it_finds_a_win_that_its_network_rates_second(monkeypatch):
    ahead = Player("new-sparta", hand="rebel-miners", chips=12, chose="settle")
    game = Position("settle", ahead, Player("old-earth", chips=12, chose="settle"), pool=0, round=12)
    passing, settling = (Move(game.prompt().id, option) for option in ("pass", "rebel-miners"))
    monkeypatch.setattr(search, "likeliest_moves", lambda *_: [(passing, 0.98), (settling, 0.02)])
    assert hard(observe(game.state, 0), Random(1)) == settling


@pytest.mark.parametrize(("seats", "advanced"), [(2, True), (6, False)])
def test_a_search_between_equal_moves_keeps_near_its_count_of_positions(monkeypatch, seats, advanced):
    trials, try_out = [], search.try_out
    monkeypatch.setattr(search, "try_out", lambda *arguments: trials.append(try_out(*arguments)) or trials[-1])
    monkeypatch.setattr(search, "CLEAR", 1000)
    tables = steps(new_table(seats, Options(advanced, expansion="brink-of-war")), Random(1))
    table = next(table for table in tables if table.state.round == 5 and table.state.phase == "action")
    hard(observe(table.state, 0), Random(1))
    assert search.POSITIONS / 4 < sum(trial.positions for trial in trials) < search.POSITIONS


@pytest.mark.parametrize("phase", search.EFFORTS)
def test_it_learns_nothing_from_a_rivals_sealed_move_or_the_hidden_cards(phase):
    rng, tried = Random(1), 0
    for table in steps(new_table(2, Options()), rng):
        if table.state.phase == phase and len(waiting_seats(table)) == 1 and tried < 4:
            (seat,) = waiting_seats(table)
            twin = scrambled(table, seat, rng)
            assert hard(observe(twin.state, seat), Random(2)) == hard(observe(table.state, seat), Random(2))
            tried += 1
    assert tried == 4
