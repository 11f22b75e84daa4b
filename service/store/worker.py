"""RQ's worker, without the records that it keeps of each job.

Each of those is a round trip and a sync to disk, and the due set already knows what is unfinished.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Protocol

from rq import Queue, SimpleWorker
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.worker import WorkerStatus

from service.store.connection import Command, Connection, StoreError
from service.store.due import DueSet, Work
from service.store.queues import work_of
from service.store.retrying import keep_trying

POP_SECONDS = 1
REGISTER_SECONDS = 5
WORKER_TTL_SECONDS = 20


class Overran(BaseException):
    """A job's time is up. It is no Exception, or the job could take it for a fault of whatever it had in hand."""


class Runner(Protocol):
    def __call__(self, work: Work, tries: int, perform: Callable[[], object]) -> bool:
        """False if the work itself is at fault."""


class Worker(SimpleWorker):
    """`work` runs one queue's jobs until a signal stops it. `tick` is called between jobs, and when idle."""

    def __init__(self, connection: Connection, queue: str, run: Runner, tick: Callable[[], None]) -> None:
        super().__init__([queue], connection=connection.redis, serializer=JSONSerializer, worker_ttl=WORKER_TTL_SECONDS)
        self._send, self._due, self._run, self._tick = connection.send, DueSet(connection), run, tick
        self._tries, self._beaten_at = 0, float("-inf")
        self._unsent: list[Command] = []

    def dequeue_job_and_maintain_ttl(self, *_: Any) -> tuple[Job, Queue]:
        while not (job := keep_trying(f"{self.queues[0].name} worker", self._take)):
            pass
        return job, self.queues[0]

    def execute_job(self, job: Job, queue: Queue) -> None:
        def perform() -> None:
            with self.death_penalty_class(job.timeout, Overran):
                job.perform()

        work = work_of(job.id)
        self.set_state(WorkerStatus.BUSY)
        if self._run(work, self._tries, perform):
            self._unsent.append(self._due.forgiving(*work))
        self.set_state(WorkerStatus.IDLE)

    def heartbeat(self, *_: Any, **__: Any) -> None:
        if time.monotonic() > self._beaten_at + REGISTER_SECONDS:
            self._beaten_at = time.monotonic()
            with suppress(StoreError), self.connection.pipeline() as pipeline:
                super().heartbeat(pipeline=pipeline)
                pipeline.execute()

    def run_maintenance_tasks(self) -> None:
        with suppress(StoreError):
            super().run_maintenance_tasks()  # type: ignore[no-untyped-call]

    def set_state(self, state: str, pipeline: Any = None) -> None:
        self._state = state

    def check_for_suspension(self, burst: bool) -> None:
        """Nothing suspends these workers."""

    def subscribe(self) -> None:
        """Nothing sends RQ's remote commands, and their thread would slow the exit."""

    def _take(self) -> Job | None:
        *_, popped = self._send(*self._unsent, ("BLPOP", self.queues[0].key, POP_SECONDS))
        self._unsent = []
        self._tick()
        if popped is None:
            self.heartbeat()
            return None
        job = Job(popped[1].decode(), self.connection, JSONSerializer)
        fields, self._tries = self._send(("HGETALL", job.key), self._due.trying(*work_of(job.id)))
        if not fields:
            self._unsent.append(self._due.forgiving(*work_of(job.id)))
            return None
        job.restore(dict(zip(fields[::2], fields[1::2], strict=True)))
        return job
