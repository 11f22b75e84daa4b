"""RQ: the fast way for work to reach a worker. The due set is the sure one."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain

from rq import Queue
from rq.job import Job
from rq.serializers import JSONSerializer

from service.store.connection import Command, Connection
from service.store.due import Work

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
USUAL_TIMEOUT_SECONDS = 20
# The commit that completes work deletes its job. Any other job expires, unless the sweeper renews it as it waits.
JOB_KEPT_SECONDS = 120


def job_id(kind: str, id: str) -> str:
    """The same work is the same job, so jobs cannot pile up."""
    return f"{kind}-{id}"


def work_of(job: str) -> Work:
    kind, _, id = job.partition("-")
    return Work(kind, id)


class Queues:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.queues = {name: Queue(name, connection.redis, serializer=JSONSerializer) for name, _ in WORK.values()}
        self._saving = lru_cache(maxsize=4096)(self._work_out_saving)

    def enqueueing(self, kind: str, id: str) -> list[Command]:
        """What RQ's `enqueue` writes, as commands that can join a transaction."""
        return [*self._saving(kind, id), ("RPUSH", self.queues[WORK[kind][0]].key, job_id(kind, id))]

    def dropping(self, kind: str, id: str) -> Command:
        return "DEL", Job.key_for(job_id(kind, id))

    def enqueue_unless_waiting(self, works: Sequence[Work]) -> None:
        if not works:
            return
        lists = self.connection.send(*(("LRANGE", queue.key, 0, -1) for queue in self.queues.values()))
        waiting = {work_of(job.decode()) for job in chain(*lists)}
        commands = [self._saving(*work) if work in waiting else self.enqueueing(*work) for work in works]
        self.connection.send(*chain(*commands))

    def depths(self) -> dict[str, int]:
        lengths = self.connection.send(*(("LLEN", queue.key) for queue in self.queues.values()))
        return dict(zip(self.queues, lengths, strict=True))

    def _work_out_saving(self, kind: str, id: str) -> list[Command]:
        name, function = WORK[kind]
        timeout = JOB_TIMEOUT_SECONDS.get(kind, USUAL_TIMEOUT_SECONDS)
        job = self.queues[name].create_job(function, (id,), timeout=timeout, result_ttl=0, job_id=job_id(kind, id))
        fields = [(field, getattr(value, "value", value)) for field, value in job.to_dict().items() if value != ""]
        return [("HSET", job.key, *chain(*fields)), ("EXPIRE", job.key, JOB_KEPT_SECONDS)]
