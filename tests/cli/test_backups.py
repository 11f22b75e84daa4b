"""`rftg export`, `rftg import` and `rftg reindex`."""

import gzip
import os
from hashlib import sha256
from types import SimpleNamespace

import pytest
from redis import Redis

from tests.support.client import Client
from tests.support.processes import Rftg, redis_server, run_rftg, serve
from tests.support.world import every_answer, populate


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    folder = tmp_path_factory.mktemp("world")
    with serve(folder / "data") as server:
        tokens, games = populate(server.url)
        exported = run_rftg("export", folder / "all.jsonl.gz", "--data-dir", folder / "data")
        assert (exported.returncode, exported.stderr) == (0, "")
        yield SimpleNamespace(
            url=server.url,
            folder=folder,
            file=folder / "all.jsonl.gz",
            tokens=tokens,
            games=games,
            answers=every_answer(server.url, tokens, games),
        )


def test_export_and_import_give_the_same_answers_to_every_read_and_the_games_go_on(world, tmp_path):
    assert world.file.stat().st_mode & 0o077 == 0
    assert run_rftg("import", world.file, "--data-dir", tmp_path).returncode == 0
    with serve(tmp_path) as server:
        assert every_answer(server.url, world.tokens, world.games) == world.answers
        ada = Client(server.url).with_token(world.tokens["ada"])
        assert ada.play({"id": world.games["in round 5"]})["status"] == "finished"
        again = run_rftg("import", world.file, "--data-dir", tmp_path)
        assert (again.returncode, "Import into an empty one" in again.stderr) == (1, True)


def test_reindex_rebuilds_everything_that_follows_from_the_logs(world):
    redis = Redis.from_url((world.folder / "data/redis.url").read_text(), decode_responses=True)
    derived = (
        "games:",
        "private:",
        "inbox:",
        "open:",
        "replays:",
        "name:",
        "look:",
        "token:",
        "rating:",
        "leaderboard",
        "cards",
        "due",
    )
    due = redis.zrange("rftg:due", 0, -1, withscores=True)
    for kind in derived:
        assert redis.delete(*redis.keys(f"rftg:{kind}*"))
    redis.zadd("rftg:replays:all", {"0" * 12: 1, world.games["private"]: 2})
    assert run_rftg("reindex", "--data-dir", world.folder / "data").returncode == 0
    assert every_answer(world.url, world.tokens, world.games) == world.answers
    assert redis.zrange("rftg:due", 0, -1, withscores=True) == due


def test_an_export_as_windows_saves_it_imports_under_another_prefix(world, tmp_path, redis):
    (tmp_path / "all.jsonl").write_bytes(
        b"\xef\xbb\xbf" + gzip.decompress(world.file.read_bytes()).replace(b"\n", b"\r\n")
    )
    settings = {"REDIS_URL": redis.url, "RFTG_KEY_PREFIX": "other", "RFTG_API_PROCESSES": 1}
    assert run_rftg("import", tmp_path / "all.jsonl", **settings).returncode == 0
    with Rftg("api", "--port", 0, **settings) as api:
        assert every_answer(api.url, world.tokens, world.games) == world.answers


@pytest.mark.parametrize(
    ("name", "spoil", "named"),
    [
        ("a.jsonl", lambda data: data[: data.rindex(b"\n", 0, -1) + 1], "cut short"),
        ("a.jsonl", lambda data: data.replace(b'"name":"Ada"', b'"name":"Eve"'), "checksum"),
        ("a.jsonl", lambda data: data.replace(b'"type":"uptime"', b'"type":"medals"'), "Line 2 is of a type"),
        ("a.jsonl", lambda data: data.replace(b'"version":1', b'"version":2', 1), "version 2"),
        ("a.jsonl", lambda data: data + data, "goes on after its end"),
        ("a.jsonl", lambda data: b'{"format": "rftg-replay"}', "not made by `rftg export`"),
        ("a.jsonl.gz", lambda data: gzip.compress(data)[:-200], "damaged or cut short"),
        ("a.jsonl", lambda data: data.decode().encode("utf-16"), "UTF-16"),
    ],
)
def test_a_bad_export_is_refused_with_the_cause_and_nothing_is_stored(world, tmp_path, name, spoil, named):
    (tmp_path / name).write_bytes(spoil(gzip.decompress(world.file.read_bytes())))
    with redis_server() as redis:
        result = run_rftg("import", tmp_path / name, REDIS_URL=redis.url)
        assert (result.returncode, redis.client.dbsize()) == (1, 0)
    assert named in result.stderr


def test_an_import_that_fails_halfway_leaves_nothing_that_stops_a_server(world, tmp_path, redis):
    lines = [*gzip.decompress(world.file.read_bytes()).splitlines()[:-1], b'{"type":"value"}']
    end = b'{"type":"end","sha256":"%s"}' % sha256(b"".join(lines)).hexdigest().encode()
    (tmp_path / "gzipped.jsonl").write_bytes(gzip.compress(b"\n".join([*lines, end])))
    result = run_rftg("import", tmp_path / "gzipped.jsonl", REDIS_URL=redis.url)
    assert (result.returncode, f"Line {len(lines)} is not as" in result.stderr) == (1, True)
    assert set(redis.client.keys()) <= {"rftg:heartbeats", "rftg:outages"}


def test_exporting_a_folder_with_no_data_makes_nothing(tmp_path):
    result = run_rftg("export", tmp_path / "all.jsonl", "--data-dir", tmp_path / "typo")
    assert (result.returncode, "no server's data" in result.stderr, list(tmp_path.iterdir())) == (1, True, [])


def test_a_pipe_is_refused_since_it_could_be_read_only_once(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not a pipe" in run_rftg("import", tmp_path / "pipe", "--data-dir", tmp_path / "data").stderr


def test_a_server_does_not_start_on_half_an_import(redis):
    redis.client.set("rftg:importing", '"checksum"')
    result = run_rftg("serve", "--port", 0, REDIS_URL=redis.url)
    assert (result.returncode, "Run `rftg import` again" in result.stderr) == (1, True)
