"""`deadline_near` follows a deadline that moves or stands, with deliveries run by hand on a real Redis."""

from dataclasses import replace
from datetime import timedelta

import pytest

from engine.game.options import Options
from engine.table import clocks, lobby
from engine.table.table import Occupant
from engine.table.times import stamp
from service import keys
from service.games import holidays
from service.service import Service
from tests.support.deliveries import deliver_all, pending

DAY = timedelta(days=1)


@pytest.fixture
def service(service):
    return Service(replace(service.settings, hooks_allow_private=True))


@pytest.fixture
def game(service, players, receiver):
    service.hooks.add(players[0], receiver.url, ["deadline_near"], "json", None, "en")
    setup = lobby.Setup([Occupant(id) for id in players], Options(), bytes(32), seconds_per_move=8 * 86400)
    return service.hosting.create(players[0], setup).id


def send_all(service):
    for _ in range(2):
        deliver_all(service)


def warned_deadline(service, game):
    """Return the first seat's deadline, and check that one warning waits for the day before it."""
    deadline = clocks.deadline(service.games.load(game), 0)
    (id,) = pending(service)
    assert service.store.get(keys.delivery(id))["not_before"] == (deadline - DAY).timestamp()
    return deadline


def test_a_holiday_and_a_gift_move_the_warning_and_coming_back_moves_it_again(service, players, game, receiver):
    first = warned_deadline(service, game)
    holidays.go_away(service.games, players[0], 9, 30)
    assert warned_deadline(service, game) > first + 8 * DAY
    holidays.come_back(service.games, players[0])
    back = warned_deadline(service, game)
    assert back < first + DAY
    service.playing.give_time(players[1], game, 0, 86400)
    assert warned_deadline(service, game) == back + DAY
    send_all(service)
    assert [request.body["data"]["deadline"] for request in receiver.received] == [stamp(back + DAY)]


def test_a_paused_game_warns_nobody_until_it_goes_on(service, players, game, receiver):
    for player in players:
        service.playing.ask_for_pause(player, game)
    service.hooks.add(players[1], receiver.url, ["deadline_near"], "json", None, "en")
    send_all(service)
    assert (receiver.received, pending(service)) == ([], [])
    service.playing.end_pause(players[1], game)
    send_all(service)
    table = service.games.load(game)
    assert {(each.body["data"]["seat"], each.body["data"]["deadline"]) for each in receiver.received} == {
        (seat, stamp(clocks.deadline(table, seat))) for seat in (0, 1)
    }
