"""Rendering a game for the caller."""

from datetime import UTC, datetime
from typing import NamedTuple

from api.resource import Call
from engine.refusal import Refusal
from engine.table.table import Table
from engine.table.view import Json, Names, player_ids, view, with_names
from service.games.links import links_of


class Seen(NamedTuple):
    """All that a view needs from the store. With it, a wait has an answer to give even if the store fails."""

    table: Table
    names: Names
    links: Json | None


def seat(call: Call, table: Table) -> int | None:
    """Return the seat whose eyes the caller sees with, or None for a spectator's."""
    own, asked = None if call.query.get("view") == "public" else table.seat_of(call.player), call.query.get("seat")
    if asked is None or asked == own:
        return own
    if asked >= len(table.occupants):
        raise Refusal("invalid_position", f"Game {table.id} has the seats 0 to {len(table.occupants) - 1}.")
    if not is_open(call, table):
        raise Refusal("not_over", f"Game {table.id} is not over, so seat {asked}'s view is its own.")
    return int(asked)


def is_open(call: Call, table: Table) -> bool:
    """Tell whether the game has no secrets left. One that was taken back keeps them until its fork is over too."""
    return table.is_over and not call.service.practice.is_continuing(table)


def as_seen(call: Call, table: Table) -> bool:
    """Tell whether to show only what one seat, or a spectator, saw."""
    return "seat" in call.query or not is_open(call, table)


def named(call: Call, summaries: list[Json]) -> list[Json]:
    names = call.service.accounts.names({id for game in summaries for id in player_ids(game)})
    return [with_names(game, names) for game in summaries]


def see(call: Call, table: Table, earlier: Seen | None = None) -> Seen:
    if earlier and earlier.table.occupants == table.occupants:
        return earlier._replace(table=table)
    links = None
    is_host = call.player == table.creator or table.seat_of(call.player) is not None
    if table.created["visibility"] == "private" and is_host and call.query.get("view") != "public":
        keys, path = links_of(call.service.store, table.id), f"/v1/games/{table.id}"
        links = {"join": f"{path}/join?key={keys['join']}", "watch": f"{path}?key={keys['watch']}"}
    return Seen(table, call.service.accounts.names_as_of(table.insiders, call.names_version), links)


def show(call: Call, seen: Seen, position: Table | None = None) -> Json:
    """Render a view. The game's present state decides what is secret, even for an earlier position."""
    table = seen.table
    open_hands = not as_seen(call, table)
    now = None if position else datetime.now(UTC)
    shown = view(position or table, seat(call, table), seen.names, call.words, open_hands=open_hands, now=now)
    return shown | {"links": seen.links}


def game_view(call: Call, table: Table) -> Json:
    return show(call, see(call, table))
