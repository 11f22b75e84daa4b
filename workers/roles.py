"""What a worker process can be: the worker of one queue, or the sweeper."""

import logging
import os
import threading
import time
from collections.abc import Callable

from service.service import Service
from service.settings import Settings
from service.store import queues
from service.store.connection import Connection, StoreError
from workers import jobs
from workers.sweeper import sweep

SWEEP_SECONDS = 0.25
ANALYSIS_NICENESS = 10
log = logging.getLogger(__name__)


def run(role: str, settings: Settings, beat: Callable[[], None]) -> None:
    """`beat` is called every few seconds while the process is working and can reach Redis."""
    service = Service(settings)
    if role == "analysis":
        os.nice(ANALYSIS_NICENESS)
    if role == "sweeper":
        _keep_sweeping(service, beat)
    else:
        jobs.current_service.set(service)
        queues.work(Connection(settings), role, beat)


def _keep_sweeping(service: Service, beat: Callable[[], None]) -> None:
    threading.Thread(target=service.uptime.keep_beating, args=("sweeper",), daemon=True).start()
    failing = False
    while True:
        try:
            sweep(service)
            beat()
            failing = False
        except StoreError as error:
            if not failing:
                log.warning("The sweeper cannot use Redis, and keeps trying: %s", error)
            failing = True
        time.sleep(SWEEP_SECONDS)
