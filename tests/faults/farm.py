"""Two APIs and several workers on one Redis, and the ways to hurt them."""

import signal
from contextlib import ExitStack, contextmanager, suppress

import psutil
import urllib3
from redis import RedisError

from service.service import Service
from service.settings import Settings
from service.store.due import Work
from tests.support.processes import PATIENCE, Rftg, eventually, free_port, redis_server
from tests.support.proxy import lossy_relay

ROLES = ("resolve", "resolve", "bots", "bots", "sweeper")
QUEUES = tuple(f"rftg:rq:queue:{name}" for name in ("resolve", "bots", "tournaments"))
LIMITS = {"RFTG_MAX_REQUESTS_PER_MINUTE": 10**9, "RFTG_MAX_OPEN_GAMES": 10**6, "RFTG_MAX_GAMES_PER_DAY": 10**6}


class Farm:
    def __init__(self, redis, relay):
        self.redis, self.relay, self.started, self.tournaments = redis, relay, [], []
        self.service = Service(Settings(redis.url))
        ports = [free_port(), free_port()]
        self.urls = [f"http://127.0.0.1:{port}" for port in ports]
        self.commands = [("api", "--port", port) for port in ports] + [("worker", role) for role in ROLES]
        self.parts = [self._start(command) for command in self.commands]

    def kill_an_api(self, rng, games):
        self._kill(rng.randrange(2))

    def kill_a_worker(self, rng, games):
        self._kill(rng.randrange(2, len(self.parts)))

    def kill_redis(self, rng, games):
        self.redis.process.kill()
        self.redis.process.wait()
        refused = eventually(self._ask_any_api)
        assert (refused.status, refused.headers["Retry-After"]) == (503, "1")
        self.redis.start()

    def lose_replies(self, rng, games):
        self.relay.replies_to_lose = 10

    def empty_the_queues(self, rng, games):
        eventually(lambda: self.redis.client.delete(*QUEUES) or not games())

    def run_jobs_twice(self, rng, games):
        """Queue extra copies of jobs, both those that are due and late ones."""
        store = self.service.store
        due = [work.split(":") for work in self.redis.client.zrange("rftg:due", 0, -1)]
        late = [(kind, game) for game in games() for kind in ("resolve", "bot")]
        late += [(kind, game) for _, game in store.logs.all_finished() for kind in ("tally", "pack", "result")]
        due += [("tournament", id) for id in self.tournaments]
        for work in 2 * (due + rng.sample(late, min(len(late), 50))):
            with suppress(RedisError), store.redis.pipeline() as pipeline:
                store.queues.enqueue(pipeline, Work(*work))
                pipeline.execute()

    @contextmanager
    def workers_suspended(self):
        """Keep the workers from their work. One that waits for a job is still handed one, and may die with it."""
        workers = [part for part in self.parts[2:] if part.process.poll() is None]
        pids = [pid for part in workers for pid in (part.process.pid, *part.descendants())]
        _signal(pids, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal(pids, signal.SIGCONT)

    def revive(self):
        """Restart each part that has exited, as a supervisor would. A worker exits if it starts without Redis."""
        for number, part in enumerate(self.parts):
            if part.process.poll() is not None:
                self.parts[number] = self._start(self.commands[number])

    def _ask_any_api(self):
        for url in self.urls:
            with suppress(urllib3.exceptions.HTTPError):
                return urllib3.request("GET", f"{url}/v1/games", retries=False, timeout=PATIENCE)
        return None

    def _kill(self, number):
        part = self.parts[number]
        children = part.descendants()
        part.stop(signal.SIGKILL)
        _signal(children, signal.SIGKILL)
        self.revive()

    def _start(self, command):
        self.started.append(Rftg(*command, REDIS_URL=self.relay.url, RFTG_API_PROCESSES=1, **LIMITS))
        return self.started[-1]


def _signal(pids, number):
    for pid in pids:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(pid).send_signal(number)


FAULTS = ("kill_an_api", "kill_a_worker", "kill_redis", "lose_replies", "empty_the_queues", "run_jobs_twice")


@contextmanager
def running_farm():
    with redis_server("--appendfsync", "always") as redis, lossy_relay(redis) as relay, ExitStack() as cleanup:
        farm = Farm(redis, relay)
        try:
            yield farm
        finally:
            for part in farm.started:
                cleanup.callback(part.log.close)
                cleanup.callback(part.process.wait)
                part.process.terminate()
