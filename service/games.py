"""Loading games, and the one path by which the API and the workers change them."""

import secrets
import time
from collections import OrderedDict
from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from engine.game import flow
from engine.refusal import Refusal
from engine.table import lobby
from engine.table.table import Entry, Table
from service.ids import is_id, new_id
from service.store.connection import Store, StoreError
from service.store.due import GRACE_SECONDS, DueSet
from service.store.hints import Hints
from service.store.logs import Conflict, Logs, Pipeline
from service.store.queues import Queues

CACHED_GAMES = 2000
COMMIT_ATTEMPTS = 50

Decision = Callable[[Table, datetime], None]


class Loaded(NamedTuple):
    table: Table
    commit: str  # of its last entry


def no_such_game(game: str) -> Refusal:
    return Refusal("game_not_found", f"There is no game {game!r}.")


class Games:
    """The tables that it returns are shared, so change them only through `change`."""

    def __init__(self, store: Store) -> None:
        self.logs, self.due, self.queues, self.hints = Logs(store), DueSet(store), Queues(store), Hints(store)
        self._cache: OrderedDict[str, Loaded] = OrderedDict()

    def load(self, game: str) -> Table:
        return self._load(game).table

    def entries(self, table: Table, first: int = 1, last: int | None = None) -> list[Entry]:
        """No further than the table has got, since what is secret in them depends on its status."""
        return [record.entry for record in self.logs.read(table.id, first, min(last or table.seq, table.seq))]

    def create(self, creator: str, setup: lobby.Setup) -> Table:
        game = new_id()
        return self._commit(game, lambda pipeline: (None, lobby.create(game, creator, setup, datetime.now(UTC))))

    def change(self, game: str, decide: Decision) -> Table:
        """`decide` records entries on a table of its own, or raises. It runs again after a conflict."""

        def draft(pipeline: Pipeline) -> tuple[Table, Table]:
            before = self._load(game, pipeline).table
            after = before.copy()
            decide(after, datetime.now(UTC))
            return before, after

        return self._commit(game, draft)

    def wait(self, table: Table, until: Callable[[Table], bool], seconds: float) -> Table:
        """The game once `until` holds, or as last seen when the time is up or the store fails."""
        if not seconds or until(table):
            return table
        deadline = time.monotonic() + seconds
        with self.hints.listen(table.id) as hint:
            while True:
                hint.clear()
                try:
                    table = self.load(table.id)
                except (StoreError, Refusal):
                    return table
                if until(table) or self.hints.closed or not hint.wait(deadline - time.monotonic()):
                    return table

    def _commit(self, game: str, draft: Callable[[Pipeline], tuple[Table | None, Table]]) -> Table:
        self.queues.prepare()
        for _ in range(COMMIT_ATTEMPTS):
            commit, after = secrets.token_hex(8), None
            try:
                with self.logs.guard(game) as pipeline:
                    before, after = draft(pipeline)
                    if not after.unsaved:
                        return after
                    pipeline.multi()
                    self._write(pipeline, before, after, commit)
                    pipeline.execute()
            except Conflict:
                # A lost reply looks like a conflict, though the write went through.
                ours = after is not None and self.logs.read(game, after.seq, after.seq)
                if not ours or ours[0].commit != commit:
                    continue
            assert after
            after.unsaved = []
            return self._remember(Loaded(after, commit)).table
        raise Refusal("unavailable", f"Game {game} is changing too fast to take this request. Send it again.")

    def _write(self, pipeline: Pipeline, before: Table | None, after: Table, commit: str) -> None:
        self.logs.append(pipeline, after.id, commit, after.unsaved)
        was_due, is_due = _due_work(before), _due_work(after)
        for kind in was_due - is_due:
            self.due.remove(pipeline, kind, after.id)
        # Work that was due already has a job, which goes on until none is left.
        for kind in is_due - was_due:
            self.due.add(pipeline, kind, after.id, time.time() + GRACE_SECONDS)
            self.queues.enqueue(kind, after.id, pipeline)
        if after.status == "finished" and not (before and before.is_over):
            self.logs.note_finished(pipeline, after.id)
        self.hints.publish(pipeline, after.id)

    def _load(self, game: str, via: Pipeline = None) -> Loaded:
        if cached := self._cache.get(game):
            records = self.logs.read(game, cached.table.seq, via=via)
            # After a failover or a restore, the same seq can be another entry.
            if records and records[0].commit == cached.commit:
                if len(records) == 1:
                    return self._remember(cached)
                table = cached.table.copy()
                for record in records[1:]:
                    table.apply(record.entry)
                return self._remember(Loaded(table, records[-1].commit))
        records = self.logs.read(game, via=via) if is_id(game) else []
        if not records:
            raise no_such_game(game)
        return self._remember(Loaded(Table.from_log(record.entry for record in records), records[-1].commit))

    def _remember(self, loaded: Loaded) -> Loaded:
        self._cache[loaded.table.id] = loaded
        self._cache.move_to_end(loaded.table.id)
        if len(self._cache) > CACHED_GAMES:
            self._cache.popitem(last=False)
        return loaded


def _due_work(table: Table | None) -> set[str]:
    if table is None:
        return set()
    return {"resolve"} if flow.can_advance(table.state) else {"bot"} if table.awaited_bots() else set()
