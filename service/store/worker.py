"""Running RQ's own worker on some queues, and starting it again after Redis has failed."""

import logging
import signal
import socket
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from rq import SimpleWorker
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.timeouts import UnixSignalDeathPenalty

from service.settings import Settings
from service.store.connection import Connection, StoreError
from service.store.due import Work
from service.store.heartbeats import BEAT_SECONDS
from service.store.queues import work_of
from service.store.retrying import PAUSE_SECONDS, keep_trying

# RQ waits 15 s less than this for a job, and then shows that it is alive.
WORKER_TTL_SECONDS = 20
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
# It is given some work, and the function that does it.
Runner = Callable[[Work, Callable[[], object]], None]
log = logging.getLogger(__name__)


class Overran(BaseException):
    """A job's time is up. This is no Exception, or the job could take it for a fault of whatever it had in hand."""


class _CrashReporter(logging.Handler):
    """Passes on only the errors that end RQ's loop. RQ's other lines may quote an error that names cards in a hand."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and isinstance(error := record.exc_info[1], StoreError):
            log.warning("RQ's worker cannot use Redis, and starts again: %s", error)
        elif record.exc_info:
            log.error("RQ's worker failed, and starts again", exc_info=record.exc_info)


def work_until_stopped(settings: Settings, queues: Sequence[str], run: Runner, beat: Callable[[], None]) -> None:
    """Do jobs, the earlier queue's first. `beat` is called every few seconds, unless RQ is stuck or Redis is away."""

    class WorkJob(Job):
        def perform(self) -> None:
            run(work_of(self.id), self.perform_in_time)

        def perform_in_time(self) -> None:
            with UnixSignalDeathPenalty(self.timeout, Overran):
                super().perform()

    def work() -> None:
        if not is_stopped():
            _work(Connection(settings), queues, WorkJob, beat)

    logging.getLogger("rq").addHandler(_CrashReporter())
    logging.getLogger("rq").propagate = False
    with _noticing_stop_signals() as is_stopped:
        while not is_stopped():
            keep_trying(f"{queues[0]} worker", work)
            time.sleep(0 if is_stopped() else PAUSE_SECONDS)


def _work(connection: Connection, queues: Sequence[str], job_class: type[Job], beat: Callable[[], None]) -> None:
    """Run RQ's worker. It returns when it is told to stop, and also when Redis fails."""
    ended = threading.Event()

    class Worker(SimpleWorker):
        def teardown(self) -> None:
            # RQ may take a second over this, and a worker whose loop has failed must not beat meanwhile.
            ended.set()
            SimpleWorker.teardown(self)

    worker = Worker(
        queues,
        connection=connection.redis,
        job_class=job_class,
        serializer=JSONSerializer,
        worker_ttl=WORKER_TTL_SECONDS,
    )
    worker.max_connection_wait_time = PAUSE_SECONDS
    handlers = {number: signal.getsignal(number) for number in STOP_SIGNALS}
    threading.Thread(target=_pass_on_beats, args=(worker, connection, beat, ended), daemon=True).start()
    try:
        worker.work(logging_level="ERROR")
    finally:
        ended.set()
        # RQ leaves its signal handlers in place, and its listener too if Redis is away.
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if worker.pubsub_thread:
            worker.pubsub_thread.stop()


def _pass_on_beats(
    worker: SimpleWorker, connection: Connection, beat: Callable[[], None], ended: threading.Event
) -> None:
    def ping() -> None:
        if not ended.is_set():
            connection.ping()

    last = worker.last_heartbeat
    while not ended.wait(BEAT_SECONDS):
        keep_trying("worker", ping)
        if worker.last_heartbeat != last and not ended.is_set():
            last = worker.last_heartbeat
            beat()


@contextmanager
def _noticing_stop_signals() -> Iterator[Callable[[], bool]]:
    """Give a function that tells whether a stop signal came. RQ takes those, but Python notes them on a socket."""
    reader, writer = socket.socketpair()
    received = set[int]()

    def is_stopped() -> bool:
        with suppress(BlockingIOError):
            received.update(reader.recv(4096))
        return not received.isdisjoint(STOP_SIGNALS)

    with reader, writer:
        reader.setblocking(False)
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        try:
            yield is_stopped
        finally:
            signal.set_wakeup_fd(-1)
