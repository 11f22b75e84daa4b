import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from redis import Redis

from engine.game.events import EVENT_TYPES
from engine.table.lobby import CANCEL_REASONS
from engine.table.replay import HEAD_VERSION
from engine.table.table import _EFFECTS
from engine.table.turns import VIAS
from service import keys
from service.ids import derived_id
from service.store.logs import unpack_log
from service.tournaments.tournament import _EFFECTS as HISTORY_EFFECTS
from tests.frozen.promises import promises
from tests.frozen.storing import FOLDERS, load_keys, read
from tests.support.client import Client
from tests.support.contract import check_shape
from tests.support.processes import PATIENCE, Rftg, eventually, run_rftg
from tests.support.tournaments import decide_all
from tests.support.world import every_answer

every_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


def assert_still_says(now, then, where):
    """Check that an answer has lost nothing. It may gain fields and be reworded."""
    if isinstance(then, dict):
        for name in then.keys() - {"text", "detail"}:
            assert_still_says(now[name], then[name], f"{where}.{name}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for number, pair in enumerate(zip(now, then, strict=True)):
            assert_still_says(*pair, f"{where}.{number}")
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then), where


def load_export(redis, folder):
    assert run_rftg("import", folder / "export.jsonl.gz", REDIS_URL=redis.url).returncode == 0


@every_folder
@pytest.mark.parametrize("load", [load_keys, load_export])
def test_old_games_open_whole_and_play_on(folder, redis, load):
    frozen = read(folder / "answers.json.gz")
    load(redis, folder)
    with Rftg("api", "--port", 0, REDIS_URL=redis.url, RFTG_API_PROCESSES=1) as api:
        answers = every_answer(api.url, frozen["tokens"], frozen["games"], frozen.get("more", ()))
        for name, then in frozen["answers"].items():
            if name.endswith("/v1/me/turns") and "items" in then:
                # Since 0.2, turns come before invitations.
                then["items"].sort(key=lambda item: item["type"] == "invitation")
            assert_still_says(answers[name], then, name)
        # The years since count as downtime, so no game expires when the workers start.
        with Rftg("worker", REDIS_URL=redis.url), ThreadPoolExecutor(6) as pool:
            seats = [("ada", "in round 5"), ("ada", "fork"), ("ada", "sealed"), ("bob", "sealed")]
            seats += [(player, game) for game in frozen["games"].keys() & {"mid-takeover"} for player in ("ada", "bob")]
            ends = pool.map(
                lambda seat: (
                    Client(api.url).with_token(frozen["tokens"][seat[0]]).play({"id": frozen["games"][seat[1]]})
                ),
                frozen.get("play", seats),
            )
            assert {end["result"]["reason"] for end in ends} <= {"tableau", "pool", "prestige"}
            ada = Client(api.url).with_token(frozen["tokens"]["ada"])
            if unplayed := frozen["games"].get("of bots, unplayed"):
                assert ada.read({"id": unplayed}, wait=PATIENCE)["status"] == "finished"
                assert ada.get(f"/v1/games/{frozen['games']['rated']}/analysis", wait=PATIENCE)["status"] == "done"
            if running := frozen.get("running tournament"):
                check_that_it_goes_on_to_a_winner(api.url, **running)


def check_that_it_goes_on_to_a_winner(url, id, tokens):
    players = [Client(url).with_token(token) for token in tokens]
    for player in players:
        player.id = player.get("/v1/me")["id"]
    end = decide_all(players[0], players[0].get(f"/v1/tournaments/{id}"), players)
    assert (end["round"], [who["entrant"] for who in end["winners"]]) == (2, [players[0].id])


def test_games_stored_before_there_were_expansions_are_found_and_shown_as_base_games(redis):
    load_keys(redis, FOLDERS[1])

    def head_versions():
        raw = Redis.from_url(redis.url)
        return {unpack_log(raw.get(key)).about["head_version"] for key in raw.scan_iter("rftg:pack:*")}

    with Rftg("api", "--port", 0, REDIS_URL=redis.url, RFTG_API_PROCESSES=1) as api:
        search = partial(Client(api.url).get, "/v1/replays")
        every = search()["items"]
        assert {tuple(game["options"].values())[4:] for game in every} == {(None, False, False)}
        assert search(expansion="none", goals="false", takeovers="false")["items"] == every
        assert search(expansion="gathering-storm")["items"] == search(goals="true")["items"] == []
        assert head_versions() == {1}
        assert run_rftg("reindex", REDIS_URL=redis.url).returncode == 0
        with Rftg("worker", "bots", REDIS_URL=redis.url):
            eventually(lambda: head_versions() == {HEAD_VERSION})
        assert search(expansion="none")["items"][-len(every) :] == every


@every_folder
def test_old_replay_files_are_proven_shown_and_imported(folder, tmp_path, ada):
    replays = read(folder / "answers.json.gz")["answers"]["ada export"]
    (file := tmp_path / "all.ndjson").write_text("".join(f"{json.dumps(replay)}\n" for replay in replays))
    assert run_rftg("replay", "verify", file).stdout.count(": ok,") == len(replays) >= 5
    (file := tmp_path / "one.json").write_text(json.dumps(replays[0]))
    assert replays[0]["game"]["seats"][0]["player"] in run_rftg("replay", "show", file).stdout
    for replay in replays:
        check_shape("Replay", replay)
        assert ada.post("/v1/replays", replay)["result"] == replay["result"]


def test_all_that_this_version_can_store_is_frozen():
    named = [pair for folder in FOLDERS for pair in read(folder / "answers.json.gz")["answers"].items()]
    answers = [answer for _, answer in named]
    replays = [replay for answer in answers if isinstance(answer, list) for replay in answer]
    entries = [entry for answer in answers + replays if "entries" in answer for entry in answer["entries"]]
    assert {entry["type"] for entry in entries} >= _EFFECTS.keys()
    assert {event["type"] for entry in entries for event in entry["events"]} >= EVENT_TYPES.keys()
    assert {entry.get("via") or entry.get("reason") for entry in entries} >= {*VIAS, *CANCEL_REASONS}
    histories = [page.get("items", ()) for name, page in named if "/history" in name]
    assert {entry["type"] for history in histories for entry in history} >= HISTORY_EFFECTS.keys()
    kinds = {key.split(":")[1] for folder in FOLDERS for key in read(folder / "redis.json.gz")}
    assert kinds >= {kind.removesuffix(":") for kind in (*keys.VALUES, *keys.LISTS, *keys.INDEXES)}


def test_a_retry_or_a_rematch_still_finds_the_game_that_an_earlier_version_made():
    assert derived_id("key", "player", "once") == "8cngeanw65s2"


def test_no_route_field_code_setting_or_flag_is_taken_away():
    promised = {line for folder in FOLDERS for file in folder.glob("promises.json.gz") for line in read(file)}
    assert {"getGame query wait", "getGame needs no token", "NewGame needs ['seats']"} <= promised
    assert "sendMove needs no token" not in promised
    assert sorted(promised - promises()) == []
