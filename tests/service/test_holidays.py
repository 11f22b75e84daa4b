"""The allowance of holidays, and holidays and short offers across crashes, exports and the passing of time."""

import time
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from engine.game.options import Options
from engine.refusal import Refusal
from engine.table import clocks, lobby
from engine.table.table import Occupant
from service import keys
from service.games import holidays
from service.games.unreadable import Unreadable
from service.operations import backups
from service.service import Service
from service.store.connection import StoreError
from tests.service.moving import move_in
from tests.support.progress import quietly
from tests.support.tables import NOW
from workers import jobs

DAY, HOUR, GAME = timedelta(days=1), timedelta(hours=1), "0" * 12


def stored(service, seats, ago=timedelta(), seconds=86400):
    setup = lobby.Setup(seats, Options(), bytes(32), seconds_per_move=seconds)
    return service.games.create(GAME, lambda now, _: lobby.create(GAME, seats[0].player, setup, now - ago))


def days_to_move(service, seat=0):
    return round((clocks.deadline(service.games.load(GAME), seat) - datetime.now(UTC)) / DAY)


def crashing(monkeypatch, change, *arguments):
    """Make a change of holiday that is stored, but reaches no game."""

    def crash(*_):
        raise StoreError("gone")

    with monkeypatch.context() as patch:
        patch.setattr(holidays, "tell_games", crash)
        with pytest.raises(StoreError):
            change(*arguments)


def test_the_allowance_counts_the_days_begun_in_the_year_of_the_holiday_s_start():
    first = holidays.planned(None, 9, 30, NOW)
    longer = holidays.planned(first, 10, 30, NOW + 2 * DAY + HOUR)
    assert (longer.until, longer.days_used(NOW)) == ("2026-03-26T09:26:53.000Z", 12)
    new_year_s_eve = datetime(2026, 12, 31, tzinfo=UTC)
    with pytest.raises(Refusal, match=r"takes 19 .* you have 18 left"):
        holidays.planned(longer, 19, 30, new_year_s_eve)
    last = holidays.planned(longer, 18, 30, new_year_s_eve)
    assert [last.days_used(new_year_s_eve + days * DAY) for days in (5, 18)] == [30, 0]


def test_a_holiday_changes_its_length_ten_times_and_can_shrink_under_a_lowered_allowance():
    holiday = holidays.planned(None, 20, 30, NOW)
    for days in range(19, 9, -1):
        holiday = holidays.planned(holiday, days, 0, NOW)
    assert holidays.planned(holiday, 10, 0, NOW) == holiday
    with pytest.raises(Refusal, match="only 10 times"):
        holidays.planned(holiday, 9, 30, NOW)
    with pytest.raises(Refusal, match="no holidays"):
        holidays.planned(None, 1, 0, NOW)


def test_after_a_crash_a_retry_or_a_worker_tells_the_games(service, players, monkeypatch):
    stored(service, [Occupant(id) for id in players])
    crashing(monkeypatch, holidays.go_away, service.games, players[0], 9, 30)
    assert days_to_move(service) == 1
    holidays.go_away(service.games, players[0], 9, 30)
    assert (days_to_move(service), holidays.status(service.store, players[0], 30)["days_left"]) == (10, 21)
    crashing(monkeypatch, holidays.come_back, service.games, players[0])
    assert service.store.due.claim(time.time() + 60) == [("holiday", players[0])]
    jobs.current_service.set(service)
    jobs.tell_of_holiday(players[0])
    assert (days_to_move(service), service.store.due.everything()) == (1, [("clock", GAME)])


def test_the_clock_spares_a_player_whose_holiday_has_not_reached_the_game(service, players, monkeypatch):
    stored(service, [Occupant(id) for id in players], ago=DAY + HOUR)
    crashing(monkeypatch, holidays.go_away, service.games, players[0], 9, 30)
    for part in ("api", "sweeper"):
        service.store.heartbeats.beat(part)
    jobs.current_service.set(service)
    jobs.check_clock(GAME)
    assert (service.games.load(GAME).timeouts, days_to_move(service)) == ({1: 1}, 9)


def test_the_warning_follows_the_true_deadline(service, players):
    service.hooks.settings = replace(service.settings, hooks_allow_private=True)
    service.hooks.add(players[0], "http://127.0.0.1:9/", ["deadline_near"], "json", None, "en")
    stored(service, [Occupant(id) for id in players])

    def hours_ahead():
        (key,) = service.store.scan(keys.delivery(""))
        return (clocks.deadline(service.games.load(GAME), 0).timestamp() - service.store.get(key)["not_before"]) / 3600

    holidays.go_away(service.games, players[0], 9, 30)
    assert (days_to_move(service), hours_ahead()) == (10, 6)
    service.playing.give_time(players[1], GAME, 0, 86400)
    assert (days_to_move(service), hours_ahead()) == (11, 6)
    for player in players:
        service.playing.ask_for_pause(player, GAME)
    holidays.come_back(service.games, players[0])
    service.playing.end_pause(players[1], GAME)
    assert (days_to_move(service), hours_ahead()) == (2, 6)


def test_holidays_pauses_and_gifts_survive_an_export_that_a_holiday_overtakes(service, redis, players, monkeypatch):
    stored(service, [Occupant(id) for id in players])
    holidays.go_away(service.games, players[0], 9, 30)
    service.playing.give_time(players[1], GAME, 0, 86400, "once")
    for player in players:
        service.playing.ask_for_pause(player, GAME)
    crashing(monkeypatch, holidays.go_away, service.games, players[1], 4, 30)
    other = Service(replace(service.settings, redis_url=f"{redis.url}?db=1"))
    move_in(other, list(backups.export_lines(service, quietly, Unreadable())))
    assert holidays.status(other.store, players[0], 30) == holidays.status(service.store, players[0], 30)
    assert other.playing.give_time(players[1], GAME, 0, 86400, "once").standstill.paused
    other.playing.end_pause(players[0], GAME)
    assert (days_to_move(other), days_to_move(other, 1)) == (11, 5)


def test_a_deleted_account_leaves_no_holiday_and_takes_none(service, players):
    stored(service, [Occupant(id) for id in players])
    holidays.go_away(service.games, players[0], 9, 30)
    service.closing.close_account(players[0])
    with pytest.raises(Refusal):
        holidays.go_away(service.games, players[0], 3, 30)
    assert (service.games.load(GAME).status, list(service.store.scan(keys.holidays("")))) == ("finished", [])


def test_a_short_offer_cannot_be_taken_late_even_if_no_worker_has_cancelled_it(service, players):
    stored(service, [Occupant(players[0]), Occupant(invited=players[1])], ago=timedelta(minutes=10), seconds=5)
    with pytest.raises(Refusal, match="not filled in time"):
        service.seating.join(players[1], GAME)
    assert (service.games.load(GAME).cancelled_because, service.listing.inbox(players[1]).games) == ("unfilled", {})
