"""Running one job, and reporting how it went."""

import logging
import time
from collections.abc import Callable

from engine.refusal import UnsupportedLog
from service.operations.json_log import about
from service.operations.metrics import Metrics
from service.store.connection import StoreError
from service.store.due import MOST_TRIES, Work
from service.store.worker import Overran

log = logging.getLogger(__name__)


def run_job(metrics: Metrics, work: Work, tries: int, perform: Callable[[], object]) -> bool:
    """False if the work itself is at fault. Whatever is left undone stays due."""
    started, cause = time.perf_counter(), None
    entered = about.set({"job": work.kind, "delivery" if work.kind == "delivery" else "game": work.id})
    try:
        perform()
        log.debug("Done")
    except StoreError as error:
        cause = "store"
        log.warning("Left for later, since Redis failed: %s", error)
    except UnsupportedLog as error:
        cause = "version"
        log.warning("Left to a later version: %s", error)
    except (Exception, Overran):
        cause = "fault"
        log.exception("Failed, and set aside" if tries >= MOST_TRIES else "Failed", extra={"facts": {"tries": tries}})
    finally:
        about.reset(entered)
    metrics.count("jobs", work.kind)
    metrics.time("job_seconds", work.kind, time.perf_counter() - started)
    if cause:
        metrics.count("job_failures", work.kind, cause)
    return cause != "fault"
