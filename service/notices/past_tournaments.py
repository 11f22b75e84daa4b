"""Load tournaments as they once stood, for feeds that are behind the history."""

from engine.table.table import Entry
from service.tournaments.commits import Tournaments
from service.tournaments.tournament import Tournament


class PastTournaments(Tournaments):
    """It has a cache of its own, so that a feed's next message does not follow the history from its start."""

    def as_of(self, id: str, seq: int) -> Tournament:
        def read(key: str, start: int) -> list[Entry]:
            return self.store.items(key, start, seq - start) if start < seq else []

        tournament = self._find(id, read)
        assert tournament
        return tournament
