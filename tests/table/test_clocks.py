import random
from datetime import timedelta

import pytest

from engine.game import dealing, flow
from engine.game.options import Options
from engine.game.prompts import Move
from engine.table import clocks, lobby, resigning, turns
from engine.table.table import Occupant, Table
from tests.support.finding import MANY_WAYS
from tests.support.tables import NOW, as_stored, new_table, snapshot, steps, waiting_seats
from tests.table.helpers import DAY, HOUR, any_move, enforce


def play_until_only(table, absent):
    """Move for everyone else, until the game waits for this seat alone."""
    while others := [seat for seat in waiting_seats(table) if seat != absent]:
        turns.play(table, others[0], any_move(table, others[0]), "player", NOW)
        turns.resolve(table, NOW)


def miss(table, seat, times):
    for _ in range(times):
        play_until_only(table, seat)
        enforce(table, clocks.deadline(table, seat))


def clocked(seats=2):
    return new_table(seats, seconds_per_move=3600)


def test_a_move_is_made_for_a_seat_at_its_deadline_and_not_before():
    table = clocked()
    play_until_only(table, 0)
    assert (clocks.deadline(table, 0), clocks.deadline(table, 1)) == (NOW + HOUR, None)
    enforce(table, NOW + HOUR - timedelta(milliseconds=1))
    assert table.state.phase == "setup"
    enforce(table, NOW + HOUR)
    assert [(entry["type"], entry["by"]) for entry in table.unsaved[-2:]] == [
        ("move", "timeout"),
        ("resolved", "rules"),
    ]
    assert clocks.next_alarm(table) == NOW + 2 * HOUR


def test_three_missed_in_a_row_forfeit_and_a_move_starts_the_count_again():
    table = clocked()
    miss(table, 0, 2)
    play_until_only(table, 0)
    turns.play(table, 0, any_move(table, 0), "player", NOW)
    turns.resolve(table, NOW)
    miss(table, 0, 2)
    assert table.status == "playing"
    miss(table, 0, 1)
    assert (table.state.result.reason, table.state.result.winners) == ("forfeited", (1,))
    assert snapshot(Table.from_log(as_stored(table.unsaved))) == snapshot(table)


def test_after_a_forfeit_in_a_larger_game_a_bot_plays_with_no_clock():
    table = clocked(3)
    miss(table, 1, 3)
    assert (table.status, table.occupants[1]) == ("playing", Occupant("player-1", "normal", left="forfeited"))
    play_until_only(table, 1)
    assert (table.awaited_bots(), clocks.next_alarm(table)) == ([(1, "normal")], None)


def test_downtime_is_added_to_the_deadline_once():
    table = clocked()
    enforce(table, NOW + 3 * HOUR, down=2.5 * HOUR)
    assert [entry["type"] for entry in table.unsaved[2:]] == ["clock_extended"] * 2
    assert clocks.deadline(table, 0) == NOW + 3.5 * HOUR
    enforce(table, NOW + 3.5 * HOUR, down=2.5 * HOUR)
    assert table.timeouts == {0: 1, 1: 1}


def test_nothing_is_enforced_while_the_service_is_still_down():
    table = clocked()
    enforce(table, NOW + DAY, up_until=NOW + HOUR / 2)
    assert table.seq == 2


@pytest.mark.parametrize(("second", "days", "reason"), [(Occupant(), 14, "unfilled"), (Occupant("bob"), 90, "idle")])
def test_a_game_that_is_left_alone_is_cancelled(second, days, reason):
    table = lobby.create("game", "ada", lobby.Setup([Occupant("ada"), second], Options(), bytes(32)), NOW)
    end = NOW + days * DAY
    assert clocks.next_alarm(table) == end
    assert clocks.expire(table, end, end, lambda since: HOUR) == end + HOUR
    assert not table.is_over
    clocks.expire(table, end, end, lambda since: timedelta())
    assert (table.status, table.cancelled_because, waiting_seats(table), clocks.next_alarm(table)) == (
        "cancelled",
        reason,
        [],
        None,
    )


def test_a_leaver_ranks_last_whatever_the_score():
    def ended_now(table):
        probe = table.copy()
        flow.end(probe.state, "pool")
        return probe.state.result

    tables = (table for seed in range(20) for table in steps(new_table(seed=seed), random.Random(seed)))
    running = (table for table in tables if table.state.round == 12 and not table.is_over)
    table = next(table for table in running if len(set(ended_now(table).scores)) == 2)
    (leader,) = ended_now(table).winners
    resigning.resign(table, leader, NOW)
    result = table.state.result
    assert (result.reason, result.winners, result.ranks[leader]) == ("resigned", (1 - leader,), 2)
    assert result.scores[leader] > result.scores[1 - leader]


def test_a_game_ends_when_its_people_have_all_left():
    seats = [Occupant("ada"), Occupant(bot="easy"), Occupant("bob")]
    table = lobby.create("game", "ada", lobby.Setup(seats, Options(), bytes(32)), NOW)
    resigning.resign(table, 0, NOW)
    assert table.status == "playing"
    resigning.resign(table, 2, NOW)
    assert (table.state.result.reason, table.state.result.ranks) == ("abandoned", (2, 1, 2))


def in_phase(phase, tableau, more_cards=0):
    """Return a table in this phase that waits for seat 0 alone, which has this tableau."""
    table = new_table(2, Options(expansion="brink-of-war"), seconds_per_move=3600)
    state, seat = table.state, table.state.seats[0]
    seat.set_tableau(tuple(tableau.split()))
    dealing.draw(state, seat, more_cards)
    flow.begin(state, phase)
    table.record("resolved", "rules", NOW)
    turns.play(table, 1, Move(flow.prompt_for(state, 1).id, "pass"), "player", NOW)
    return table


def test_a_follow_up_prompt_has_a_deadline_of_its_own():
    table = in_phase("develop", "information-hub")
    assert flow.prompt_for(table.state, 0).kind == "discard"
    enforce(table, NOW + HOUR)
    assert (flow.prompt_for(table.state, 0).kind, clocks.deadline(table, 0)) == ("develop", NOW + 2 * HOUR)


def test_a_deadline_covers_a_narrow_prompt_and_the_one_under_it():
    table = in_phase("settle", MANY_WAYS, more_cards=10)
    before = len(table.unsaved)
    clocks.enforce(table, NOW + HOUR, NOW + HOUR, lambda since: timedelta(), lambda seat: any_move(table, seat))
    assert [entry["move"]["prompt"].split("-")[1] for entry in table.unsaved[before:]] == ["narrow", "settle"]
    assert (waiting_seats(table), table.timeouts) == ([], {0: 1})
