"""Holidays, pauses and gifts of time, and what they do to deadlines."""

import random
from contextlib import suppress
from datetime import timedelta

import orjson
import pytest

from engine.game.options import Options
from engine.proof.reading import InvalidReplay, parse_replay
from engine.proof.transcribing import transcribe
from engine.proof.verify import verify
from engine.refusal import Refusal
from engine.table import absences, clocks, gifts, lobby, pausing, resigning, turns
from engine.table.table import Occupant, Table
from engine.table.times import stamp
from engine.table.timing import Gift
from engine.table.view import view
from engine.text.words import ENGLISH
from tests.replays.mutating import mutated
from tests.support.tables import NOW, as_stored, forked_table, new_table, replay_of, snapshot, waiting_seats
from tests.table.helpers import DAY, HOUR, any_move, enforce, refusal_of

SECOND = timedelta(seconds=1)


def daily(seats=2):
    return new_table(seats, seconds_per_move=86400)


def deadlines(table):
    return [clocks.deadline(table, seat) for seat in range(len(table.occupants))]


def away(table, seat, until, now):
    absences.note(table, seat, until and stamp(until), now)


def pause(table, now):
    for seat, who in enumerate(table.occupants):
        if who.person:
            pausing.ask(table, seat, now)


def next_step(table, now):
    for seat in waiting_seats(table):
        turns.play(table, seat, any_move(table, seat), "bot" if table.occupants[seat].bot else "player", now)
    turns.resolve(table, now)


def test_a_clock_keeps_its_time_over_a_holiday_and_the_others_run_on():
    table = daily()
    away(table, 0, NOW + 9 * DAY, NOW + 6 * HOUR)
    assert deadlines(table) == [NOW + 9 * DAY + 18 * HOUR, NOW + DAY]
    enforce(table, NOW + 9 * DAY)
    assert table.timeouts == {1: 1}
    enforce(table, NOW + 9 * DAY + 18 * HOUR)
    assert table.timeouts == {0: 1, 1: 1}


def test_a_prompt_in_a_holiday_has_all_its_time_from_the_end_and_a_later_one_from_its_start():
    table = daily()
    away(table, 0, NOW + 9 * DAY, NOW)
    next_step(table, NOW + HOUR)
    assert deadlines(table) == [NOW + 10 * DAY, NOW + DAY + HOUR]
    shown = [view(table, None, {}, ENGLISH, now=NOW + days * DAY)["seats"][0] for days in (8, 9)]
    assert [seat["away_until"] for seat in shown] == [stamp(NOW + 9 * DAY), None]
    assert shown[0]["deadline"] == shown[1]["deadline"]
    next_step(table, NOW + 9.5 * DAY)
    assert set(deadlines(table)) - {None} == {NOW + 10.5 * DAY}


def test_coming_back_early_starts_the_clock_and_a_second_holiday_gains_no_time():
    table = daily()
    away(table, 0, NOW + 9 * DAY, NOW + 6 * HOUR)
    away(table, 0, None, NOW + 2 * DAY)
    assert deadlines(table)[0] == NOW + 2 * DAY + 18 * HOUR
    away(table, 0, NOW + 4 * DAY, NOW + 2 * DAY + 8 * HOUR)
    assert deadlines(table)[0] == NOW + 4 * DAY + 10 * HOUR


def test_a_clock_of_under_a_day_runs_through_a_holiday():
    table = new_table(seconds_per_move=86399)
    before = deadlines(table)
    away(table, 0, NOW + 9 * DAY, NOW)
    assert deadlines(table) == before
    next_step(table, NOW)
    assert (deadlines(table), absences.away_until(table, 0, NOW)) == (before, stamp(NOW + 9 * DAY))


def test_a_game_with_no_clock_is_not_idle_during_a_holiday():
    table = new_table()
    away(table, 0, NOW + 100 * DAY, NOW)
    assert clocks.expires_at(table) == NOW + 190 * DAY


def test_an_invitation_outlasts_its_guest_s_holiday():
    seats = [Occupant("ada"), Occupant(invited="bob"), Occupant()]
    table = lobby.create("game", "ada", lobby.Setup(seats, Options(), bytes(32), seconds_per_move=86400), NOW)
    away(table, 1, NOW + 20 * DAY, NOW)
    assert clocks.expires_at(table) == clocks.fill_by(table) == NOW + 23 * DAY
    away(table, 1, None, NOW + 16 * DAY)
    lobby.join(table, "bob", NOW + 16 * DAY)
    assert clocks.expires_at(table) == NOW + 19 * DAY


def test_a_holiday_leaves_a_seat_with_its_player():
    seats = [Occupant("ada"), Occupant()]
    table = lobby.create("game", "ada", lobby.Setup(seats, Options(), bytes(32), seconds_per_move=86400), NOW)
    away(table, 0, NOW + 9 * DAY, NOW)
    lobby.leave(table, "ada", NOW)
    for player in ("bob", "eve"):
        lobby.join(table, player, NOW)
    assert deadlines(table) == [NOW + DAY] * 2


def test_a_pause_needs_everyone_and_ends_with_the_time_that_was_left():
    table = daily(3)
    for seat in (0, 1, 0):
        pausing.ask(table, seat, NOW + HOUR)
    assert (table.seq, deadlines(table)) == (4, [NOW + DAY] * 3)
    pausing.ask(table, 2, NOW + 4 * HOUR)
    enforce(table, NOW + 30 * DAY)
    assert (deadlines(table), table.timeouts) == ([None] * 3, {})
    pausing.withdraw(table, 1, NOW + 30 * DAY)
    assert deadlines(table) == [NOW + 30 * DAY + 20 * HOUR] * 3
    pausing.ask(table, 1, NOW + 30 * DAY)
    assert not table.standstill.paused


def test_a_prompt_and_a_holiday_that_come_in_a_pause_count_from_its_end():
    table = daily()
    pause(table, NOW + 20 * HOUR)
    next_step(table, NOW + 2 * DAY)
    away(table, 0, NOW + 9 * DAY, NOW + 3 * DAY)
    assert deadlines(table) == [None, None]
    pausing.withdraw(table, 1, NOW + 5 * DAY)
    assert deadlines(table) == [NOW + 10 * DAY, NOW + 6 * DAY]


def test_a_short_clock_starts_again_only_when_everybody_is_back():
    table = new_table(3, seconds_per_move=60)
    pause(table, NOW + 20 * SECOND)
    for seat in (0, 1, 0):
        pausing.withdraw(table, seat, NOW + HOUR)
        pausing.ask(table, seat, NOW + HOUR)
    assert (deadlines(table), table.standstill.asking) == ([None] * 3, (2,))
    pausing.withdraw(table, 2, NOW + HOUR + 600 * SECOND)
    assert deadlines(table) == [NOW + HOUR + 640 * SECOND] * 3
    pause(table, NOW + HOUR + 600 * SECOND)
    pausing.withdraw(table, 0, NOW + DAY)
    assert table.standstill.paused


@pytest.mark.parametrize("ender", [0, 1])
def test_a_short_clock_becomes_a_day_if_somebody_is_not_back_in_time(ender):
    table = new_table(seconds_per_move=5)
    pause(table, NOW)
    away(table, 1, NOW + 9 * DAY, NOW)
    pausing.withdraw(table, 0, NOW)
    pausing.withdraw(table, ender, NOW + HOUR)
    assert deadlines(table) == [NOW + HOUR + DAY, NOW + 10 * DAY]
    pause(table, NOW + HOUR)
    pausing.withdraw(table, 0, NOW + HOUR)
    next_step(table, NOW + 2 * HOUR)
    assert deadlines(table) == [NOW + 2 * HOUR + DAY, NOW + 10 * DAY]
    assert snapshot(Table.from_log(as_stored(table.unsaved))) == snapshot(table)
    resigning.resign(table, 0, NOW + DAY)
    assert verify(replay_of(table)).table.standstill == table.standstill


def test_two_players_cannot_stall_a_short_clock_until_a_third_has_gone():
    table = new_table(3, seconds_per_move=5)
    gifts.give_time(table, Gift(0, 1, 600, None), NOW)
    assert "600 s in a game" in refusal_of(gifts.give_time, table, Gift(0, 1, 1, None), NOW)[1]
    resigning.resign(table, 2, NOW)
    gifts.give_time(table, Gift(0, 1, 86400, None), NOW)
    assert deadlines(table)[1] == NOW + DAY + 605 * SECOND


@pytest.mark.parametrize("forfeits", [False, True])
def test_a_pause_begins_when_the_only_player_against_it_leaves(forfeits):
    table = daily(3)
    for seat in (0, 1):
        pausing.ask(table, seat, NOW)
    if forfeits:
        table.timeouts[2] = 2
        enforce(table, NOW + DAY)
    else:
        resigning.resign(table, 2, NOW)
    assert table.standstill.paused


def test_a_paused_game_that_nobody_attends_is_cancelled():
    table = daily()
    pause(table, NOW)
    end = clocks.next_alarm(table)
    clocks.expire(table, end, end, lambda since: timedelta())
    assert (end, table.cancelled_because, view(table, 0, {}, ENGLISH)["paused"]) == (NOW + 90 * DAY, "idle", False)


def test_an_outage_is_added_once_whatever_else_moves_the_deadline():
    table = daily()
    gifts.give_time(table, Gift(1, 0, 3600, None), NOW)
    turns.play(table, 1, any_move(table, 1), "player", NOW)
    enforce(table, NOW + 25 * HOUR, down=2 * HOUR)
    assert deadlines(table)[0] == NOW + 27 * HOUR
    away(table, 0, NOW + 5 * DAY, NOW + 26 * HOUR)
    enforce(table, NOW + 5 * DAY + HOUR, down=2 * HOUR)
    assert table.timeouts == {0: 1}


def test_given_time_is_for_one_move_of_another_person_whose_clock_runs():
    table = daily(3)
    gifts.give_time(table, Gift(1, 0, 3600, None), NOW)
    assert deadlines(table) == [NOW + 25 * HOUR, NOW + DAY, NOW + DAY]
    next_step(table, NOW)
    assert deadlines(table) == [NOW + DAY] * 3

    def refused(giver, seat, of=table):
        return " ".join(refusal_of(gifts.give_time, of, Gift(giver, seat, 60, None), NOW))

    resigning.resign(table, 2, NOW)
    turns.play(table, 1, any_move(table, 1), "player", NOW)
    assert "your own" in refused(0, 0)
    assert "seats 0 to 2" in refused(0, 3)
    assert "owes no move" in refused(0, 1)
    assert "a bot plays it" in refused(0, 2)
    assert "seat_given_up" in refused(2, 0)
    assert "has no clock" in refused(1, 0, new_table())
    pause(table, NOW)
    assert "is paused" in refused(1, 0)


def test_pauses_gifts_and_holidays_cannot_grow_a_log_for_ever():
    table = daily()
    for _ in range(20):
        pausing.ask(table, 0, NOW)
        pausing.withdraw(table, 0, NOW)
    assert refusal_of(pausing.ask, table, 0, NOW)[0] == "too_many_clock_changes"
    for _ in range(50):
        gifts.give_time(table, Gift(0, 1, 1, None), NOW)
    assert "50 times" in refusal_of(gifts.give_time, table, Gift(0, 1, 1, None), NOW)[1]
    for days in (14, 14, 2):
        gifts.give_time(table, Gift(1, 0, days * 86400, None), NOW)
    assert "30 days" in refusal_of(gifts.give_time, table, Gift(1, 0, 1, None), NOW)[1]
    before = table.seq
    for days in range(1, 150):
        away(table, 0, NOW + days * DAY, NOW)
    assert (table.seq - before, absences.away_until(table, 0, NOW)) == (101, None)


def test_holidays_before_the_start_are_bounded_and_cost_no_later_one():
    seats = [Occupant("ada"), Occupant()]
    table = lobby.create("game", "ada", lobby.Setup(seats, Options(), bytes(32), seconds_per_move=86400), NOW)
    for days in range(1, 250):
        away(table, 0, NOW + days * DAY, NOW)
    assert table.seq == 201
    lobby.join(table, "bob", NOW)
    away(table, 0, NOW + 2 * DAY, NOW)
    assert deadlines(table)[0] == NOW + 3 * DAY


@pytest.fixture(scope="module")
def eventful():
    table = new_table(3, seconds_per_move=86400, title="金曜の {0}")
    away(table, 0, NOW + 9 * DAY, NOW)
    away(table, 0, None, NOW + HOUR)
    gifts.give_time(table, Gift(0, 1, 3600, "key"), NOW + HOUR)
    pausing.ask(table, 2, NOW + HOUR)
    pausing.withdraw(table, 2, NOW + HOUR)
    turns.play(table, 2, any_move(table, 2), "player", NOW + HOUR)
    pause(table, NOW + HOUR)
    pausing.withdraw(table, 1, NOW + DAY)
    pause(table, NOW + DAY)
    next_step(table, NOW + DAY)
    for seat in (1, 2):
        resigning.resign(table, seat, NOW + DAY)
    resigning.claim(table, 0, NOW + DAY)
    return table


def test_the_new_entries_load_verify_and_stay_out_of_a_fork(eventful):
    replay = replay_of(eventful)
    assert snapshot(Table.from_log(as_stored(eventful.unsaved))) == snapshot(eventful)
    assert as_stored(verify(parse_replay(orjson.dumps(replay))).table.unsaved) == replay["entries"]
    fork = forked_table(eventful, eventful.seq - 1, reshuffle=False)
    assert {entry["type"] for entry in fork.unsaved} == {"created", "started", "move", "resolved", "forked"}
    assert (replay["version"], verify(replay_of(fork)).table.status, replay_of(fork)["version"]) == (2, "finished", 1)


def test_a_transcript_has_the_title_and_the_new_entries(eventful):
    lines = ("Title: 金曜の {0}", "Ada is back from holiday.", "ボブ ends the pause.", "Ada claims the win.")
    assert all(line in transcribe(replay_of(eventful), ENGLISH) for line in lines)


@pytest.mark.parametrize(
    ("type", "change", "named"),
    [
        ("created", {"title": "a\nb"}, r"U\+000A"),
        ("created", {"rating_range": {"min": float("nan"), "max": None}}, "lies between"),
        ("holiday", {"player_id": "player-1"}, "`player_id`"),
        ("holiday", {"until": "soon"}, "`until` must be a time"),
        ("time_given", {"giver": 1}, "no deadline that seat 1"),
        ("pause_asked", {"wanted": False}, "cannot stop asking"),
        ("pause_asked", {"type": "paused"}, "not agreed"),
        ("paused", {"left_ms": [1, 1]}, "a list of 3"),
        ("paused", {"left_ms": [1, 1, 1]}, "`left_ms.2` is 1"),
        ("resumed", {"deadlines": [None] * 3}, "`deadlines.0` must be a time"),
        ("resigned", {"type": "claimed", "seat": 0}, "still playing"),
        ("claimed", {"seat": 1}, "No player holds seat 1"),
    ],
)
def test_a_forged_entry_is_named(eventful, type, change, named):
    replay = replay_of(eventful)
    next(entry for entry in replay["entries"] if entry["type"] == type).update(change)
    with pytest.raises(InvalidReplay, match=named):
        verify(replay)


def test_a_damaged_file_with_the_new_entries_is_only_ever_refused(eventful):
    rng, replay, refused = random.Random(0), replay_of(eventful), 0
    for _ in range(200):
        data = mutated(as_stored(replay), rng)
        with suppress(Refusal):
            transcribe(parse_replay(data), ENGLISH)
        try:
            verify(parse_replay(data))
        except Refusal:
            refused += 1
    assert refused > 150
