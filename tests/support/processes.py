"""Real servers for tests: Redis, and any `rftg` command."""

import json
import os
import re
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
from redis import Redis, RedisError

from cli.redis_binary import find_redis_server
from cli.supervisor import rftg_command

ROOT = Path(__file__).parents[2]
# Only so that a broken test ends: nothing here measures speed.
PATIENCE = 60


def eventually(check):
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def answers(redis):
    try:
        return redis.ping()
    except RedisError:
        return False


def environment(**settings):
    inherited = {name: value for name, value in os.environ.items() if not re.match("REDIS_URL|RFTG_", name)}
    return inherited | {name: str(value) for name, value in settings.items()}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class RedisServer:
    def __init__(self, folder, *config):
        self.folder, self.config = folder, config
        self.socket = f"{folder}/redis.sock"
        self.url = f"unix://{self.socket}"
        self.client = Redis.from_url(self.url, decode_responses=True)

    def start(self):
        config = ["--port", "0", "--unixsocket", self.socket, "--dir", self.folder, "--save", "", "--appendonly", "yes"]
        self.process = subprocess.Popen([find_redis_server(), *config, *self.config], stdout=subprocess.DEVNULL)
        eventually(lambda: answers(self.client))

    def stop(self):
        self.process.terminate()
        self.process.wait()


@contextmanager
def redis_server(*config):
    # Not pytest's folder, whose path can be too long for a socket.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        server = RedisServer(folder, *config)
        server.start()
        try:
            yield server
        finally:
            server.stop()


class Rftg:
    """Run an `rftg` command, with its output in a file."""

    def __init__(self, *arguments, **settings):
        self.log = tempfile.NamedTemporaryFile()  # noqa: SIM115
        command = rftg_command(*map(str, arguments))
        self.process = subprocess.Popen(command, env=environment(**settings), stdout=self.log, stderr=self.log)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        print(self.output)
        self.log.close()

    @property
    def output(self):
        return Path(self.log.name).read_text()

    @property
    def lines(self):
        """Return the JSON lines of the log, parsed."""
        return [json.loads(line) for line in self.output.splitlines() if line.startswith("{")]

    @property
    def url(self):
        def printed():
            assert self.process.poll() is None, self.output
            return re.search(r"at (http://\S+)", self.output)

        return eventually(printed)[1]

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.process.wait(PATIENCE)

    def descendants(self):
        """Return the command line of each descendant process, by its id."""
        table, found, parents = live_processes(), {}, {self.process.pid}
        while children := {pid: command for pid, (parent, command) in table.items() if parent in parents}:
            found |= children
            parents = children.keys()
        return found


def live_processes():
    """Return the parent and the command line of each live process, by its id."""
    return {
        process.pid: (process.info["ppid"], " ".join(process.info["cmdline"] or ()))
        for process in psutil.process_iter(["ppid", "cmdline", "status"])
        if process.info["status"] != psutil.STATUS_ZOMBIE
    }


def serve(data_dir, port=0, **settings):
    return Rftg("serve", "--port", port, "--data-dir", data_dir, **settings)


def run_rftg(*arguments, **settings):
    command = rftg_command(*map(str, arguments))
    return subprocess.run(command, env=environment(**settings), capture_output=True, text=True, timeout=PATIENCE)
