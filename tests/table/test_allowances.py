"""Nothing that can be repeated at will makes a log grow without bound."""

from datetime import timedelta

import pytest

from engine.game import flow
from engine.game.options import Options
from engine.game.prompts import Move
from engine.proof.verify import verify
from engine.table import allowances, clocks, forks, lobby, resigning, turns
from engine.table.table import Occupant
from tests.support.dragging import any_answer, churn, replace_while_allowed
from tests.support.tables import NOW, new_table, replay_of, waiting_seats
from tests.table.helpers import refusal_of


@pytest.fixture
def table():
    return lobby.create("game", "host", lobby.Setup([Occupant("host"), *[Occupant()] * 2], Options(), bytes(32)), NOW)


def fork_of(parent):
    seats = [Occupant(f"player-{seat}") for seat in range(len(parent.occupants))]
    setup = forks.fork_setup(parent.unsaved, parent.seq, lobby.Setup(seats, Options(), bytes(32)), reshuffle=False)
    table = lobby.create("fork", "player-0", setup, NOW)
    forks.begin(table, parent.unsaved, NOW)
    return table


def use_up_replacements(table):
    while min(table.used.replacements[:2]) < allowances.REPLACEMENTS_PER_SEAT:
        for seat in waiting_seats(table):
            turns.play(table, seat, any_answer(flow.prompt_for(table.state, seat)), "player", NOW)
            replace_while_allowed(table, seat)
        turns.resolve(table, NOW)


def test_a_stranger_who_keeps_leaving_shuts_out_nobody_else(table):
    churn(table, 10)
    code, detail = refusal_of(lobby.join, table, "stranger-0", NOW)
    assert (code, "10 times" in detail) == ("too_many_seat_changes", True)
    lobby.join(table, "friend", NOW)
    lobby.leave(table, "friend", NOW)
    assert table.seq == 23


def test_a_crowd_of_strangers_makes_seats_final_but_the_table_still_fills(table):
    churn(table, 1000)
    lobby.join(table, "friend", NOW)
    code, detail = refusal_of(lobby.leave, table, "friend", NOW)
    assert (code, "seats are final" in detail) == ("too_many_seat_changes", True)
    lobby.join(table, "other", NOW)
    assert (table.status, table.seq) == ("playing", 2004)


def test_a_longer_log_of_an_earlier_version_still_plays_and_verifies(table):
    for _ in range(1100):
        for type in ("joined", "left"):
            table.record(type, "player", NOW, seat=1, player_id="stranger")
    for player in ("friend", "other"):
        lobby.join(table, player, NOW)
    resigning.give_up(table, [0, 1, 2], "timeout", NOW)
    assert verify(replay_of(table)).table.status == "finished"


def test_each_seat_replaces_100_moves_in_a_game_and_a_fork_starts_afresh():
    table = new_table()
    use_up_replacements(table)
    while (prompt := flow.prompt_for(table.state, 0)) is None or prompt.kind != "action":
        for seat in waiting_seats(table):
            turns.play(table, seat, any_answer(flow.prompt_for(table.state, seat)), "player", NOW)
        turns.resolve(table, NOW)
    turns.play(table, 0, Move(prompt.id, "settle"), "player", NOW)
    change = 0, Move(prompt.id, "develop"), "player", NOW, table.seq
    code, detail = refusal_of(turns.play, table, *change)
    assert (code, "100 moves in a game" in detail) == ("too_many_replacements", True)
    turns.play(fork := fork_of(table), *change)
    assert fork.used.replacements[:2] == (1, 0)


def test_forks_cannot_pile_up_replaced_moves(monkeypatch):
    monkeypatch.setattr(forks, "INHERITED_REPLACEMENTS", 200)
    use_up_replacements(table := new_table())
    use_up_replacements(table := fork_of(table))
    code, detail = refusal_of(fork_of, table)
    assert (code, "200 replaced moves" in detail) == ("invalid_position", True)


def test_forks_of_forks_end_at_50():
    table = new_table()
    for _ in range(50):
        table = fork_of(table)
    code, detail = refusal_of(fork_of, table)
    assert (code, "50 times over" in detail) == ("invalid_position", True)


def test_a_deadline_is_extended_500_times_and_then_passes():
    table = new_table(seconds_per_move=5)

    def stand_in(seat):
        return any_answer(flow.prompt_for(table.state, seat))

    for outage in range(1, 502):
        due = clocks.next_alarm(table)
        clocks.enforce(table, due, due, lambda since, outage=outage: timedelta(seconds=outage), stand_in)
    assert [entry["type"] for entry in table.unsaved[2:]] == ["clock_extended"] * 1000 + ["move"] * 2
