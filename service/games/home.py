"""A player's own games, however old: those with a seat or an invitation for them, and those that they host."""

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from itertools import chain, groupby, islice

from engine.table.view import Json
from service import keys
from service.archive import filing, packs, search
from service.games.commits import Games
from service.games.indexes import POSITION_LENGTH, game_at, position_of

UNFINISHED = ("waiting", "playing")
# A game with its cursor. That is a number for a finished game, and a longer word for any other.
Found = tuple[str, Json]


class Home:
    def __init__(self, games: Games, player: str, wanted: search.Search) -> None:
        self.games, self.store, self.player, self.wanted = games, games.store, player, replace(wanted, only_own=True)
        self.inbox = {game for game, _ in self.store.ranked(keys.inbox(player))}

    def page(
        self, status: str | None, waiting_for: str | None, cursor: str | None, size: int
    ) -> tuple[list[Json], str | None]:
        """Return the unfinished games, newest first, and then the finished ones, the last to end first."""
        statuses = [status] if status else [*UNFINISHED, "finished"]
        sources: list[Iterable[Found]] = []
        has_reached_finished = bool(cursor and len(cursor) != POSITION_LENGTH)
        if not has_reached_finished:
            others = self._by_creation([one for one in statuses if one != "finished"], cursor, size + 1)
            sources.append(found for found in others if waiting_for in (None, found[1]["waiting_for"]))
        if "finished" in statuses and not waiting_for:
            sources.append(self._finished(int(cursor) if cursor and has_reached_finished else None, size + 1))
        found = list(islice(chain(*sources), size + 1))
        return [game for _, game in found[:size]], found[size - 1][0] if found[size:] else None

    def _finished(self, before: int | None, batch: int) -> Iterator[Found]:
        wanted = self.wanted if before is None else self.wanted.after(before)
        for position, stored in search.find(self.store, self.games, wanted, batch):
            yield str(position), self._described(stored.head)

    def _by_creation(self, statuses: list[str], cursor: str | None, batch: int) -> Iterator[Found]:
        places = self._places(statuses, cursor)
        while some := {game_at(place): place for place in islice(places, batch)}:
            for game, head in packs.heads(self.games, [*some]).items():
                if head["game"]["status"] in statuses and self._fits(head):
                    yield some[game], self._described(head)

    def _places(self, statuses: list[str], cursor: str | None) -> Iterator[str]:
        sources: list[Iterable[str]] = [self.store.descending(index, cursor) for index in self._indexes(statuses)]
        if set(statuses) & set(UNFINISHED):
            sources.append(place for place in self._unlisted_places() if not cursor or place < cursor)
        # A game that changes its status meanwhile can be in two of them.
        return (place for place, _ in groupby(heapq.merge(*sources, reverse=True)))

    def _indexes(self, statuses: Iterable[str]) -> list[str]:
        lists = (keys.public_games, keys.private_games, keys.hosted_games)
        return [index(status, self.player) for status in statuses for index in lists]

    def _unlisted_places(self) -> list[str]:
        """Find the games that the player hosts and an earlier version created. It listed them only as open games."""
        listed = {game_at(place) for index in self._indexes(UNFINISHED) for place, _ in self.store.ranked(index)}
        unlisted = [game for game, _ in self.store.ranked(keys.open_games(self.player)) if game not in listed]
        found = packs.summaries(self.games, unlisted).values()
        return sorted((position_of(game["created_at"], game["id"]) for game in found), reverse=True)

    def _fits(self, head: Json) -> bool:
        game = head["game"]
        if game["continued_in"]:
            return False  # The game that it goes on in stands for it.
        guests = {filing.facet("player", seat["invited_id"]) for seat in game["seats"] if seat["invited_id"]}
        changed = filing.position_at(datetime.fromisoformat(game["updated_at"]))
        return self.wanted.facets <= filing.facets(head) | guests and self.wanted.first <= changed <= self.wanted.last

    def _described(self, head: Json) -> Json:
        game: Json = head["game"]
        return game | {
            "start_worlds": head["start_worlds"],
            "waiting_for": self._waiting_for(game),
            "cancelled_by": self._cancelled_by(game),
        }

    def _waiting_for(self, game: Json) -> str | None:
        has_left = any(seat["left"] for seat in game["seats"] if seat["player_id"] == self.player)
        if game["status"] not in UNFINISHED or has_left:
            return None
        return "me" if game["id"] in self.inbox else "others"

    def _cancelled_by(self, game: Json) -> str | None:
        if game["cancelled_because"] != "declined":
            return game["creator_id"] if game["cancelled_because"] == "creator" else None
        (last,) = self.store.logs.read(game["id"], game["seq"])
        return str(last.entry["player_id"])
