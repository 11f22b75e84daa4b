"""Counts of what the processes do. Each adds its own to one hash in Redis, so any API can report for all of them."""

import threading
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping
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
        self._totals, self._lock = store.totals, threading.Lock()
        self._unshared: defaultdict[Series, float] = defaultdict(float)

    def count(self, *series: Any) -> None:
        self._add({series: 1})

    def time(self, name: str, label: str, seconds: float) -> None:
        self._add({(name, label, BOUNDS[bisect_left(BUCKETS, seconds)]): 1, (name, label, "sum"): seconds})

    def share(self) -> None:
        """Add this process's counts to those in Redis. While Redis is away, they wait here."""
        with self._lock:
            amounts, self._unshared = self._unshared, defaultdict(float)
        try:
            if amounts:
                self._totals.add(keys.METRICS, {orjson.dumps(series): amount for series, amount in amounts.items()})
        except StoreError:
            self._add(amounts)

    def keep_sharing(self) -> None:
        while True:
            time.sleep(SHARE_SECONDS)
            self.share()

    def totals(self) -> dict[Series, float]:
        self.share()
        return {tuple(orjson.loads(series)): total for series, total in self._totals.read(keys.METRICS).items()}

    def _add(self, amounts: Mapping[Series, float]) -> None:
        with self._lock:
            for series, amount in amounts.items():
                self._unshared[series] += amount
