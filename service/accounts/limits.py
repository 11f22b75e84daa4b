"""The operator's limits, counted in Redis so that they hold across processes."""

from engine.refusal import Refusal
from service.settings import Settings
from service.store.rates import Window
from service.store.store import Store

MINUTE, DAY = 60, 86400


class Limits:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.settings = store, settings
        self.rates = {
            "requests": (settings.max_requests_per_minute, MINUTE),
            "registrations": (settings.max_registrations_per_day, DAY),
            "renames": (settings.max_renames_per_day, DAY),
            "games": (settings.max_games_per_day, DAY),
            "tournaments": (settings.max_tournaments_per_day, DAY),
            "imports": (settings.max_imports_per_day, DAY),
            "forks": (settings.max_forks_per_day, DAY),
            "analyses": (settings.max_analyses_per_day, DAY),
            "messages": (settings.max_chat_per_minute, MINUTE),
        }

    def count(self, what: str, who: str) -> None:
        """Count one use, and refuse it if it is over the limit."""
        self.check(what, self.store.rates.count(f"{what}:{who}", self.rates[what][1]))

    def check(self, what: str, window: Window) -> None:
        limit, seconds = self.rates[what]
        if window.uses > limit:
            detail = f"The limit is {limit} {what} a {'minute' if seconds == MINUTE else 'day'}."
            raise Refusal("rate_limited", detail, retry_after=max(window.seconds_left, 1), limit=limit)

    def check_room_for_a_game(self, open_games: int) -> None:
        if open_games >= (limit := self.settings.max_open_games):
            detail = f"The limit is {limit} open games. Finish, resign or cancel one first."
            raise Refusal("too_many_games", detail, limit=limit)

    def check_room_for_a_tournament(self, unfinished: int) -> None:
        if unfinished >= (limit := self.settings.max_tournaments):
            detail = f"The limit is {limit} unfinished tournaments. Leave or cancel one first."
            raise Refusal("too_many_tournaments", detail, limit=limit)
