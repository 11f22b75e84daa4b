"""A page of a player's inbox: the turns and invitations that wait for them."""

from collections.abc import Callable

from engine.table import clocks
from engine.table.table import Table
from engine.table.times import stamp
from engine.table.view import Json
from service.games.listing import Listing
from service.games.unreadable import passing_over


def inbox_page(listing: Listing, player: str, cursor: str, size: int, show: Callable[[Table], Json]) -> Json:
    """Return the page after the cursor, most urgent first. `show` renders each game for the player."""
    inbox = listing.inbox(player)
    games = [game for game, place in inbox.games.items() if place > cursor]
    items = []
    for game in games[:size]:
        with passing_over(game, even_if_later=True):
            table = listing.games.load(game)
            if awaited := _awaited(table, player):
                items.append(awaited | {"game": show(table)})
    return {"items": items, "next": inbox.games[games[size - 1]] if games[size:] else None, "version": inbox.version}


def _awaited(table: Table, player: str) -> Json | None:
    """Describe the player's turn or invitation, or return None if the game has moved on since the inbox was read."""
    for seat, awaited in table.awaited_people() + table.awaited_guests():
        if awaited == player:
            invited = table.status == "waiting"
            deadline = clocks.fill_by(table) if invited else clocks.deadline(table, seat)
            return {"type": "invitation" if invited else "turn", "deadline": deadline and stamp(deadline)}
    return None
