"""Start processes, restart those that die, and stop them all within 5 seconds."""

import logging
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import click

from cli.reaper import kill_group

TICK_SECONDS = 0.05
STOP_SECONDS, STORE_STOP_SECONDS = 3.0, 1.0
# A process that keeps dying young is restarted ever more slowly, up to this pause.
LONGEST_PAUSE_SECONDS = 5.0
# It reads a process's output to the end, and returns any cause of failure that it finds there.
Follower = Callable[[Iterable[bytes]], str]
log = logging.getLogger(__name__)


class Stopped(BaseException):
    """A signal asked the supervisor to stop."""


@dataclass
class Child:
    name: str
    command: Sequence[str]
    environment: dict[str, str] | None
    fds: Sequence[int]
    is_store: bool
    follow: Follower | None
    cause: Future[str] | None = None
    process: subprocess.Popen[bytes] | None = None
    started_at: float = 0
    restart_at: float = 0
    pause: float = 0


def rftg_command(*arguments: str) -> list[str]:
    # -P keeps a folder named `api` or `cli` in the working directory from being imported.
    return [sys.executable, "-P", "-m", "cli", *arguments]


class Supervisor:
    def __enter__(self) -> Self:
        self.children: list[Child] = []
        self.stopping = False
        self.followers = ThreadPoolExecutor()
        reaper = [sys.executable, "-P", "-m", "cli.reaper"]
        self.reaper = subprocess.Popen(reaper, stdin=subprocess.PIPE, bufsize=0, start_new_session=True)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # Under nohup, a hang-up stays ignored.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._ask_to_stop)
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        self._stop([child for child in self.children if not child.is_store], STOP_SECONDS)
        self._stop([child for child in self.children if child.is_store], STORE_STOP_SECONDS)
        self.followers.shutdown()
        self.reaper.communicate()
        return kind is Stopped

    def start(
        self,
        name: str,
        command: Sequence[str],
        environment: dict[str, str] | None = None,
        fds: Sequence[int] = (),
        *,
        is_store: bool = False,
        follow: Follower | None = None,
    ) -> None:
        """Start a process and keep it running. A store is stopped last, so that the others can finish their writes."""
        self.children.append(Child(name, command, environment, fds, is_store, follow))
        self._spawn(self.children[-1])

    def wait_until(self, ready: Callable[[], bool]) -> None:
        """Wait during start-up until `ready` is true. A process that dies meanwhile is reported, not restarted."""
        while not ready():
            for child in self.children:
                if child.process and child.process.poll() is not None:
                    raise click.ClickException(f"Could not start {child.name}, which {self._death_of(child)}")
            self._tick()

    def run(self) -> None:
        while True:
            for child in self.children:
                self._keep_alive(child)
            self._tick()

    def _ask_to_stop(self, *_: object) -> None:
        self.stopping = True

    def _tick(self) -> None:
        if self.stopping:
            raise Stopped
        time.sleep(TICK_SECONDS)

    def _keep_alive(self, child: Child) -> None:
        now = time.monotonic()
        if child.process is None:
            if now >= child.restart_at:
                self._spawn(child)
        elif child.process.poll() is not None:
            log.warning("Restarting %s, which %s", child.name, self._death_of(child))
            young = now - child.started_at < LONGEST_PAUSE_SECONDS
            child.pause = min(2 * child.pause + 0.25, LONGEST_PAUSE_SECONDS) if young else 0
            child.restart_at = now + child.pause

    def _spawn(self, child: Child) -> None:
        # In a session of its own, Ctrl-C reaches it only through the supervisor, in the right order.
        child.process = subprocess.Popen(
            child.command,
            env=child.environment,
            pass_fds=child.fds,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE if child.follow else None,
            start_new_session=True,
        )
        if child.follow and child.process.stdout:
            child.cause = self.followers.submit(child.follow, child.process.stdout)
        child.started_at = time.monotonic()
        self._tell_reaper()

    def _stop(self, children: list[Child], seconds: float) -> None:
        processes = [child.process for child in children if child.process]
        for process in processes:
            process.terminate()
        deadline = time.monotonic() + seconds
        for process in processes:
            with suppress(subprocess.TimeoutExpired):
                process.wait(deadline - time.monotonic())
        for child in children:
            self._bury(child)

    def _death_of(self, child: Child) -> str:
        """Bury a child that has died, and say how it died."""
        assert child.process
        status = child.process.returncode
        self._bury(child)
        how = f"exited with status {status}" if status >= 0 else f"got signal {-status} ({signal.strsignal(-status)})"
        return f"{how}. {child.cause.result() if child.cause else ''}".strip()

    def _bury(self, child: Child) -> None:
        """Kill a child and its own children, such as gunicorn's workers, and wait for it to end."""
        if child.process:
            kill_group(child.process.pid)
            child.process.wait()
            child.process = None
            self._tell_reaper()

    def _tell_reaper(self) -> None:
        assert self.reaper.stdin
        groups = " ".join(str(child.process.pid) for child in self.children if child.process)
        with suppress(BrokenPipeError):
            self.reaper.stdin.write(f"{groups}\n".encode())
