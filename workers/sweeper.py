"""Enqueues work that is overdue: RQ lost its job, or the worker that held it died."""

import logging
import time

from service.service import Service
from service.store.queues import WORK

log = logging.getLogger(__name__)


def sweep(service: Service) -> None:
    claimed = service.store.due.claim(time.time())
    for kind, id in claimed:
        if kind not in WORK:
            log.warning("Leaving %s:%s to a later version", kind, id)
    service.store.queues.enqueue_unless_waiting([work for work in claimed if work.kind in WORK])
