"""How long the service has been down, so that clocks can leave that time out."""

import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from service.store.connection import StoreError
from service.store.heartbeats import BEAT_SECONDS
from service.store.store import Store

# Without the first nobody can move. The second stands for the workers, without which nobody is told to.
PARTS = ("api", "sweeper")


@dataclass(frozen=True)
class Availability:
    up_until: datetime
    outages: list[tuple[float, float]]  # by their start; they may overlap

    def downtime(self, since: datetime) -> timedelta:
        total, counted_to = 0.0, since.timestamp()
        for start, end in self.outages:
            total += max(0, end - max(start, counted_to))
            counted_to = max(counted_to, end)
        return timedelta(seconds=total)


class Uptime:
    def __init__(self, store: Store) -> None:
        self.heartbeats = store.heartbeats

    def keep_beating(self, part: str) -> None:
        while True:
            with suppress(StoreError):  # The gap is what records it.
                self.heartbeats.beat(part)
            time.sleep(BEAT_SECONDS)

    def read(self) -> Availability:
        up_until, outages = self.heartbeats.read(PARTS)
        return Availability(datetime.fromtimestamp(up_until, UTC), outages)
