import base64
import gzip
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from engine.game.flow import RULES_VERSION
from engine.proof.reading import UnsupportedReplay
from engine.proof.verify import verify
from tests.support.client import Client
from tests.support.processes import Rftg, run_rftg
from tests.support.world import every_answer

FORMATS = sorted(path.parent for path in Path(__file__).parent.glob("*/answers.json.gz"))
pytestmark = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)


def read(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def assert_still_says(now, then, where):
    """An answer may gain fields and be reworded, but loses nothing."""
    if isinstance(then, dict):
        for name in then.keys() - {"text", "detail"}:
            assert_still_says(now[name], then[name], f"{where}.{name}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for number, pair in enumerate(zip(now, then, strict=True)):
            assert_still_says(*pair, f"{where}.{number}")
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then), where


def load_keys(redis, folder):
    for key, (type, value) in read(folder / "redis.json.gz").items():
        if type == "string":
            redis.client.set(key, base64.b64decode(value))
        elif type == "stream":
            for id, fields in value:
                redis.client.xadd(key, fields, id)
        elif type == "list":
            redis.client.rpush(key, *value)
        elif type == "zset":
            redis.client.zadd(key, value)
        else:
            redis.client.hset(key, mapping=value)


def load_export(redis, folder):
    assert run_rftg("import", folder / "export.jsonl.gz", REDIS_URL=redis.url).returncode == 0


@pytest.mark.parametrize("load", [load_keys, load_export])
def test_old_games_open_whole_and_play_on(folder, redis, load):
    frozen = read(folder / "answers.json.gz")
    load(redis, folder)
    with Rftg("api", "--port", 0, REDIS_URL=redis.url, RFTG_API_PROCESSES=1) as api:
        answers = every_answer(api.url, frozen["tokens"], frozen["games"])
        for name, then in frozen["answers"].items():
            assert_still_says(answers[name], then, name)
        # The years since count as downtime, so no game expires when the workers start.
        with Rftg("worker", REDIS_URL=redis.url), ThreadPoolExecutor() as pool:
            seats = [("ada", "in round 5"), ("ada", "fork"), ("ada", "sealed"), ("bob", "sealed")]
            ends = pool.map(
                lambda seat: (
                    Client(api.url).with_token(frozen["tokens"][seat[0]]).play({"id": frozen["games"][seat[1]]})
                ),
                seats,
            )
            assert {end["result"]["reason"] for end in ends} <= {"tableau", "pool"}


def test_old_replays_verify_while_their_rules_stand(folder):
    replays = read(folder / "answers.json.gz")["answers"]["ada export"]
    assert len(replays) >= 5
    for replay in replays:
        if replay["entries"][0]["rules"] == RULES_VERSION:
            assert verify(replay).table.status == "finished"
        else:
            with pytest.raises(UnsupportedReplay):
                verify(replay)
