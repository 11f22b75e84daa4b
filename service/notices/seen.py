"""Drop the held notice of a prompt that its player has seen.

The notice is stored first, and dropped afterwards. So a crash can cause a needless notice, but never a missing one.
"""

import threading
from contextlib import suppress
from functools import partial

from engine.table.table import Table
from service import keys
from service.notices import backlog
from service.notices.announcing import held_id
from service.notices.news import Notice
from service.store.connection import StoreError
from service.store.store import Store
from service.store.transaction import Transaction

BATCH_SECONDS = 0.5  # well under the shortest hold


class SeenPrompts:
    """Collect the prompts that players have been shown, and drop their held notices a batch at a time.

    Most players have no hook. Asking Redis at each move would cost them all a round trip.
    """

    def __init__(self, store: Store) -> None:
        self._store, self._lock = store, threading.Lock()
        self._seen: dict[str, Notice] = {}  # by the id that a held delivery would have

    def note(self, table: Table, player: str) -> None:
        """Note that the player has been shown the game as it stands in `table`."""
        seat = table.seat_of(player)
        if seat is None or (seat, player) not in table.awaited_people():
            return
        notice = Notice("turn", seat, player, table.state.seats[seat].prompts)
        with self._lock:
            if not self._seen:
                timer = threading.Timer(BATCH_SECONDS, self.drop_notices)
                timer.daemon = True
                timer.start()
            self._seen.update({held_id(owner, table, notice): notice for owner in {player, table.creator}})

    def drop_notices(self) -> None:
        with self._lock:
            seen, self._seen = self._seen, {}
        with suppress(StoreError):
            for id, held in zip(seen, self._store.get_all([keys.delivery(id) for id in seen]), strict=True):
                if held:
                    self._store.transact(partial(_drop, id, seen[id]))


def _drop(id: str, notice: Notice, transaction: Transaction) -> None:
    held = transaction.get(keys.delivery(id))
    if held and Notice(*held["notice"]) == notice:
        backlog.drop(transaction, id, held["owner"])
