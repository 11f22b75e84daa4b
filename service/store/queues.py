"""RQ: the fast way for work to reach a worker. The due set is the sure one."""

from collections.abc import Callable
from typing import Any

from rq import Queue, SimpleWorker
from rq.serializers import JSONSerializer

from service.store.connection import Connection, Pipeline

# Each kind of work, with its queue and its job.
WORK = {
    "resolve": ("resolve", "workers.jobs.resolve"),
    "tally": ("resolve", "workers.jobs.tally"),
    "bot": ("bots", "workers.jobs.play_bots"),
    "clock": ("bots", "workers.jobs.check_clock"),
    "pack": ("bots", "workers.jobs.pack"),
    "analysis": ("analysis", "workers.jobs.analyse"),
    "delivery": ("hooks", "workers.jobs.deliver"),
}
JOB_TIMEOUT_SECONDS = {"analysis": 900}
USUAL_TIMEOUT_SECONDS = 60
FAILURE_KEPT_SECONDS = 3600
# RQ waits for a job for 15 s less than this, and so beats every 5 s.
WORKER_TTL_SECONDS = 20


class Queues:
    def __init__(self, connection: Connection) -> None:
        self.queues = {name: Queue(name, connection.redis, serializer=JSONSerializer) for name, _ in WORK.values()}

    def prepare(self) -> None:
        """Let RQ ask for the server's version now, so that it needs no second connection inside a transaction."""
        for queue in self.queues.values():
            queue.get_redis_server_version()

    def enqueue(self, kind: str, id: str, pipeline: Pipeline = None) -> None:
        name, job = WORK[kind]
        self.queues[name].enqueue_call(
            job,
            args=(id,),
            timeout=JOB_TIMEOUT_SECONDS.get(kind, USUAL_TIMEOUT_SECONDS),
            result_ttl=0,
            failure_ttl=FAILURE_KEPT_SECONDS,
            pipeline=pipeline,
        )


def work(connection: Connection, queue: str, beat: Callable[[], None]) -> None:
    """Run one queue's jobs until told to stop, or until Redis fails a job. RQ changes the connection's timeouts."""

    class Worker(SimpleWorker):
        max_connection_wait_time = 1.0

        def subscribe(self) -> None:
            """Nothing sends RQ's remote commands, and their thread would slow the exit."""

        def heartbeat(self, *args: Any, **kwargs: Any) -> None:
            super().heartbeat(*args, **kwargs)
            beat()

    worker = Worker([queue], connection=connection.redis, serializer=JSONSerializer, worker_ttl=WORKER_TTL_SECONDS)
    worker.work(logging_level="WARNING")
