"""A game as the caller may have it, now or after a wait."""

import secrets
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple, TypeVar

from api.request_log import note
from api.resource import Call
from engine.refusal import Refusal
from engine.table.table import Table
from engine.table.view import Json, Names, player_ids, view, with_names
from service.games.commits import Decision, Draft, Loaded, no_such_game
from service.store.connection import StoreError

GAME_ERRORS = ("game_not_found", "unsupported_log")
T = TypeVar("T")


class Seen(NamedTuple):
    """All that a view needs from the store, so that there is an answer to give if the store then fails."""

    table: Table
    names: Names
    links: Json | None


def load(call: Call, game: str) -> Table:
    just_read = _just_read(call, game)
    table = just_read.table if just_read else call.service.games.load(game)
    if not table.is_visible_to(call.player) and link_held(call, game) is None:
        raise no_such_game(game)
    return table


def change(call: Call, game: str, decide: Decision) -> Table:
    has_link = link_held(call, game) is not None

    def checked(draft: Draft) -> None:
        if not (has_link or draft.table.is_visible_to(call.player)):
            raise no_such_game(game)
        decide(draft)

    return call.service.games.change(game, checked, _just_read(call, game))


def _just_read(call: Call, game: str) -> Loaded | None:
    return call.glimpse.take(game) if call.glimpse else None


def link_held(call: Call, game: str) -> str | None:
    """What the request's `key` is good for: `join` or `watch`."""
    if key := call.query.get("key"):
        for use, secret in call.service.hosting.links(game).items():
            if secrets.compare_digest(key.encode(), secret.encode()):
                return use
    return None


def seat(call: Call, table: Table) -> int | None:
    """Whose eyes the caller sees with."""
    own, asked = None if call.query.get("view") == "public" else table.seat_of(call.player), call.query.get("seat")
    if asked is None or asked == own:
        return own
    if asked >= len(table.occupants):
        raise Refusal("invalid_position", f"Game {table.id} has the seats 0 to {len(table.occupants) - 1}.")
    if not table.is_over:
        raise Refusal("not_over", f"Game {table.id} is not over, so seat {asked}'s view is its own.")
    return int(asked)


def names(call: Call, table: Table) -> Names:
    return (call.glimpse and call.glimpse.names(table)) or call.service.accounts.names(table.insiders)


def named(call: Call, summaries: list[Json]) -> list[Json]:
    names = call.service.accounts.names({id for game in summaries for id in player_ids(game)})
    return [with_names(game, names) for game in summaries]


def see(call: Call, table: Table, earlier: Seen | None = None) -> Seen:
    if earlier and earlier.table.occupants == table.occupants:
        return earlier._replace(table=table)
    links = None
    is_host = call.player == table.creator or table.seat_of(call.player) is not None
    if table.created["visibility"] == "private" and is_host and call.query.get("view") != "public":
        keys, path = call.service.hosting.links(table.id), f"/v1/games/{table.id}"
        links = {"join": f"{path}/join?key={keys['join']}", "watch": f"{path}?key={keys['watch']}"}
    return Seen(table, names(call, table), links)


def show(call: Call, seen: Seen, position: Table | None = None) -> Json:
    """What the caller may see depends on the game now, even if they ask for an earlier position of it."""
    table = seen.table
    open_hands = table.is_over and "seat" not in call.query
    return view(position or table, seat(call, table), seen.names, call.words, open_hands=open_hands) | {
        "links": seen.links
    }


def game_view(call: Call, table: Table) -> Json:
    return show(call, see(call, table))


def wait(
    call: Call,
    topic: str,
    first: T,
    read: Callable[[], T],
    until: Callable[[T], object],
    *,
    after_a_write: bool = False,
) -> T:
    """Hold on for `?wait=`. A wait that fails still has an answer, and so has a write whose wait is refused."""
    if not call.query["wait"] or until(first):
        return first
    note(waited=True)
    call.glimpse = None  # It is stale from here on, and would only take memory.
    try:
        with closing(call.service.waiter(call.caller, topic)) as waiter:
            return waiter.wait(read, until, call.query["wait"], first)
    except StoreError:
        return first
    except Refusal:
        if after_a_write:
            return first
        raise
