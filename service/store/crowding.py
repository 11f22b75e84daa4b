"""Telling which accounts keep many games busy at once, so that their jobs can wait behind everybody else's.

Each process goes by the jobs that it queued itself, since asking Redis would make every move cost more.
"""

from collections import Counter, OrderedDict

# A game has one step queued at a time, so the number of games bounds an account's share of a queue.
MOST_GAMES, WINDOW_SECONDS = 8, 10


class Crowding:
    def __init__(self) -> None:
        self._seen_at = OrderedDict[tuple[str, str], float]()  # by account and game, the oldest first
        self._games = Counter[str]()

    def is_crowding(self, account: str, game: str, now: float) -> bool:
        """Note a job for the game, and tell whether the account has lately had jobs for too many games."""
        if self._seen_at.pop((account, game), None) is None:
            self._games[account] += 1
        self._seen_at[account, game] = now
        while next(iter(self._seen_at.values())) < now - WINDOW_SECONDS:
            (earlier, _), _ = self._seen_at.popitem(last=False)
            self._games[earlier] -= 1
            if not self._games[earlier]:
                del self._games[earlier]
        return self._games[account] > MOST_GAMES
