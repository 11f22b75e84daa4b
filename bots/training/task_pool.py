"""Run tasks in helper processes while this process learns. It then runs the tasks that no helper has begun."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from typing import TypeVar

Done = TypeVar("Done")
Other = TypeVar("Other")
RARE_COLLECTIONS = 100_000  # games make many objects and no cycles


class TaskPool:
    def __init__(self, jobs: int) -> None:
        self._helpers = jobs - 1
        # The helpers are spawned, since PyTorch does not survive a fork. No process starts until it has work.
        self._processes = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _settle_in)
        self._feeders = ThreadPoolExecutor(jobs)
        self._thresholds = gc.get_threshold()
        gc.set_threshold(RARE_COLLECTIONS)

    def run(self, tasks: Sequence[Callable[[], Done]], meanwhile: Callable[[], Other]) -> tuple[list[Done], Other]:
        waiting, done = deque(enumerate(tasks)), {}

        def work(do: Callable[[Callable[[], Done]], Done]) -> None:
            while True:
                try:
                    number, task = waiting.popleft()
                except IndexError:
                    return
                done[number] = do(task)

        feeders = [
            self._feeders.submit(work, lambda task: self._processes.submit(task).result()) for _ in range(self._helpers)
        ]
        try:
            other = meanwhile()
            work(lambda task: task())
        finally:
            waiting.clear()
        for feeder in feeders:
            feeder.result()
        return [done[number] for number in range(len(tasks))], other

    def close(self) -> None:
        self._feeders.shutdown()
        self._processes.shutdown()
        gc.set_threshold(*self._thresholds)


def _settle_in() -> None:
    # Ctrl-C reaches every process of the group, and only the parent should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(RARE_COLLECTIONS)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Exit when the parent process dies, since a parent that is killed cannot close its pool."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
