"""What a take-back and a hint mean for a game's host, its hooks, the home and the statistics."""

import pytest

from engine.game import flow
from engine.game.options import Options
from engine.table import lobby, resigning, turns
from engine.table.table import Occupant
from service import keys
from service.archive import search, statistics, tally
from service.games.home import Home
from tests.support.dragging import any_answer


def start(service, host, player, visibility="public"):
    """Start a game against a bot, in which the player has made one decision."""
    setup = lobby.Setup([Occupant(player), Occupant(bot="easy")], Options(), bytes(32), visibility=visibility)
    table = service.hosting.create(host, setup)
    move = any_answer(flow.prompt_for(table.state, 0))
    return service.games.change(table.id, lambda draft: turns.play(draft.table, 0, move, "player", draft.now))


def resign(service, table):
    service.games.change(table.id, lambda draft: resigning.resign(draft.table, 0, draft.now))


def home(service, player, *facets):
    wanted = search.Search(player, frozenset(facets), 0, 2**53, newest_first=True)
    return [game["id"] for game in Home(service.games, player, wanted).page(None, None, None, 10)[0]]


@pytest.mark.parametrize("visibility", lobby.VISIBILITIES)
def test_a_take_back_keeps_its_host_and_its_origin(service, players, visibility):
    host, guest = players
    fork = service.practice.take_back(guest, start(service, host, guest, visibility).id)
    assert (fork.creator, fork.is_visible_to(host)) == (host, True)
    for _ in ("playing", "finished"):
        assert [home(service, player, "origin=here") for player in players] == [[fork.id]] * 2
        assert home(service, guest, "origin=fork") == []
        resign(service, fork)


def test_hooks_follow_a_take_back_and_hear_of_no_end(service, players):
    host, guest = players
    game = start(service, host, guest).id
    for owner, scope in ((host, game), (guest, None)):
        service.hooks.add(owner, "https://hook.invalid/", ["turn", "game_over"], "json", scope, "en")
    fork = service.practice.take_back(guest, game).id
    deliveries = service.store.get_all(list(service.store.scan(keys.delivery(""))))
    told = {(one["owner"], one["game"], one["notice"][0]) for one in deliveries}
    assert told == {(host, fork, "turn"), (guest, fork, "turn")}


def test_games_with_help_are_outside_the_card_statistics(service, players):
    plain, hinted, taken_back = (start(service, players[0], players[0]) for _ in range(3))
    service.practice.give_hint(hinted.id, 0, any_answer(flow.prompt_for(hinted.state, 0)), "hard")
    for table in (plain, hinted, service.practice.take_back(players[0], taken_back.id)):
        resign(service, table)
    tally.tally_finished_games(service.store, service.games)
    assert statistics.card_statistics(service.store)["games"] == 1
