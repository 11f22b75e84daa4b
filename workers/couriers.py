"""Share the threads that make deliveries among players, so that nobody's slow receivers hold up another's."""

import threading
import time
from collections import Counter, OrderedDict
from contextlib import suppress
from functools import partial

from service import keys
from service.notices.announcing import COURIERS_PER_PLAYER, longest_wait
from service.service import Service
from service.store.connection import StoreError
from service.store.due import Work
from service.store.transaction import Transaction
from workers.deliveries import deliver, set_aside
from workers.running import report_failure

COURIERS = 256


class Couriers:
    """Each player's deliveries wait in a line of their own, so that they do not fill the queue that all share."""

    def __init__(self) -> None:
        self.lines: dict[str, OrderedDict[str, Service]] = {}
        self.busy: Counter[str] = Counter()
        self.lock = threading.Lock()

    def dispatch(self, service: Service, id: str) -> None:
        """Put a delivery, and those that came along with it, in their owner's line."""
        if (delivery := service.store.get(keys.delivery(id))) is None:
            service.store.transact(partial(_forget, id))
            return
        owner, ids = delivery["owner"], [id, *delivery.get("along", ())]
        with self.lock:
            ahead = self.busy[owner] + len(self.lines.get(owner, ()))
        if ahead + len(ids) > COURIERS_PER_PLAYER:
            service.store.transact(partial(_keep_from_the_sweeper, ids, ahead))
        with self.lock:
            self.lines.setdefault(owner, OrderedDict()).update(dict.fromkeys(ids, service))
            self._start_free_couriers()

    def _start_free_couriers(self) -> None:
        """Serve first the player who has the fewest couriers, and of those the one who has waited longest."""
        while self.lines and self.busy.total() < COURIERS:
            owner = min(self.lines, key=lambda owner: self.busy[owner])
            if self.busy[owner] >= COURIERS_PER_PLAYER:
                return
            line = self.lines.pop(owner)
            id, service = line.popitem(last=False)
            if line:
                self.lines[owner] = line
            threading.Thread(target=self._carry, args=(service, id, owner), daemon=True).start()
            self.busy[owner] += 1

    def _carry(self, service: Service, id: str, owner: str) -> None:
        try:
            if report_failure(service.metrics, Work("delivery", id), partial(deliver, service, id)) == "fault":
                with suppress(StoreError):
                    service.store.transact(partial(set_aside, id))
        finally:
            with self.lock:
                self.busy -= Counter([owner])
                self._start_free_couriers()


def _keep_from_the_sweeper(ids: list[str], ahead: int, transaction: Transaction) -> None:
    """Make deliveries due when their turn should have come, which matters only if this process dies."""
    for place, id in enumerate(ids, ahead):
        transaction.schedule("delivery", id, time.time() + longest_wait(place))


def _forget(id: str, transaction: Transaction) -> None:
    if transaction.get(keys.delivery(id)) is None:
        transaction.complete("delivery", id)


couriers = Couriers()
