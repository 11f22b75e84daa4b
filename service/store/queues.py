"""RQ's queues, which are the fast way for work to reach a worker. The due set is the sure way."""

import secrets
import time
from collections.abc import Sequence

from rq import Queue
from rq.defaults import RQ_KEY_PREFIX
from rq.serializers import JSONSerializer

from service.store.connection import Client, Connection
from service.store.crowding import Crowding
from service.store.due import Work

# Each kind of work, with its queue and its job.
WORK = {
    "resolve": ("resolve", "workers.jobs.resolve"),
    "tally": ("resolve", "workers.jobs.tally"),
    "bot": ("bots", "workers.jobs.play_bots"),
    "clock": ("bots", "workers.jobs.check_clock"),
    "holiday": ("bots", "workers.jobs.tell_of_holiday"),
    "pack": ("bots", "workers.jobs.pack"),
    "tournament": ("tournaments", "workers.jobs.advance_tournament"),
    "result": ("tournaments", "workers.jobs.count_result"),
    "hard_bots": ("hard-bots", "workers.jobs.play_next_hard_bot"),
    "advice": ("hard-bots", "workers.jobs.advise"),
    "bot_games": ("bot-games", "workers.jobs.play_next_bot_game"),
    "analysis": ("analysis", "workers.jobs.analyse"),
    "delivery": ("hooks", "workers.jobs.deliver"),
}
# The steps of an account that keeps many games busy go here, and wait until nobody else's do.
CROWDED = "crowded"
JOB_TIMEOUT_SECONDS = {"analysis": 900}
USUAL_TIMEOUT_SECONDS = 20
# A job may expire, because the sweeper enqueues its work again.
QUEUED_SECONDS, FAILED_SECONDS = 86400, 600


def work_of(job_id: str) -> Work:
    kind, id, *_ = job_id.split("-")
    return Work(kind, id)


class Queues:
    def __init__(self, connection: Connection) -> None:
        if (wanted := connection.key("rq")) != RQ_KEY_PREFIX:
            raise RuntimeError(f"Set RQ_KEY_PREFIX={wanted} before the store is imported, which is when RQ reads it.")
        self.redis = connection.redis
        names = [*(name for name, _ in WORK.values()), CROWDED]
        self.queues = {name: Queue(name, self.redis, serializer=JSONSerializer) for name in names}
        self._crowding = Crowding()

    def learn_redis_version(self) -> None:
        """Let RQ ask for Redis's version now. It asks once, which mid-commit would take a second connection."""
        for queue in self.queues.values():
            queue.get_redis_server_version()

    def enqueue(self, pipeline: Client, work: Work, account: str | None = None) -> None:
        queue, function = WORK[work.kind]
        if account and self._crowding.is_crowding(account, work.id, time.monotonic()):
            queue = CROWDED
        self.queues[queue].enqueue(
            function,
            work.id,
            # RQ deletes a job when it ends, so a later job for the same work needs an id of its own.
            job_id=f"{work.kind}-{work.id}-{secrets.token_hex(4)}",
            job_timeout=JOB_TIMEOUT_SECONDS.get(work.kind, USUAL_TIMEOUT_SECONDS),
            ttl=QUEUED_SECONDS,
            result_ttl=0,
            failure_ttl=FAILED_SECONDS,
            pipeline=pipeline,
        )

    def enqueue_unless_waiting(self, works: Sequence[Work]) -> None:
        if not works:
            return
        waiting = {work_of(job_id) for queue in self.queues.values() for job_id in queue.get_job_ids()}
        with self.redis.pipeline() as pipeline:
            for work in works:
                if work not in waiting:
                    self.enqueue(pipeline, work)
            pipeline.execute()

    def depths(self) -> dict[str, int]:
        return {name: queue.count for name, queue in self.queues.items()}
