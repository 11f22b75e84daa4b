"""A master, two replicas and three Sentinels, all with TLS and passwords."""

import signal
import subprocess
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

import pytest
import trustme
from redis import Redis, RedisError

from cli.redis_binary import find_redis_server
from tests.faults.crowd import Caller
from tests.support.client import ME, OPEN, Client, any_move, refusal
from tests.support.processes import Rftg, eventually, free_port, run_rftg

PASSWORD, SENTINEL_PASSWORD = "p@ss/word", "other"


class Cluster:
    def __init__(self, folder, cleanup):
        self.folder, self.cleanup, self.processes = folder, cleanup, {}
        authority, self.authority = trustme.CA(), str(folder / "authority.pem")
        authority.cert_pem.write_to_path(self.authority)
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(folder / "server.pem")
        store = [f"requirepass {PASSWORD}", f"masterauth {PASSWORD}", "appendonly yes", "repl-diskless-sync-delay 0"]
        self.master = self._start(store)
        self.replicas = [self._start([*store, f"replicaof 127.0.0.1 {self.master}"]) for _ in range(2)]
        eventually(lambda: self._ask(self.master, PASSWORD, "WAIT", 2, 100) == 2)
        watch = [f"monitor Games 127.0.0.1 {self.master} 2", f"auth-pass Games {PASSWORD}"]
        watch += ["down-after-milliseconds Games 2000", "failover-timeout Games 3000"]
        config = [f"requirepass {SENTINEL_PASSWORD}", *(f"sentinel {line}" for line in watch)]
        self.sentinels = [self._start(config, "--sentinel") for _ in range(3)]

    def url(self, host):
        return f"rediss://:p%40ss%2Fword@{host}/1?ssl_ca_certs={self.authority}"

    def is_watched(self):
        asked = [(port, kind) for port in self.sentinels for kind in ("SENTINELS", "REPLICAS")]
        return all(
            len(self._ask(port, SENTINEL_PASSWORD, "SENTINEL", kind, "Games") or ()) == 2 for port, kind in asked
        )

    def _ask(self, port, password, *command):
        tls = {"ssl": True, "ssl_ca_certs": self.authority}
        with suppress(RedisError), Redis("127.0.0.1", port, password=password, retry=None, **tls) as redis:
            return redis.execute_command(*command)

    def _start(self, lines, *flags):
        port, pem = free_port(), self.folder / "server.pem"
        (home := self.folder / str(port)).mkdir()
        tls = [f"port {port}", f"cert-file {pem}", f"key-file {pem}", f"ca-cert-file {self.authority}"]
        tls += ["auth-clients no", "replication yes"]
        lines = ["bind 127.0.0.1", "port 0", f"dir {home}", *(f"tls-{line}" for line in tls), *lines]
        (home / "redis.conf").write_text("\n".join(lines))
        process = subprocess.Popen([find_redis_server(), home / "redis.conf", *flags], stdout=subprocess.DEVNULL)
        self.cleanup.callback(process.wait)
        self.cleanup.callback(process.kill)
        self.processes[port] = process
        return port


@pytest.fixture
def cluster():
    with tempfile.TemporaryDirectory() as folder, ExitStack() as cleanup:
        yield Cluster(Path(folder), cleanup)


def test_a_failover_in_mid_game_loses_no_acknowledged_move(cluster):
    settings = {
        "REDIS_URL": cluster.url("Games"),
        "RFTG_SENTINELS": ", ".join(f"127.0.0.1:{port}" for port in cluster.sentinels),
        "RFTG_SENTINEL_PASSWORD": SENTINEL_PASSWORD,
        "RFTG_REDIS_REPLICAS": 1,
        "RFTG_API_PROCESSES": 1,
    }
    with Rftg("serve", "--port", 0, **settings) as server:
        caller, clients = Caller([server.url], 1), [Client(server.url).register() for _ in range(2)]
        caller.start(0, [{"token": client.token} for client in clients])
        ((game, people),) = caller.playing.items()
        while len(caller.acknowledged) < 10:
            for player in people:
                caller.visit(game, player)
        eventually(cluster.is_watched)
        for port in (cluster.master, cluster.sentinels[0]):
            cluster.processes[port].kill()
        caller.play_all()
        entries = clients[0].replay({"id": game})["entries"]
    moves = [(game, entry["seat"], entry["move"]) for entry in entries if entry["by"] == "player" and "move" in entry]
    assert moves == caller.acknowledged
    assert caller.answers[503]


def test_a_move_is_not_acknowledged_until_a_replica_has_it(cluster):
    url = cluster.url(f"127.0.0.1:{cluster.master}")
    with Rftg("api", "--port", 0, REDIS_URL=url, RFTG_REDIS_REPLICAS=1, RFTG_API_PROCESSES=1) as api:
        ada, bob = Client(api.url).register(), Client(api.url).register()
        game = bob.join(ada.create(ME, OPEN))
        move = any_move(game["you"]["prompt"], Random(1))
        for port in cluster.replicas:
            cluster.processes[port].send_signal(signal.SIGSTOP)
        assert [refusal(bob.try_move(game, move)) for _ in range(2)] == [(503, "unavailable")] * 2
        cluster.processes[cluster.replicas[0]].send_signal(signal.SIGCONT)
        assert eventually(lambda: bob.try_move(game, move).ok)
        assert bob.read(game)["seq"] == game["seq"] + 1
    for wrong, cause in ((url.replace("p%40ss", "guess"), "password"), (url.partition("?")[0], "certificate")):
        run = run_rftg("reindex", REDIS_URL=wrong)
        assert (run.returncode, cause in run.stderr, "guess" in run.stderr) == (1, True, False), run.stderr
