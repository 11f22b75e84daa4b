"""Analyses of finished games: asking for one, and keeping what its worker finds."""

from typing import Any

from engine.refusal import Refusal
from engine.table.table import Table
from service import keys
from service.accounts.limits import Limits
from service.operations.memory import check_memory_for
from service.store.store import Store
from service.store.transaction import Transaction

Analysis = dict[str, Any]
QUEUED: Analysis = {"status": "queued", "chances": None, "decisions": None}


class Analyses:
    def __init__(self, store: Store, limits: Limits) -> None:
        self.store, self.limits = store, limits

    def find(self, game: str) -> Analysis | None:
        analysis: Analysis | None = self.store.get(keys.analysis(game))
        return analysis

    def request(self, table: Table, player: str) -> Analysis:
        """Queue an analysis. A game is analysed once, for everyone who may see it, unless that failed."""
        if table.status != "finished":
            raise Refusal("not_over", f"Game {table.id} is {table.status}, and only a finished game can be analysed.")
        if existing := _unless_failed(self.find(table.id)):
            return existing
        check_memory_for(self.store, "analyses")
        self.limits.count("analyses", player)

        def queue(transaction: Transaction) -> Analysis:
            if existing := _unless_failed(transaction.get(keys.analysis(table.id))):
                return existing
            transaction.put(keys.analysis(table.id), QUEUED)
            transaction.schedule("analysis", table.id)
            return QUEUED

        return self.store.transact(queue)

    def finish(self, game: str, found: Analysis | None) -> None:
        """Keep what the worker found, which is None if it failed."""

        def keep(transaction: Transaction) -> None:
            if transaction.get(keys.analysis(game)) == QUEUED:
                transaction.put(
                    keys.analysis(game), {"status": "done", **found} if found else QUEUED | {"status": "failed"}
                )
                transaction.hint(keys.analysis(game))
            transaction.complete("analysis", game)

        self.store.transact(keep)


def _unless_failed(analysis: Analysis | None) -> Analysis | None:
    return analysis if analysis and analysis["status"] != "failed" else None
