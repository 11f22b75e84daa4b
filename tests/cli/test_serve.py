import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from tempfile import TemporaryDirectory

import pytest
import requests
from redis import Redis

from tests.support.client import ME, OPEN, Client, bot
from tests.support.processes import PATIENCE, eventually, live_processes, run_rftg, serve


def all_gone(pids):
    return eventually(lambda: not set(pids) & live_processes().keys())


def reconnect(client, url):
    client.session.close()
    client.url = url


@pytest.mark.parametrize("everything", [True, False], ids=["every process", "the supervisor alone"])
def test_a_server_killed_in_mid_game_carries_on_after_a_restart(tmp_path, everything):
    with serve(tmp_path) as server:
        url = server.url
        ada = Client(url).register()
        game = ada.play(ada.create(ME, bot("normal")), until=lambda game: game["round"] == 4)
        bots = ada.create(bot(), bot(), bot(), bot())
        processes = server.descendants()
        game = ada.move(game)
        acknowledged = ada.entries(game)
        server.stop(signal.SIGKILL)
        for pid in processes if everything else ():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        assert all_gone(processes)
    with serve(tmp_path, url.rpartition(":")[2]) as server:
        reconnect(ada, server.url)
        assert ada.entries(game)[: len(acknowledged)] == acknowledged
        assert ada.play(game)["status"] == "finished"
        assert ada.read(bots, wait=PATIENCE)["status"] == "finished"


def test_every_part_that_dies_is_restarted(tmp_path):
    with serve(tmp_path) as server:
        ada = Client(server.url).register()
        game = ada.create(ME, bot("normal"))
        parts = [
            pid
            for pid, (parent, command) in live_processes().items()
            if parent == server.process.pid and "reaper" not in command
        ]
        assert len(parts) == 7
        old = server.descendants().keys() - {
            pid for pid, command in server.descendants().items() if "reaper" in command
        }
        for pid in parts:
            os.kill(pid, signal.SIGKILL)
        assert all_gone(old)
        reconnect(ada, server.url)
        eventually(lambda: ada.send("GET", "/readyz").ok)
        assert ada.play(game)["status"] == "finished"
        assert server.output.count("Restarting") >= 7


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_stops_everything_and_waiting_clients_get_their_answers(tmp_path, number):
    with serve(tmp_path) as server, ThreadPoolExecutor() as pool:
        ada, bob = Client(server.url).register(), Client(server.url).register()
        game = bob.join(ada.create(ME, OPEN))
        waiting = pool.submit(bob.move, game, wait=PATIENCE)
        eventually(lambda: ada.read(game)["seq"] > game["seq"])
        processes = server.descendants()
        assert server.stop(number) == 0
        assert not processes.keys() & live_processes().keys()
        assert waiting.result()["you"]["sealed"]
        assert "Traceback" not in server.output
        with pytest.raises(requests.ConnectionError):
            Client(ada.url).get("/healthz")


def test_the_private_redis_syncs_every_write_has_no_port_and_keeps_a_second_server_out():
    with TemporaryDirectory(dir="/tmp") as folder, serve(folder) as server:
        assert Client(server.url).get("/readyz")
        second = run_rftg("serve", "--port", 0, "--data-dir", folder)
        assert (second.returncode, second.stderr) == (
            1,
            f"Error: Another rftg server is using the data folder {os.path.realpath(folder)}.\n",
        )
        assert Client(server.url).get("/readyz")
        config = Redis(unix_socket_path=f"{folder}/redis.sock", decode_responses=True).config_get
        assert config("append*").items() >= {"appendonly": "yes", "appendfsync": "always"}.items()
        assert config("port") == {"port": "0"}


@pytest.mark.parametrize("name", ["deep" * 30, "My ゲーム=100%"], ids=["long", "with a space"])
def test_any_folder_can_hold_the_data(name):
    with TemporaryDirectory(dir="/tmp") as parent, serve(f"{parent}/{name}") as server:
        ada = Client(server.url).register()
        assert ada.move(ada.create(ME, bot()), wait=PATIENCE)["round"] == 1
        assert "appendonlydir" in os.listdir(f"{parent}/{name}")


def test_with_redis_url_every_key_has_the_prefix_and_no_data_folder_is_made(tmp_path, redis):
    with serve(tmp_path / "unused", REDIS_URL=redis.url, RFTG_KEY_PREFIX="club") as server:
        ada = Client(server.url).register()
        assert ada.read(ada.create(bot("easy"), bot("easy")), wait=PATIENCE)["result"]
        assert {key.partition(":")[0] for key in redis.client.scan_iter()} == {"club"}
        assert eventually(lambda: not redis.client.keys("club:rq:job:*"))
    assert not (tmp_path / "unused").exists()


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_rftg("serve", "--port", port, "--data-dir", tmp_path)
    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: Cannot listen on 127.0.0.1 port {port}: Address already in use")


def test_a_redis_that_is_not_there_is_named(tmp_path):
    result = run_rftg("serve", "--port", 0, REDIS_URL=f"unix://{tmp_path}/none")
    assert result.returncode == 1
    assert result.stderr.startswith("Error: Cannot use the Redis at REDIS_URL")


@pytest.mark.parametrize(
    ("command", "settings", "named"),
    [
        ("api", {}, "Set REDIS_URL"),
        ("worker", {}, "Set REDIS_URL"),
        ("serve", {"REDIS_URL": "localhost"}, "REDIS_URL must look like"),
        ("serve", {"RFTG_API_PROCESSES": "0"}, "RFTG_API_PROCESSES must be"),
        ("serve", {"RFTG_KEY_PREFIX": "a b"}, "RFTG_KEY_PREFIX may hold"),
    ],
)
def test_a_bad_setting_is_named(command, settings, named):
    result = run_rftg(command, **settings)
    assert result.returncode == 1
    assert result.stderr.startswith(f"Error: {named}")
