"""Exports, imports and reindexes that something else overtakes."""

from dataclasses import replace

import pytest

from engine.game.options import Options
from engine.refusal import Refusal
from engine.table import lobby, resigning
from engine.table.table import Occupant
from service import keys
from service.archive import search
from service.archive.ratings import ratings_of
from service.games.unreadable import Unreadable
from service.operations import backups, reindexing
from service.service import Service
from tests.service.moving import move_in
from tests.support.progress import quietly
from workers.deliveries import deliver


@pytest.fixture
def other(service, redis):
    return Service(replace(service.settings, redis_url=f"{redis.url}?db=1", hooks_allow_private=True))


def start(service, players):
    return service.hosting.create(players[0], lobby.Setup([Occupant(id) for id in players], Options(), bytes(32))).id


def finish(service, game):
    return service.games.change(game, lambda draft: resigning.resign(draft.table, 1, draft.now)).id


def exported(service):
    everything = search.Search(None, frozenset(), 0, 2**53, newest_first=False)
    return [stored.head["game"]["id"] for _, stored in search.find(service.store, service.games, everything)]


def test_a_game_that_finishes_while_an_export_runs_is_filed_and_rated(service, other, players):
    early, late = finish(service, start(service, players)), start(service, players)

    def meanwhile(items, label):
        if label == "games":
            finish(service, late)
        return items

    move_in(other, list(backups.export_lines(service, meanwhile, Unreadable())))
    assert exported(other) == [early, late]
    assert ratings_of(other.store, players)[0]["wins"] == 2


def test_an_interrupted_import_takes_no_other_file_and_no_player_until_it_is_run_again(service, other, players):
    games = [finish(service, start(service, players)) for _ in range(3)]
    lines = list(backups.export_lines(service, quietly, Unreadable()))
    move_in(other, lines, most=6)
    with pytest.raises(Refusal, match="being imported"):
        other.accounts.register("ada")
    start(service, players)
    with pytest.raises(Refusal, match="another export"):
        move_in(other, list(backups.export_lines(service, quietly, Unreadable())))
    move_in(other, lines)
    assert exported(other) == games
    assert other.accounts.register("grace")


def test_an_import_that_fails_at_its_last_step_is_undone_and_a_refused_one_undoes_nothing(service, other, players):
    finish(service, start(service, players))
    start(service, players)
    lines = list(backups.export_lines(service, quietly, Unreadable()))

    def interrupted_import(into):
        with backups.undone_on_failure(into.store, backups.check_export(lines)[1]):
            move_in(into, lines, most=len(lines))
            reindexing.reindex(into, quietly)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted_import(other)
    assert [key for key in other.store.scan("") if not key.startswith("rq:")] == []
    with pytest.raises(Refusal, match="already holds"):
        interrupted_import(service)
    assert len(exported(service)) == 1


@pytest.mark.parametrize("name", ["\U0001fa77", "\U0001faff", "ada\u2800", "\u0430da"])
def test_a_stored_name_that_would_be_refused_today_is_imported_found_and_deleted(service, other, players, name):
    stored = service.accounts.get(players[1]) | {"name": name}
    service.store.transact(lambda transaction: transaction.put(keys.player(players[1]), stored))
    move_in(other, list(backups.export_lines(service, quietly, Unreadable())))
    assert [other.accounts.find(name)["id"] for name in ("ada", name)] == players
    other.accounts.forget(players[1])
    assert other.accounts.find(name) is None
    with pytest.raises(Refusal, match="looks like “ada”"):
        other.accounts.register("ad\u0430")


def test_a_notice_that_was_waiting_is_sent_by_the_new_server(service, other, players, receiver):
    allowing = Service(replace(service.settings, hooks_allow_private=True))
    hook = allowing.hooks.add(players[0], receiver.url, ["turn"], "json", None, "en")["id"]
    start(service, players)
    ((_, delivery),) = (work for work in service.store.due.claim(4e9) if work[0] == "delivery")
    receiver.answer = lambda: 500
    deliver(Service(replace(allowing.settings, hook_retry_ms=0)), delivery)
    move_in(other, list(backups.export_lines(service, quietly, Unreadable())))
    assert ("delivery", delivery) in other.store.due.claim(4e9)
    receiver.answer = lambda: 200
    deliver(other, delivery)
    assert [attempt["delivered"] for attempt in other.hooks.attempts(players[0], hook)] == [True, False]


def test_no_list_loses_a_game_at_any_point_of_a_reindex(service, players):
    games, running = [finish(service, start(service, players)) for _ in range(3)], start(service, players)

    def watching(items, label):
        for item in items:
            assert exported(service) == games
            assert running in service.listing.inbox(players[0]).games
            yield item
        if label == "games":
            games.append(finish(service, start(service, players)))

    reindexing.reindex(service, watching)
    assert len(exported(service)) == 4
