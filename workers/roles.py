"""What a worker process can be: the worker of some queues, or the sweeper."""

import os
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from service.archive.tally import schedule_backlog
from service.notices.vapid import key_pair
from service.service import Service
from service.settings import Settings
from service.store.retrying import keep_trying
from service.store.worker import work_until_stopped
from workers import jobs
from workers.running import run_job
from workers.sweeper import sweep

SWEEP_SECONDS = 0.25
ANALYSIS_NICENESS = 10
# Each role's queues, the most urgent first. Two roles serve `bots`, so a clock never waits for a slow bot.
QUEUES = {
    "resolve": ("resolve", "bots", "crowded"),
    "bots": ("bots", "tournaments", "hard-bots", "bot-games"),
    "hooks": ("hooks",),
    "analysis": ("analysis",),
}


def run(role: str, settings: Settings, beat: Callable[[], None]) -> None:
    """Work in one role until stopped. `beat` is called every few seconds while Redis can be reached."""
    # Work that a failover loses is due again, so no worker waits for replicas.
    service = Service(replace(settings, redis_replicas=0))
    service.warn_of_dangers()
    if role == "analysis":
        os.nice(ANALYSIS_NICENESS)
    if role == "sweeper":
        _keep_sweeping(service, beat)
    else:
        jobs.current_service.set(service)
        _keep_working(service, role, beat)


def _keep_working(service: Service, role: str, beat: Callable[[], None]) -> None:
    service.store.connection.ping()
    threading.Thread(target=service.metrics.keep_sharing, daemon=True).start()
    work_until_stopped(service.settings, QUEUES[role], partial(run_job, service), beat)
    service.metrics.share()


def _keep_sweeping(service: Service, beat: Callable[[], None]) -> None:
    threading.Thread(target=service.uptime.keep_beating, args=("sweeper",), daemon=True).start()
    # After an upgrade, there may be counts that the earlier version did not keep.
    keep_trying("sweeper", partial(service.store.transact, schedule_backlog))
    keep_trying("sweeper", partial(key_pair, service.store))
    while True:
        keep_trying("sweeper", partial(sweep, service))
        beat()
        time.sleep(SWEEP_SECONDS)
