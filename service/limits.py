"""The operator's limits, counted in Redis so that they hold across processes."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from engine.refusal import Refusal
from service.settings import Settings
from service.store.connection import StoreError
from service.store.store import Store

MINUTE, DAY = 60, 86400
# A little over the longest wait.
WAIT_LEASE_SECONDS = 70
# By then a stream whose reader has gone has been noticed.
WAIT_RETRY_SECONDS = 15


class Limits:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.counters, self.settings = store.counters, settings
        self.rates = {
            "requests": (settings.max_requests_per_minute, MINUTE),
            "registrations": (settings.max_registrations_per_day, DAY),
            "games": (settings.max_games_per_day, DAY),
            "imports": (settings.max_imports_per_day, DAY),
            "forks": (settings.max_forks_per_day, DAY),
            "analyses": (settings.max_analyses_per_day, DAY),
            "messages": (settings.max_chat_per_minute, MINUTE),
        }

    def count(self, what: str, who: str) -> None:
        limit, seconds = self.rates[what]
        count, left = self.counters.count(f"{what}:{who}", seconds)
        if count > limit:
            detail = f"The limit is {limit} {what} a {'minute' if seconds == MINUTE else 'day'}."
            raise Refusal("rate_limited", detail, retry_after=max(left, 1))

    def check_room_for_a_game(self, open_games: int) -> None:
        if open_games >= (limit := self.settings.max_open_games):
            raise Refusal("too_many_games", f"The limit is {limit} open games. Finish, resign or cancel one first.")

    @contextmanager
    def waiting(self, who: str) -> Iterator[Callable[[], object]]:
        """A place among the waiting connections. To keep it over a minute, call what this gives."""
        name, holder, limit = f"waits:{who}", secrets.token_hex(6), self.settings.max_waits

        def hold() -> bool:
            return self.counters.hold(name, holder, WAIT_LEASE_SECONDS, limit)

        if not hold():
            raise Refusal(
                "too_many_waits", f"The limit is {limit} waiting connections at once.", retry_after=WAIT_RETRY_SECONDS
            )
        try:
            yield hold
        finally:
            with suppress(StoreError):
                self.counters.release(name, holder)
