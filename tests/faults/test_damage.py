"""A game whose log is damaged holds up nothing that goes over many games."""

from dataclasses import replace

import orjson
import pytest

from service import backups, packs, rebuilding
from service.service import Service
from tests.support.client import ME, OPEN, Client, refusal
from tests.support.processes import Rftg, eventually

EVENT = {"type": "discarded", "seat": 0, "zone": "hand", "count": 1, "cards": ["no-such-card"]}
ENTRY = {"seq": 4, "at": "2030-01-01T00:00:00.000Z", "type": "resolved", "by": "rules", "events": [EVENT]}


def quietly(items, label):
    return items


def ids(games):
    return {game["id"] for game in games}


@pytest.fixture
def scene(service, redis):
    """Ada has a sound game and a damaged one that are running, the same of packed ones, and one that is gone."""
    settings = {"RFTG_API_PROCESSES": 1, "RFTG_CACHED_GAMES": 1, "RFTG_HOOKS_ALLOW_PRIVATE": "true"}
    with Rftg("api", "--port", 0, REDIS_URL=redis.url, **settings) as api:
        ada, bob = Client(api.url).register(), Client(api.url).register()
        api.broken, api.gone, api.torn, api.over, api.sound = (bob.join(ada.create(ME, OPEN))["id"] for _ in range(5))
        for game in (api.torn, api.over):
            bob.act({"id": game}, "resign")
            packs.pack(service.games, game)
        redis.client.xadd(f"rftg:log:{api.broken}", {"commit": "x", "entry": orjson.dumps(ENTRY)}, "4-0")
        redis.client.delete(f"rftg:log:{api.gone}")
        redis.client.setrange(f"rftg:pack:{api.torn}", 1, "torn")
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


def test_a_backup_restores_around_it_and_keeps_what_can_be_mended(scene, service, redis):
    lines, other = list(backups.export_lines(service, quietly)), Service(replace(service.settings, key_prefix="other"))
    backups.import_lines(other, lines, backups.check_export(lines)[1])
    rebuilding.reindex(other, quietly)
    assert set(rebuilding.game_ids(other.store)) == {scene.sound, scene.over, scene.broken}
    assert set(other.listing.open_games(scene.ada.id)) == {scene.sound}

    redis.client.xdel(f"other:log:{scene.broken}", "4-0")
    rebuilding.reindex(other, quietly)
    assert set(other.listing.open_games(scene.ada.id)) == {scene.sound, scene.broken}


def test_a_reindex_unlists_a_game_that_is_gone(scene, service):
    rebuilding.reindex(service, quietly)
    assert set(service.listing.open_games(scene.ada.id)) == {scene.sound, scene.broken}
