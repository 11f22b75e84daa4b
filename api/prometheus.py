"""`/metrics`, in Prometheus's format. docs/operations.md lists them."""

import secrets
import time
from collections.abc import Iterator
from itertools import accumulate

from flask import Response, request
from prometheus_client import CONTENT_TYPE_LATEST, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from engine.refusal import Refusal
from service import keys
from service.operations.metrics import BOUNDS, Series
from service.service import Service
from service.store.due import Work
from service.store.queues import WORK

_COUNTERS = {
    "requests": ("HTTP requests answered.", ["operation", "status"]),
    "jobs": ("Jobs run.", ["kind"]),
    "job_failures": ("Jobs that failed.", ["kind", "cause"]),
}
_HISTOGRAMS = {
    "request_seconds": ("Time to answer a request that did not wait.", "operation"),
    "job_seconds": ("Time to run a job.", "kind"),
}


def scrape(service: Service) -> Response:
    """Answer Prometheus. It needs a token, since the counts could tell a player that a rival has made a plan."""
    needed = service.settings.metrics_token
    if not needed:
        raise Refusal("not_found", "There are no metrics until the operator sets RFTG_METRICS_TOKEN.")
    if not secrets.compare_digest(request.headers.get("Authorization", "").encode(), f"Bearer {needed}".encode()):
        raise Refusal("unauthenticated", "Send `Authorization: Bearer <RFTG_METRICS_TOKEN>`.")
    return Response(generate_latest(_WholeServer(service)), content_type=CONTENT_TYPE_LATEST)


class _WholeServer(Collector):
    def __init__(self, service: Service) -> None:
        self.service = service

    def collect(self) -> Iterator[Metric]:
        totals = self.service.metrics.totals()
        for name, (meaning, labels) in _COUNTERS.items():
            counter = CounterMetricFamily(f"rftg_{name}", meaning, labels=labels)
            for series in sorted(series for series in totals if series[0] == name):
                counter.add_metric(series[1:], totals[series])
            yield counter
        for name, (meaning, label) in _HISTOGRAMS.items():
            yield _histogram(name, meaning, label, totals)
        yield from self._gauges()

    def _gauges(self) -> Iterator[Metric]:
        store, now = self.service.store, time.time()
        since, aside = store.due.backlog(now)
        aside += [Work("tally", game) for game, _ in store.ranked(keys.UNCOUNTED)]
        ages = {kind: now - min((at for work, at in since.items() if work.kind == kind), default=now) for kind in WORK}
        yield _gauge("queue_depth", "Jobs that wait.", "queue", dict(store.queues.depths()))
        yield _gauge("oldest_overdue_seconds", "How long the oldest work has been overdue.", "kind", ages)
        yield _gauge("set_aside", "Work that keeps failing.", "work", {f"{kind}:{id}": 1 for kind, id in aside})
        yield GaugeMetricFamily(
            "rftg_redis_memory_ratio", "Redis's memory in use, of its limit.", store.health.memory_in_use()
        )


def _gauge(name: str, meaning: str, label: str, values: dict[str, float]) -> Metric:
    gauge = GaugeMetricFamily(f"rftg_{name}", meaning, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], value)
    return gauge


def _histogram(name: str, meaning: str, label: str, totals: dict[Series, float]) -> Metric:
    histogram = HistogramMetricFamily(f"rftg_{name}", meaning, labels=[label])
    for value in sorted({series[1] for series in totals if series[0] == name}):
        counts = accumulate(totals.get((name, value, bound), 0) for bound in BOUNDS)
        histogram.add_metric([value], list(zip(BOUNDS, counts, strict=True)), totals[name, value, "sum"])
    return histogram
