"""Banning a player, and lifting a ban."""

from functools import partial
from typing import NamedTuple

from engine.refusal import Refusal
from engine.table import lobby
from service import keys
from service.accounts.closing import withdraw
from service.accounts.players import shut_out
from service.archive.ratings import put_on_board
from service.games.commits import Draft
from service.games.unreadable import Unreadable
from service.service import Service
from service.store.hints import REVOKED
from service.store.transaction import Transaction
from service.times import now_stamp
from service.tournaments.departures import open_tournaments, take_out


class Banned(NamedTuple):
    games_left: int
    unreadable: Unreadable


def ban(service: Service, player: str, reason: str | None = None) -> Banned:
    """Shut a player out, then take them out of all play. Running it again finishes a ban that was cut short."""
    service.store.transact(partial(_mark, player, reason))
    # The mark refuses every new entry, seat and invitation. Only a tournament could still seat the player.
    unreadable = Unreadable()
    for id in open_tournaments(service.store, player):
        with unreadable.noting(f"tournament {id}"):
            take_out(service.tournaments, id, player)
    games = {*service.listing.open_games(player), *service.listing.inbox(player).games}
    left: set[str] = set()

    def unseat(draft: Draft) -> None:
        _unseat(player, draft)
        # A running game that they created without taking a seat stays open, and goes on.
        if draft.table.unsaved:
            left.add(draft.table.id)

    for game in games:
        with unreadable.noting(game):
            service.games.change(game, unseat)
    return Banned(len(left - unreadable.keys()), unreadable)


def unban(service: Service, player: str) -> None:
    """Lift a ban. The player's tokens, hooks and seats do not come back."""

    def lift(transaction: Transaction) -> None:
        transaction.delete(keys.banned(player))
        put_on_board(transaction, player)

    service.store.transact(lift)


def _mark(player: str, reason: str | None, transaction: Transaction) -> None:
    account, earlier = transaction.get_all([keys.player(player), keys.banned(player)])
    if account is None:
        raise Refusal("player_not_found", "The player has just deleted their account.")
    mark = earlier or {"at": now_stamp(), "reason": None}
    transaction.put(keys.banned(player), mark | {"reason": reason or mark["reason"]})
    shut_out(transaction, player)
    transaction.hint(REVOKED)


def _unseat(player: str, draft: Draft) -> None:
    withdraw(player, draft)
    # A table whose seats are final lets nobody leave.
    if draft.table.status == "waiting" and draft.table.seat_of(player) is not None:
        lobby.call_off(draft.table, "operator", draft.now)
