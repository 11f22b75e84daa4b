"""Exports, imports and reindexes in the middle of a tournament."""

from dataclasses import replace

import pytest

from service import keys
from service.games.unreadable import Unreadable
from service.operations import backups, reindexing
from service.service import Service
from service.tournaments import listing
from service.tournaments.view import view
from tests.service.moving import move_in
from tests.support.progress import quietly
from tests.support.tournaments import do_work, entered, finish, resign, started


@pytest.fixture
def other(service, redis):
    return Service(replace(service.settings, redis_url=f"{redis.url}?db=1"))


def shown(service, id):
    """Return the tournament and its organiser's list, with the indexes behind that."""
    tournament, store = service.tournaments.load(id), service.store
    indexes = {index: store.ranked(index) for index in store.scan(keys.TOURNAMENT_INDEXES)}
    listed = listing.page(service.accounts, tournament.organiser, listing.Wanted(), None, 10)
    return view(tournament, tournament.organiser, service.accounts.names(tournament.insiders)), listed, indexes


def exported(service, meanwhile=None, stage="games"):
    def progress(items, label):
        if meanwhile and label == stage:
            meanwhile()
        return items

    return list(backups.export_lines(service, progress, Unreadable()))


@pytest.mark.parametrize("format", ["round_robin", "swiss", "knockout"])
def test_an_imported_tournament_goes_on_from_a_result_that_was_not_yet_counted(service, other, format):
    entered(service, 1)
    tournament = started(service, format=format, visibility="private")
    resign(service, tournament.undecided()[0].game)
    move_in(other, exported(service))
    assert shown(other, tournament.id) == shown(service, tournament.id)
    here, there = (view(finish(one, tournament.id), None, {}) for one in (service, other))
    assert [round["games"] for round in there["rounds"]] == [round["games"] for round in here["rounds"]]
    assert (there["status"], there["winners"]) == ("finished", here["winners"])


def test_games_that_were_paired_while_an_export_ran_are_adopted(service, other):
    id = started(service).id
    # The export lists the games after it has read the tournaments.
    lines = backups.export_lines(service, quietly, Unreadable())
    first = [next(lines) for _ in range(3)]
    assert f'"tournament:{id}"'.encode() in first[-1]
    whole = finish(service, id)
    move_in(other, [*first, *lines])
    assert len(other.tournaments.load(id).rounds) == 1
    for _ in whole.rounds:
        do_work(other)
    assert view(other.tournaments.load(id), None, {})["standings"] == view(whole, None, {})["standings"]
    assert reindexing.game_ids(other.store) == sorted(whole.games)


def test_an_entrant_who_was_deleted_while_an_export_ran_is_withdrawn(service, other):
    tournament = started(service)
    gone = next(iter(tournament.entrants))
    move_in(other, exported(service, lambda: service.closing.close_account(gone), "players, hooks and plans"))
    do_work(other)
    after = other.tournaments.load(tournament.id)
    assert (after.entrants[gone].status, len(after.undecided())) == ("withdrawn", 1)


def test_a_reindex_makes_the_lists_and_the_due_work_again(service, redis):
    waiting, lost, tournament = entered(service, 1), entered(service, 1), started(service)
    played, awarded = tournament.games
    resign(service, played)
    service.organising.award(tournament.organiser, tournament.id, awarded, [])
    redis.client.delete(f"rftg:{keys.tournament(lost)}")
    assert reindexing.reindex(service, quietly) == {}
    assert lost not in str([*service.store.scan("tournament"), shown(service, waiting)])
    before = shown(service, tournament.id)
    for start in (keys.TOURNAMENT_INDEXES, keys.tournament_summary(""), "due"):
        service.store.erase(start)
    assert reindexing.reindex(service, quietly) == {}
    assert shown(service, tournament.id) == before
    do_work(service)
    assert len(service.tournaments.load(tournament.id).rounds) == 2
    assert service.games.load(awarded).cancelled_because == "organiser"
    assert ("tournament", waiting) in service.store.due.everything()


def test_a_damaged_tournament_is_named_and_holds_up_no_other(service, redis):
    damaged, whole = entered(service, 1), entered(service, 1)
    redis.client.rpush(f"rftg:{keys.tournament(damaged)}", "{")
    assert [*reindexing.reindex(service, quietly)] == [f"tournament {damaged}"]
    lines = b"".join(backups.export_lines(service, quietly, left_out := Unreadable()))
    assert ([*left_out], whole.encode() in lines) == ([f"tournament {damaged}"], True)


def test_an_import_that_fails_leaves_no_tournament(service, other):
    started(service)
    lines = exported(service)

    def interrupted_import():
        with backups.undone_on_failure(other.store, backups.check_export(lines)[1]):
            move_in(other, lines, most=len(lines))
            reindexing.reindex(other, quietly)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted_import()
    assert [key for key in other.store.scan("") if not key.startswith("rq:")] == []
