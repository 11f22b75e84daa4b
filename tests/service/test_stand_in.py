"""A bot or an analysis that fails holds up nothing."""

from threading import Event

import pytest

from bots.analysis import analyse
from bots.levels import BOTS
from engine.game.options import Options
from engine.game.prompts import Move
from engine.proof.verify import verify
from engine.table import lobby, resigning
from engine.table.table import Occupant, Table
from tests.support.tables import NOW, as_stored, finished_table, forked_table, replay_of
from workers import jobs
from workers.bot_moves import stand_in_move

released = Event()


@pytest.fixture
def game(service):
    jobs.current_service.set(service)
    return service.hosting.create("ada", lobby.Setup([Occupant("ada"), Occupant(bot="easy")], Options(), bytes(32))).id


def resign(service, game):
    return service.games.change(game, lambda draft: resigning.resign(draft.table, 0, draft.now))


@pytest.mark.parametrize(
    "broken",
    [lambda seen, rng: 1 / 0, lambda seen, rng: Move(seen.you.prompt.id, "fly"), lambda seen, rng: released.wait(60)],
    ids=["fails", "moves illegally", "overruns"],
)
def test_normal_moves_for_a_bot_that_cannot_and_this_is_logged(service, game, broken, monkeypatch, caplog):
    monkeypatch.setitem(BOTS, "easy", broken)
    monkeypatch.setattr("workers.bot_moves.MOVE_SECONDS", 0.05)
    released.clear()
    jobs.play_bots(game)
    released.set()
    table = resign(service, game)
    entries = service.games.entries(table)
    assert [(entry["by"], entry["via"]) for entry in entries if entry["type"] == "move"] == [("bot", "stand_in")]
    assert f"The easy bot failed in game {game}" in caplog.text
    assert verify(replay_of(table, entries)).table.is_over


def test_a_resolution_stands_though_normal_fails_at_the_next_prompt(service, monkeypatch):
    jobs.current_service.set(service)
    game = service.hosting.create("ada", lobby.Setup([Occupant("ada"), Occupant(bot="normal")], Options(), bytes(32)))
    service.playing.send_move("ada", game.id, stand_in_move(game, 0))
    jobs.play_bots(game.id)
    monkeypatch.setitem(BOTS, "normal", lambda seen, rng: 1 / 0)
    jobs.resolve(game.id)
    table = service.games.load(game.id)
    assert (table.state.phase, table.awaited_bots()) == ("action", [(1, "normal")])
    with pytest.raises(ZeroDivisionError):
        jobs.play_bots(game.id)


def test_an_analysis_that_fails_says_so_and_can_be_asked_for_again(service, redis, game, monkeypatch):
    table = resign(service, game)
    with monkeypatch.context() as broken:
        broken.setattr("bots.analysis.analyse", lambda entries, going_on: 1 / 0)
        service.analyses.request(table, "ada")
        jobs.analyse(game)
    assert (service.analyses.find(game)["status"], redis.client.zscore("rftg:due", f"analysis:{game}")) == (
        "failed",
        None,
    )
    assert service.analyses.request(table, "ada")["status"] == "queued"
    jobs.analyse(game)
    assert service.analyses.find(game)["status"] == "done"


@pytest.mark.usefixtures("short_search")
def test_an_imported_fork_is_analysed_from_where_it_branches():
    log = as_stored(forked_table(finished_table(), 40, reshuffle=True).unsaved)
    table = Table.from_log(log)
    table.record("imported", "player", NOW, game="here", player_id="importer", names={})
    found = analyse(log + table.unsaved, effort=1)
    assert [decision["seq"] for decision in found["decisions"]] == sorted(
        answer.seq for answer in table.answers.values() if answer.seq > 40 and log[answer.seq - 1]["by"] != "rules"
    )
