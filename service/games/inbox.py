"""A page of a player's inbox: the turns and invitations that wait for them."""

from collections.abc import Callable

from engine.table import clocks
from engine.table.table import Table
from engine.table.times import stamp
from engine.table.view import Json
from service import keys
from service.games.indexes import game_at
from service.games.listing import Listing
from service.games.unreadable import passing_over
from service.store.store import Store

# A turn's cursor begins with 0, or with 1 if it has no deadline.
INVITATION_DIGIT = "2"


def inbox_page(listing: Listing, player: str, cursor: str, size: int, show: Callable[[Table], Json]) -> Json:
    """Return the page after the cursor: turns, then invitations, each by urgency. `show` renders a game."""
    inbox = listing.inbox(player)
    unstarted = _unstarted(listing.store, player) if inbox.games else set()
    places = {game: INVITATION_DIGIT + place[1:] if game in unstarted else place for game, place in inbox.games.items()}
    games = sorted((game for game, place in places.items() if place > cursor), key=places.__getitem__)
    items = []
    for game in games[:size]:
        with passing_over(game, even_if_later=True):
            table = listing.games.load(game)
            if awaited := _awaited(table, player):
                items.append(awaited | {"game": show(table)})
    return {"items": items, "next": places[games[size - 1]] if games[size:] else None, "version": inbox.version}


def _unstarted(store: Store, player: str) -> set[str]:
    """Return the player's games that wait for players. The inbox's own index does not tell them from turns."""
    lists = (keys.public_games("waiting", player), keys.private_games("waiting", player))
    return {game_at(place) for index in lists for place, _ in store.ranked(index)}


def _awaited(table: Table, player: str) -> Json | None:
    """Describe the player's turn or invitation, or return None if the game has moved on since the inbox was read."""
    for seat, awaited in table.awaited_people() + table.awaited_guests():
        if awaited == player:
            invited = table.status == "waiting"
            deadline = clocks.fill_by(table) if invited else clocks.deadline(table, seat)
            return {"type": "invitation" if invited else "turn", "deadline": deadline and stamp(deadline)}
    return None
