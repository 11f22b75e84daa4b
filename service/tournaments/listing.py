"""Finding tournaments, newest first."""

import heapq
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from engine.pauses import pause
from engine.table.view import Json
from service import keys
from service.accounts.players import Accounts
from service.games.indexes import game_at
from service.games.listing import STATUSES
from service.store.store import Store


class Wanted(NamedTuple):
    status: str | None = None
    player: str | None = None
    organiser: str | None = None


def page(
    accounts: Accounts, reader: str | None, wanted: Wanted, cursor: str | None, size: int
) -> tuple[list[Json], str | None]:
    """Return summaries of public tournaments and the reader's private ones, with the next cursor."""
    store = accounts.store
    statuses = [status for status in STATUSES if wanted.status in (None, status)]
    streams = [store.descending(index, cursor) for status in statuses for index in _indexes(status, reader, wanted)]
    positions = (position for position, _ in groupby(heapq.merge(*streams, reverse=True)))
    fitting = (
        (position, summary)
        for position, summary in _summaries(store, positions, size + 1)
        if summary["status"] in statuses
        and wanted.organiser in (None, summary["organiser_id"])
        and _is_listed_for(store, reader, position, summary)
    )
    found = list(islice(fitting, size + 1))
    return _named(accounts, [summary for _, summary in found[:size]]), found[size - 1][0] if found[size:] else None


def _indexes(status: str, reader: str | None, wanted: Wanted) -> list[str]:
    if wanted.player:
        return [keys.entered_tournaments(status, wanted.player)]
    if wanted.organiser:
        return [keys.organised_tournaments(status, wanted.organiser)]
    own = [keys.entered_tournaments(status, reader), keys.organised_tournaments(status, reader)] if reader else []
    return [keys.public_tournaments(status), *own]


def _summaries(store: Store, positions: Iterator[str], batch_size: int) -> Iterator[tuple[str, Json]]:
    while batch := list(islice(positions, batch_size)):
        pause()
        summaries = store.get_all([keys.tournament_summary(game_at(position)) for position in batch])
        yield from ((position, summary) for position, summary in zip(batch, summaries, strict=True) if summary)


def _is_listed_for(store: Store, reader: str | None, position: str, summary: Json) -> bool:
    if summary["visibility"] == "public" or reader == summary["organiser_id"]:
        return True
    return reader is not None and store.in_all([keys.entered_tournaments(summary["status"], reader)], [position])[0]


def _named(accounts: Accounts, summaries: Sequence[Json]) -> list[Json]:
    winners = {who["entrant"] for summary in summaries for who in summary["winners"]}
    names = accounts.names(winners | {summary["organiser_id"] for summary in summaries})
    return [
        summary
        | {"organiser": names.get(summary["organiser_id"])}
        | {"winners": [who | {"player": names.get(who["entrant"])} for who in summary["winners"]]}
        for summary in summaries
    ]
