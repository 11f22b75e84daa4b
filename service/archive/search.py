"""Searching the finished games. A page costs what its rarest facet makes it, however many games are stored."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from engine.pauses import pause
from service import keys
from service.archive import packs
from service.archive.filing import OPPOSITES, facet, facets, private_index
from service.archive.packs import Stored
from service.games.commits import Games
from service.store.store import Store

# Few, because a game can take a megabyte once it is unpacked.
BATCH = 7


@dataclass(frozen=True)
class Search:
    reader: str | None
    facets: frozenset[str]
    first: int  # the positions to look between, both included
    last: int
    newest_first: bool
    only_own: bool = False  # the games that the reader played or hosted
    tournament: str | None = None  # one of the facets, if the reader may see all its games

    def after(self, position: int) -> Self:
        """Return the rest of this search, once it has reached a position."""
        if self.newest_first:
            return replace(self, last=min(self.last, position - 1))
        return replace(self, first=max(self.first, position + 1))


def find(store: Store, games: Games, search: Search, batch: int = BATCH) -> Iterator[tuple[int, Stored]]:
    """Yield each matching game with its position. Games that finish after the search began are left out."""
    found = candidates(store, search)
    while rows := list(islice(found, min(batch, BATCH))):
        yield from matching(games, search, rows)


def candidates(store: Store, search: Search) -> Iterator[tuple[int, str]]:
    """Return the position and id of each game that may match, without reading any game."""
    # Or a game could arrive in one index after that was read to its end, and a later game be found in the other.
    span = search.first, min(search.last, store.logs.last_finished())
    roles = [{facet(role, search.reader)} for role in ("player", "host")] if search.only_own else [set()]
    sources = [_public(store, search.facets | role, span, search.newest_first) for role in roles]
    if index := _private_index(search):
        private = store.between(index, *span, descending=search.newest_first)
        sources.append(row for rows in private for row in rows)
    return iter(heapq.merge(*sources, reverse=search.newest_first))


def matching(games: Games, search: Search, rows: list[tuple[int, str]]) -> list[tuple[int, Stored]]:
    """Read some candidates, and return those that match."""
    positions = {game: position for position, game in rows}
    read = packs.stored(games, [*positions]).items()
    return [(positions[game], stored) for game, stored in read if _matches(search, stored)]


def _private_index(search: Search) -> str | None:
    if search.tournament and not search.only_own:
        return private_index(search.tournament)
    return search.reader and keys.private_replays(search.reader)


def _matches(search: Search, stored: Stored) -> bool:
    return search.facets <= facets(stored.head) and not (search.only_own and stored.head["game"]["imported"])


def _public(store: Store, wanted: frozenset[str], span: tuple[int, int], descending: bool) -> Iterator[tuple[int, str]]:
    """Walk the smallest of the facets' indexes, and look each game up in the others."""
    indexes = [keys.replays(name) for name in wanted - OPPOSITES.keys() or ["all"]]
    opposites = [keys.replays(OPPOSITES[name]) for name in wanted & OPPOSITES.keys()]
    smallest, *others = (index for _, index in sorted(zip(store.sizes(indexes), indexes, strict=True)))
    for rows in store.between(smallest, *span, descending=descending):
        pause()
        matches = store.in_all(others, [game for _, game in rows], and_none_of=opposites)
        yield from (row for row, is_match in zip(rows, matches, strict=True) if is_match)
