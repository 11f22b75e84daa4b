"""Careers, hosted games and imports through an upgrade, a reindex and a move to another Redis."""

from dataclasses import replace

import orjson

from engine.game.options import Options
from engine.table import lobby, resigning
from engine.table.table import Occupant
from service import keys
from service.archive import importers, importing, packs, search, tally
from service.archive.careers import career
from service.archive.ratings import ratings_of
from service.games.home import Home
from service.games.unreadable import Unreadable
from service.operations import backups, reindexing
from service.service import Service
from tests.frozen.storing import FOLDERS, load_keys, read
from tests.support.imports import resigned_replay
from tests.support.processes import Rftg, eventually
from tests.support.progress import quietly
from tests.support.tables import replay_of
from workers.deliveries import deliver


def start(service, creator, players):
    return service.hosting.create(creator, lobby.Setup([Occupant(id) for id in players], Options(), bytes(32))).id


def finish(service, game):
    return service.games.change(game, lambda draft: resigning.resign(draft.table, 1, draft.now)).id


def upload(service, player, replay):
    return importing.import_replay(service.games, service.limits, player, orjson.dumps(replay))[0].id


def told(service, player):
    """Return a player's career, games and imports."""
    home = Home(service.games, player, search.Search(player, frozenset(), 0, 2**53, newest_first=True))
    pages = home.page(None, None, None, 100), importers.page(service.games, player, None, 100)
    return career(service.store, player, player), *([game["id"] for game in games] for games, _ in pages)


def test_the_last_release_s_games_and_imports_are_found_without_a_reindex(redis, service):
    games = read(FOLDERS[2] / "answers.json.gz")["games"]
    load_keys(redis, FOLDERS[2])
    ada = service.accounts.find("ada")["id"]
    found, own, _ = told(service, ada)
    assert set(own) >= {games[name] for name in ("finished", "private", "waiting", "in round 5")}
    assert not found["complete"]

    with Rftg("worker", "sweeper", REDIS_URL=redis.url):
        eventually(lambda: ("tally", tally.BACKLOG) in service.store.due.everything())
    while ("tally", tally.BACKLOG) in service.store.due.everything():
        tally.tally_for_a_moment(service.store, service.games, tally.BACKLOG)
    (found, own, imports), (rating,) = told(service, ada), ratings_of(service.store, [ada])
    assert (found["complete"], len(found["rating_history"])) == (True, rating["games"])
    assert found["rating_history"][-1]["rating"] == rating["rating"]
    assert (games["of bots"] in own, games["imported"] in imports) == (True, True)
    importers.give_up(service.games, ada, games["imported"])
    assert (service.games.find(games["imported"]), games["imported"] in told(service, ada)[2]) == (None, False)


def test_careers_catch_up_without_holding_ratings_back_or_counting_twice(service, players):
    host, store = service.accounts.register("host")["id"], service.store
    for _ in range(tally.BATCH + 1):
        finish(service, start(service, host, players))
    running = start(service, host, players)
    tally.tally_finished_games(store, service.games)
    hosted = told(service, host)
    for unknown_before in ("career", keys.hosted_games("playing", host), keys.replays("host=")):
        store.erase(unknown_before)
    assert told(service, host)[1] == [running]

    tally.tally_for_a_moment(store, service.games, tally.BACKLOG)
    tally.tally_for_a_moment(store, service.games, finish(service, start(service, players[0], players)))
    (rating,) = ratings_of(store, players[:1])
    assert (rating["games"], told(service, players[0])[0]["complete"]) == (tally.BATCH + 2, False)
    tally.tally_for_a_moment(store, service.games, tally.BACKLOG)
    caught_up = told(service, players[0])[0]
    assert (caught_up["results"]["wins"], caught_up["complete"]) == (rating["games"], True)
    assert caught_up["rating_history"][-1]["rating"] == rating["rating"]
    assert told(service, host) == hosted


def test_work_that_was_waiting_for_a_deleted_import_ends_quietly(service, players):
    game = upload(service, players[0], resigned_replay())
    service.hooks.add(players[0], "https://hook.invalid/", ["game_over"], "json", game, "en")
    (delivery,) = (id for kind, id in service.store.due.everything() if kind == "delivery")
    importers.give_up(service.games, players[0], game)
    deliver(service, delivery)
    packs.pack(service.games, game)
    tally.tally_for_a_moment(service.store, service.games, game)
    assert (service.store.due.everything(), service.store.ranked(keys.UNCOUNTED)) == ([], [])


def test_shared_and_deleted_imports_and_careers_survive_a_reindex_and_a_move(service, players, redis, caplog):
    ada, bob = players
    finish(service, start(service, ada, players))
    shared = resigned_replay()
    (kept,) = {upload(service, player, shared) for player in players}
    for game in (kept, upload(service, ada, resigned_replay())):
        importers.give_up(service.games, ada, game)
    tally.tally_finished_games(service.store, service.games)
    before = [told(service, player) for player in players]
    assert [imports for *_, imports in before] == [[], [kept]]

    other, left_out = Service(replace(service.settings, redis_url=f"{redis.url}?db=1")), Unreadable()
    lines = list(backups.export_lines(service, quietly, left_out))
    backups.import_lines(other, lines, backups.check_export(lines)[1])
    for one in (service, other):
        assert reindexing.reindex(one, quietly) == left_out == {}
        assert [told(one, player) for player in (ada, bob)] == before
        assert one.store.ranked(keys.UNCOUNTED) == []
    assert caplog.records == []


def test_a_deleted_account_leaves_no_import_or_career_and_changes_nobody_else_s(service, players):
    ada, bob = players
    finish(service, start(service, ada, players))
    tally.tally_finished_games(service.store, service.games)
    start(service, ada, players)  # It is counted after she has gone.
    own = [upload(service, ada, resigned_replay(visibility)) for visibility in lobby.VISIBILITIES]
    shared = resigned_replay()
    (kept,) = {upload(service, player, shared) for player in players}
    service.closing.close_account(ada)
    tally.tally_finished_games(service.store, service.games)
    before = told(service, bob)
    assert (before[0]["rating_history"][-1]["rating"], before[2]) == (
        ratings_of(service.store, [bob])[0]["rating"],
        [kept],
    )
    for _ in ("as deleted", "as reindexed"):
        assert [service.games.find(game) for game in own] == [None, None]
        assert [*service.store.scan(keys.imports(ada)), *service.store.scan(keys.career(ada, ""))] == []
        assert told(service, bob) == before
        assert reindexing.reindex(service, quietly) == {}


def test_a_reindex_lists_no_import_under_an_account_that_an_earlier_version_deleted(service, players):
    upload(service, players[0], resigned_replay())
    service.accounts.forget(players[0])
    reindexing.reindex(service, quietly)
    assert list(service.store.scan(keys.imports(""))) == []


def test_a_shared_import_passes_to_a_player_who_still_keeps_it(service, players):
    ada, bob = players
    shared = resigned_replay()
    (game,) = {upload(service, player, shared) for player in players}
    assert service.games.load(game).creator == ada
    importers.give_up(service.games, ada, game)
    table = service.games.load(game)
    assert ada not in str(service.games.entries(table))
    assert [table.creator, importers.page(service.games, bob, None, 1)[0][0]["creator_id"]] == [bob, bob]
    assert upload(service, ada, replay_of(table, service.games.entries(table))) == game
