"""Counts of what the processes do. Each adds its own to one hash in Redis, so any API can report for all of them."""

import time
from bisect import bisect_left
from collections import defaultdict
from contextlib import suppress
from typing import Any

import orjson

from service import keys
from service.store.connection import StoreError
from service.store.store import Store

SHARE_SECONDS = 1.0
BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0)  # seconds
# Counts are stored under these, and not by place, so that the buckets can change.
BOUNDS = (*map(str, BUCKETS), "+Inf")

Series = tuple[Any, ...]  # a name, then its labels' values


class Metrics:
    def __init__(self, store: Store) -> None:
        self.counters = store.counters
        self._unshared: defaultdict[Series, float] = defaultdict(float)
        self._shared_at = 0.0

    def count(self, *series: Any) -> None:
        self._unshared[series] += 1

    def time(self, name: str, label: str, seconds: float) -> None:
        self._unshared[name, label, BOUNDS[bisect_left(BUCKETS, seconds)]] += 1
        self._unshared[name, label, "sum"] += seconds

    def share(self, *, at_once: bool = False) -> None:
        """While Redis is away the counts wait here."""
        if self._unshared and (at_once or time.monotonic() > self._shared_at + SHARE_SECONDS):
            amounts, self._unshared, self._shared_at = self._unshared.copy(), defaultdict(float), time.monotonic()
            with suppress(StoreError):
                self.counters.add(keys.METRICS, {orjson.dumps(series): amount for series, amount in amounts.items()})
                return
            for series, amount in amounts.items():
                self._unshared[series] += amount

    def totals(self) -> dict[Series, float]:
        self.share(at_once=True)
        return {tuple(orjson.loads(series)): total for series, total in self.counters.totals(keys.METRICS).items()}
