"""Running one job, and reporting how it went. Whatever a job leaves undone stays due."""

import logging
import time
from collections.abc import Callable

from engine.refusal import UnsupportedLog
from service.operations.json_log import about
from service.operations.metrics import Metrics
from service.service import Service
from service.store.connection import StoreError
from service.store.due import MOST_TRIES, Work
from service.store.worker import Overran

log = logging.getLogger(__name__)


class JobFailed(Exception):
    """RQ records this in place of the real error, whose message may name the cards in a hand."""


def run_job(service: Service, work: Work, perform: Callable[[], object]) -> None:
    tries, started = service.store.due.count_try(work), time.perf_counter()
    cause = report_failure(service.metrics, work, perform, tries)
    service.metrics.count("jobs", work.kind)
    service.metrics.time("job_seconds", work.kind, time.perf_counter() - started)
    if tries and cause != "fault":
        service.store.due.forgive_tries(work)
    if cause:
        raise JobFailed(f"The cause is `{cause}`. The server's log says more.")


def report_failure(metrics: Metrics, work: Work, perform: Callable[[], object], tries: int = 1) -> str | None:
    """Do the work. If it fails, log and count that, and return the cause: `store`, `version` or `fault`."""
    entered = about.set({"job": work.kind, work.kind if work.kind in ("delivery", "tournament") else "game": work.id})
    try:
        perform()
        log.debug("Done")
        return None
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
    metrics.count("job_failures", work.kind, cause)
    return cause
