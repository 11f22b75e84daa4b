"""Run `rftg serve` with one API process and the floor on the same Redis, and measure the CPU that they use."""

import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import psutil

from cli.private_redis import URL_FILE

# This is imported by name so that mypy does not check it, since the tests are not typed.
processes: Any = import_module("tests.support.processes")
SETTINGS = {
    "RFTG_API_PROCESSES": 1,
    "RFTG_MAX_REQUESTS_PER_MINUTE": 10**9,
    "RFTG_MAX_WAITS": 10**6,
    "RFTG_MAX_FORKS_PER_DAY": 10**6,
    "RFTG_MAX_OPEN_GAMES": 10**6,
}


class Stack:
    def __init__(self, server: Any, floor: psutil.Process, floor_port: int) -> None:
        self.port, self.floor_port = int(server.url.rpartition(":")[2]), floor_port
        self.all = [psutil.Process(pid) for pid in (server.process.pid, *server.descendants())]
        self.workers = [process for process in self.all if "worker" in process.cmdline()]
        (self.redis,) = [process for process in self.all if "-server" in process.name()]
        (self.api,) = [process for process in self.all if "api" in process.cmdline() and not process.children()]
        (self.floor,) = processes.eventually(floor.children)

    @contextmanager
    def workers_paused(self) -> Iterator[None]:
        """Suspend the workers, so that only the API makes Redis use CPU."""
        for worker in self.workers:
            worker.suspend()
        try:
            yield
        finally:
            for worker in self.workers:
                worker.resume()


@contextmanager
def running_stack(**settings: int) -> Iterator[Stack]:
    with tempfile.TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as listener:
        server = processes.serve(folder, **SETTINGS, **settings)
        try:
            assert server.url
            command = [sys.executable, "-m", "benchmarks.load.floor", str(listener.fileno())]
            floor = subprocess.Popen([*command, Path(folder, URL_FILE).read_text()], pass_fds=[listener.fileno()])
            try:
                yield Stack(server, psutil.Process(floor.pid), listener.getsockname()[1])
            finally:
                floor.terminate()
                floor.wait()
        finally:
            server.stop()


class Meter:
    """Measure the CPU seconds, user and system, that some processes use for each thing that is counted."""

    def __init__(self, *measured: psutil.Process) -> None:
        self.measured, self.seconds, self.count = measured, 0.0, 0

    @contextmanager
    def measuring(self, count: int = 0) -> Iterator[None]:
        before = self._read()
        yield
        self.seconds += self._read() - before
        self.count += count

    @property
    def each(self) -> float:
        return self.seconds / self.count

    def _read(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.measured)
