"""The bot accounts that are online: they have lately asked for their inbox, and they answer what is in it."""

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache

from engine.table.table import Table
from service import keys
from service.games.commits import Games
from service.games.unreadable import passing_over
from service.store.transaction import Transaction

ONLINE_BOTS = "online-bots"  # the latest to ask comes first
NOTE_SECONDS = 15
ONLINE_SECONDS = 90  # more than the longest wait for an inbox, plus NOTE_SECONDS
ANSWER_SECONDS = 120
MOST_LISTED = 100
GAMES_CHECKED = 20  # of an inbox, the most urgent first
PLAYERS_REMEMBERED = 10_000


class OnlineBots:
    def __init__(self, games: Games, is_bot: Callable[[str], bool]) -> None:
        self.games, self.store = games, games.store
        # An account never changes its kind, so a person's inbox costs nothing more after the first time.
        self._is_bot = lru_cache(PLAYERS_REMEMBERED)(is_bot)
        self._noted: dict[str, float] = {}

    def note(self, player: str, now: float) -> None:
        """Note that a player asks for their inbox. Each process writes that only now and then."""
        if not self._is_bot(player) or now < self._noted.get(player, 0) + NOTE_SECONDS:
            return
        answers = not self._keeps_others_waiting(player, now)

        def write(transaction: Transaction) -> None:
            # An account without tokens has just been banned or deleted.
            if answers and transaction.get(keys.tokens(player)):
                transaction.rank(ONLINE_BOTS, player, -now)
            else:
                take_offline(transaction, player)

        self.store.transact(write)
        self._noted = {id: at for id, at in self._noted.items() if now < at + NOTE_SECONDS} | {player: now}

    def ids(self, now: float) -> list[str]:
        return [id for id, score in self.store.ranked(ONLINE_BOTS, 0, MOST_LISTED) if now < ONLINE_SECONDS - score]

    def _keeps_others_waiting(self, player: str, now: float) -> bool:
        for game, _ in self.store.ranked(keys.inbox(player), 0, GAMES_CHECKED):
            with passing_over(game, even_if_later=True):
                asked_at = _asked_at(self.games.load(game), player)
                if asked_at and datetime.fromisoformat(asked_at).timestamp() + ANSWER_SECONDS < now:
                    return True
        return False


def take_offline(transaction: Transaction, player: str) -> None:
    transaction.unrank(ONLINE_BOTS, player)


def _asked_at(table: Table, player: str) -> str | None:
    asked = {guest: table.created["at"] for _, guest in table.awaited_guests()}
    return (asked | {who: table.turns[seat].asked_at for seat, who in table.awaited_people()}).get(player)
