"""A game whose log is damaged holds up nothing that goes over many games."""

import re
from dataclasses import replace

import orjson
import pytest

from engine.game.options import Options
from engine.table import lobby, resigning
from engine.table.table import Occupant
from service.archive import packs
from service.games.unreadable import Unreadable
from service.operations import backups, reindexing
from service.service import Service
from service.store.packing import LAST_FORMAT
from tests.support.client import ME, OPEN, Client, refusal
from tests.support.processes import Rftg, eventually, run_rftg
from tests.support.progress import quietly

EVENT = {"type": "discarded", "seat": 0, "zone": "hand", "count": 1, "cards": ["no-such-card"]}
ENTRY = {"seq": 4, "at": "2030-01-01T00:00:00.000Z", "type": "resolved", "by": "rules", "events": [EVENT]}


def rewrite(redis, key, entries):
    redis.client.delete(key)
    for seq, entry in enumerate(entries, 1):
        redis.client.xadd(key, {"commit": "mended", "entry": orjson.dumps(entry)}, f"{seq}-0")


def ids(games):
    return {game["id"] for game in games}


@pytest.fixture
def scene(service, redis):
    """Yield an API with five games of Ada's.

    A sound one and a damaged one are running, a sound one and a damaged one are packed, and one is gone.
    """
    settings = {"RFTG_API_PROCESSES": 1, "RFTG_CACHED_GAMES": 1, "RFTG_HOOKS_ALLOW_PRIVATE": "true"}
    with Rftg("api", "--port", 0, REDIS_URL=redis.url, **settings) as api:
        ada, bob = Client(api.url).register(), Client(api.url).register()
        api.broken, api.gone, api.torn, api.over, api.sound = (bob.join(ada.create(ME, OPEN))["id"] for _ in range(5))
        for game in (api.torn, api.over):
            bob.act({"id": game}, "resign")
            packs.pack(service.games, game)
        redis.client.xadd(f"rftg:log:{api.broken}", {"commit": "x", "entry": orjson.dumps(ENTRY)}, "4-0")
        redis.client.delete(f"rftg:log:{api.gone}")
        redis.client.setrange(f"rftg:pack:{api.torn}", 0, "torn")
        api.ada = ada
        yield api


def test_lists_leave_it_out_and_the_log_names_it(scene):
    ada = scene.ada
    assert ids(ada.get("/v1/games")["items"]) == {scene.sound, scene.over}
    assert ids(ada.get("/v1/replays")["items"]) == {scene.over}
    assert ids(turn["game"] for turn in ada.get("/v1/me/turns")["items"]) == {scene.sound}
    assert refusal(ada.send("GET", f"/v1/games/{scene.gone}")) == (404, "game_not_found")
    damaged = {scene.broken, scene.gone, scene.torn}
    assert eventually(lambda: {line["game"] for line in scene.lines if line["level"] == "error"} == damaged)

    ada.post("/v1/hooks", {"url": f"{scene.url}/turns"})
    ada.call("DELETE", "/v1/me")
    assert ada.with_token(None).read({"id": scene.sound})["status"] == "finished"


def named_by(run):
    assert run.returncode == 1
    return set(re.findall(r"^  (\w+): ", run.stderr.partition("cannot be read:")[2], re.MULTILINE))


def test_a_backup_that_lacks_a_game_says_so_and_replaces_no_whole_one(scene, redis, tmp_path):
    (file := tmp_path / "all.jsonl.gz").write_text("whole")
    redis.client.xadd(f"rftg:log:{scene.sound}", {"commit": "x", "entry": "{"}, "4-0")
    assert named_by(run_rftg("export", file, REDIS_URL=redis.url)) == {scene.torn, scene.sound, scene.gone}
    assert file.read_text() == "whole"
    run = run_rftg("import", tmp_path / "incomplete-all.jsonl.gz", REDIS_URL=redis.url, RFTG_KEY_PREFIX="other")
    assert named_by(run) == {scene.broken}
    assert redis.client.exists(f"other:pack:{scene.over}", f"other:player:{scene.ada.id}", "other:importing") == 2


@pytest.mark.parametrize("entry", [ENTRY, {}, ENTRY | {"type": "unheard-of"}, ENTRY | {"seq": 1}, []])
@pytest.mark.parametrize("place", [0, 2])
def test_a_backup_restores_around_it_and_it_can_be_mended(service, redis, players, entry, place):
    ada, bob = players
    setup = lobby.Setup([Occupant(ada), Occupant(bob)], Options(), bytes(32))
    sound, broken = (service.hosting.create(ada, setup).id for _ in range(2))
    good = [record.entry for record in service.store.logs.read(broken)]
    rewrite(redis, f"rftg:log:{broken}", damaged := [*good[:place], entry, *good[place + 1 :]])

    lines = list(backups.export_lines(service, quietly, Unreadable()))
    other = Service(replace(service.settings, redis_url=f"{redis.url}?db=1"))
    backups.import_lines(other, lines, backups.check_export(lines)[1])
    assert list(reindexing.reindex(other, quietly)) == [broken]
    assert other.listing.open_games(ada) == [sound]
    assert [record.entry for record in other.store.logs.read(broken)] == damaged

    redis.client.swapdb(0, 1)
    rewrite(redis, f"rftg:log:{broken}", good)
    redis.client.swapdb(0, 1)
    assert not reindexing.reindex(other, quietly)
    assert set(other.listing.open_games(ada)) == {sound, broken}
    assert other.games.change(broken, lambda draft: resigning.resign(draft.table, 1, draft.now)).is_over


def test_a_reindex_counts_the_games_that_finished_after_one_of_a_later_version(scene, service, redis):
    redis.client.setrange(f"rftg:pack:{scene.torn}", 0, chr(LAST_FORMAT + 1))
    assert "later version" in reindexing.reindex(service, quietly)[scene.torn]
    assert (redis.client.zrange("rftg:uncounted", 0, -1), redis.client.get("rftg:tally")) == (
        [scene.torn],
        str(service.store.logs.last_finished()),
    )


def test_a_reindex_unlists_a_game_that_is_gone(scene, service):
    reindexing.reindex(service, quietly)
    assert set(service.listing.open_games(scene.ada.id)) == {scene.sound, scene.broken}


def test_a_reindex_drops_the_work_that_no_game_needs(scene, service, redis):
    needed = {("clock", scene.sound), ("resolve", scene.broken)}
    needless = {("resolve", scene.sound), ("bot", scene.over), ("clock", scene.gone), ("pack", scene.gone)}
    redis.client.zadd("rftg:due", {f"{kind}:{game}": 0 for kind, game in needed | needless})
    reindexing.reindex(service, quietly)
    assert set(service.store.due.everything()) & (needed | needless) == needed


def test_a_later_versions_game_is_left_out_of_lists_but_no_cursor_of_a_search_passes_it(scene, redis):
    rewrite(redis, f"rftg:log:{scene.broken}", [{"format": 3}])
    redis.client.setrange(f"rftg:pack:{scene.torn}", 0, chr(LAST_FORMAT + 1))
    assert ids(scene.ada.get("/v1/games")["items"]) == {scene.sound, scene.over}
    assert [turn["game"]["id"] for turn in scene.ada.get("/v1/me/turns")["items"]] == [scene.sound]
    for path in (f"/v1/games/{scene.broken}", "/v1/replays"):
        assert refusal(scene.ada.send("GET", path)) == (503, "unsupported_log")
    assert refusal(scene.ada.send("DELETE", "/v1/me")) == (503, "unsupported_log")
    assert scene.ada.post("/v1/hooks", {"url": "https://hook.invalid/"})


def test_a_reindex_carries_on_past_a_later_versions_game_that_is_made_meanwhile(scene, service, redis):
    def meanwhile(items, label):
        if label == "indexes":
            rewrite(redis, f"rftg:log:{scene.gone}", [{"format": 3}])
        return items

    assert "format 3" in reindexing.reindex(service, meanwhile)[scene.gone]
    assert redis.client.get("rftg:tally") == str(service.store.logs.last_finished())


def test_a_game_that_is_given_up_no_longer_spoils_a_backup(scene, service, redis):
    redis.client.delete(f"rftg:pack:{scene.torn}", f"rftg:log:{scene.broken}")
    assert not reindexing.reindex(service, quietly)
    list(backups.export_lines(service, quietly, left_out := Unreadable()))
    assert not left_out


def test_a_finished_game_is_mended_from_its_replay_and_counted_once(scene, service, redis):
    reindexing.reindex(service, quietly)
    replay, rating = scene.ada.replay({"id": scene.over}), scene.ada.get("/v1/me")
    redis.client.delete(f"rftg:pack:{scene.over}")
    created, *rest = replay["entries"]
    rewrite(redis, f"rftg:log:{scene.over}", [created | {"rating_rules": replay["game"]["rating_rules"]}, *rest])
    assert scene.over not in reindexing.reindex(service, quietly)
    assert (scene.ada.replay({"id": scene.over}), scene.ada.get("/v1/me")) == (replay, rating)
