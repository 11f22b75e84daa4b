"""Measure what one client's nuisance does to another player, on a new server with the default limits."""

import multiprocessing
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime
from statistics import median
from typing import NamedTuple

import psutil

from benchmarks.load.client import Client, Json
from benchmarks.load.measures import WAIT, is_idle
from benchmarks.load.nuisances import Step
from benchmarks.load.stack import processes

CLOCK_SECONDS, ALONE_SECONDS, BESIDE_SECONDS = 5, 2, 6
WARMING_SECONDS, SAMPLE_SECONDS = 1, 0.05
# The player pauses between moves, since a steady stream of them would keep the nuisance paced all the time.
THINKING_SECONDS = 0.03
HEADING = (
    f"{'From a move to the next prompt, beside':<40}{'ms':>8}{'Alone':>8}{'Ratio':>7}{'Clock late':>12}{'Growth':>9}\n"
    f"{'(target)':<56}{3:>7}{2:>10} s{100:>6} MB"
)


class Harm(NamedTuple):
    beside: float  # the median seconds from a move to the next prompt
    alone: float
    late: float  # the seconds from a deadline to the move that it forced
    growth: int  # the most bytes that any process gained

    def __str__(self) -> str:
        times = f"{1000 * self.beside:>8.1f}{1000 * self.alone:>8.1f}{self.beside / self.alone:>7.2f}"
        return f"{times}{self.late:>10.2f} s{self.growth / 1e6:>6.0f} MB"


def harm_of(prepare: Callable[[Client], Step]) -> Harm:
    # With one API process, the player and the nuisance are sure to meet. Hooks may reach the benchmark's receiver.
    with tempfile.TemporaryDirectory() as folder:
        server = processes.serve(folder, RFTG_API_PROCESSES=1, RFTG_HOOKS_ALLOW_PRIVATE="true")
        try:
            port = int(server.url.rpartition(":")[2])
            player, step = Client(port).registered(), prepare(Client(port).registered())
            watched = [psutil.Process(pid) for pid in (server.process.pid, *server.descendants())]
            processes.eventually(lambda: is_idle(*watched))
            return _compare(player, step, watched)
        finally:
            server.stop()


def _compare(player: Client, step: Step, watched: list[psutil.Process]) -> Harm:
    alone, done = median(_move_times(player, ALONE_SECONDS)), threading.Event()
    sizes = {process: process.memory_info().rss for process in watched}
    with _repeating(step), ThreadPoolExecutor(1) as pool:
        growth = pool.submit(_most_growth, sizes, done)
        try:
            time.sleep(WARMING_SECONDS)
            clocked = player.create(seconds_per_move=CLOCK_SECONDS)
            beside, late = median(_move_times(player, BESIDE_SECONDS)), _lateness(player, clocked)
        finally:
            done.set()
    return Harm(beside, alone, late, growth.result())


def _most_growth(sizes: dict[psutil.Process, int], done: threading.Event) -> int:
    growth = 0
    while not done.wait(SAMPLE_SECONDS):
        growth = max(growth, *(process.memory_info().rss - size for process, size in sizes.items()))
    return growth


@contextmanager
def _repeating(step: Step) -> Iterator[None]:
    """Repeat the step in a process of its own, so that it does not slow the player's client."""

    def repeat() -> None:
        while True:
            step()

    process = multiprocessing.get_context("fork").Process(target=repeat)
    process.start()
    try:
        yield
        assert process.is_alive(), "the nuisance failed"
    finally:
        process.kill()
        process.join()


def _move_times(player: Client, seconds: float) -> Iterator[float]:
    end, game = time.perf_counter() + seconds, None
    while time.perf_counter() < end:
        if game is None or game["status"] != "playing":
            game = player.read(player.create(), WAIT)
        time.sleep(THINKING_SECONDS)
        started = time.perf_counter()
        game = player.move(game, WAIT)
        yield time.perf_counter() - started


def _lateness(player: Client, game: Json) -> float:
    """Wait for the clock to make the player's first move, and return how long after the deadline it did."""
    after = game["seq"]
    while True:
        for entry in player.read(game, f"/events{WAIT}&after={after}")["items"]:
            after = entry["seq"]
            if entry["by"] == "timeout":
                deadline = datetime.fromisoformat(game["seats"][0]["deadline"])
                return (datetime.fromisoformat(entry["at"]) - deadline).total_seconds()
