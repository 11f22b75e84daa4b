"""The operator's limits, counted in Redis so that they hold across processes."""

from collections.abc import Sequence

from engine.refusal import Refusal
from service import keys
from service.accounts.tokens import Credential, hash_token, unknown_token
from service.settings import Settings
from service.store.connection import Read
from service.store.store import Store

MINUTE, DAY = 60, 86400
# What is refused first as Redis fills up, so that running games have room to finish.
GROWTH, FULL, FULL_RETRY_SECONDS = ("registrations", "games", "imports", "forks", "analyses"), 0.9, 60


class Limits:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.counters, self.settings = store, store.counters, settings
        self.rates = {
            "requests": (settings.max_requests_per_minute, MINUTE),
            "registrations": (settings.max_registrations_per_day, DAY),
            "games": (settings.max_games_per_day, DAY),
            "imports": (settings.max_imports_per_day, DAY),
            "forks": (settings.max_forks_per_day, DAY),
            "analyses": (settings.max_analyses_per_day, DAY),
            "messages": (settings.max_chat_per_minute, MINUTE),
        }

    def count(self, what: str, who: str, along: Sequence[Read] = ()) -> None:
        if what in GROWTH and self.store.health.memory_in_use() > FULL:
            detail = f"The server's store is nearly full, so it takes no new {what}. Running games go on."
            raise Refusal("store_full", detail, retry_after=FULL_RETRY_SECONDS)
        self._check(what, *self.counters.count(f"{what}:{who}", self.rates[what][1], along))

    def admit(self, token: str, along: Sequence[Read] = ()) -> Credential:
        """Whose token it is, with the request counted against it, in one round trip."""
        hashed = hash_token(token)
        found = self.counters.count_if_found(f"requests:{hashed}", MINUTE, keys.token(hashed), along)
        if found is None:
            raise unknown_token()
        count, left, player = found
        self._check("requests", count, left)
        return Credential(player, hashed)

    def _check(self, what: str, count: int, left: int) -> None:
        limit, seconds = self.rates[what]
        if count > limit:
            detail = f"The limit is {limit} {what} a {'minute' if seconds == MINUTE else 'day'}."
            raise Refusal("rate_limited", detail, retry_after=max(left, 1))

    def check_room_for_a_game(self, open_games: int) -> None:
        if open_games >= (limit := self.settings.max_open_games):
            raise Refusal("too_many_games", f"The limit is {limit} open games. Finish, resign or cancel one first.")
