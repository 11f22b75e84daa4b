"""Finding games: the lists of the lobby, and each player's inbox."""

import heapq
from collections.abc import Iterator
from hashlib import sha256
from itertools import groupby, islice
from typing import NamedTuple

from engine.table.view import Json
from service import keys
from service.archive import packs
from service.games.commits import Games
from service.games.indexes import game_at
from service.store.store import Store

STATUSES = ("waiting", "playing", "finished", "cancelled")


class Inbox(NamedTuple):
    games: dict[str, str]  # each one's cursor, most urgent first
    version: str


class Listing:
    def __init__(self, store: Store, games: Games) -> None:
        self.store, self.games = store, games

    def page(
        self,
        reader: str | None,
        status: str | None,
        player: str | None,
        open_seats: bool | None,
        cursor: str | None,
        size: int,
    ) -> tuple[list[Json], str | None]:
        """Return summaries of public games and the reader's private ones, newest first, with the next cursor."""
        statuses = [one for one in STATUSES if status in (None, one) and (one == "waiting" or not open_seats)]
        indexes = [
            keys.OPEN_TABLES if open_seats and not player else keys.public_games(one, player) for one in statuses
        ]
        if reader:
            indexes += [keys.private_games(one, reader) for one in statuses]
        # A game that changes its status meanwhile can be in two of them.
        positions = _distinct(heapq.merge(*(self.store.descending(index, cursor) for index in indexes), reverse=True))

        def fits(game: Json) -> bool:
            seats = game["seats"]
            is_open = game["status"] == "waiting" and any(
                not (seat["player_id"] or seat["bot"] or seat["invited_id"]) for seat in seats
            )
            plays = any(player in (seat["player_id"], seat["invited_id"]) for seat in seats)
            return game["status"] in statuses and open_seats in (None, is_open) and (not player or plays)

        found: list[tuple[str, Json]] = []
        while len(found) <= size and (batch := list(islice(positions, size + 1 - len(found)))):
            places = {game_at(position): position for position in batch}
            found += [(places[id], game) for id, game in packs.summaries(self.games, [*places]).items() if fits(game)]
        return [game for _, game in found[:size]], found[size - 1][0] if len(found) > size else None

    def inbox(self, player: str) -> Inbox:
        ranked = self.store.ranked(keys.inbox(player))
        return Inbox(
            {game: f"{round(score * 1000):015}{game}" for game, score in ranked},
            sha256(repr(ranked).encode()).hexdigest()[:16],
        )

    def open_games(self, player: str) -> list[str]:
        return [game for game, _ in self.store.ranked(keys.open_games(player))]


def _distinct(positions: Iterator[str]) -> Iterator[str]:
    return (position for position, _ in groupby(positions))
