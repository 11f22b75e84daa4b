"""Blocks, which keep two players from sitting down at one table. Each player's are a list of ids, the oldest first."""

from collections.abc import Set
from functools import partial
from itertools import product

from engine.refusal import Refusal
from engine.table import lobby
from service import keys
from service.accounts.tokens import unknown_token
from service.games.commits import Draft
from service.games.listing import Listing
from service.games.unreadable import passing_over
from service.store.store import Store
from service.store.transaction import Transaction


def blocked_by(store: Store, player: str) -> list[str]:
    return store.get(keys.blocks(player)) or []


def block(listing: Listing, player: str, other: str, limit: int) -> None:
    """Block a player, then part the two at every table that has not started. A retry finishes the parting."""
    if other == player:
        detail = "You cannot block yourself."
        raise Refusal("invalid_request", detail, errors=[{"field": "name", "detail": detail}])
    listing.store.transact(partial(_add, player, other, limit))
    for game in _games_of(listing, player) & _games_of(listing, other):
        with passing_over(game, even_if_later=True):
            listing.games.change(game, partial(_part, player, other))


def unblock(store: Store, player: str, other: str) -> None:
    def remove(transaction: Transaction) -> None:
        if rest := [id for id in transaction.get(keys.blocks(player)) or () if id != other]:
            transaction.put(keys.blocks(player), rest)
        else:
            transaction.delete(keys.blocks(player))

    store.transact(remove)


def check_apart(transaction: Transaction, arriving: Set[str], present: Set[str], asker: str) -> None:
    """Refuse to bring together two players if either has blocked the other. Only the asker's own block is named."""
    if len(players := sorted(arriving | present)) < 2:
        return
    lists = transaction.get_all([keys.blocks(player) for player in players])
    blocked = {player: ids or () for player, ids in zip(players, lists, strict=True)}
    pairs = {pair for one, other in product(arriving, present) for pair in ((one, other), (other, one))}
    blockers = {blocker for blocker, other in pairs if other in blocked[blocker]}
    if asker in blockers:
        raise Refusal("blocked", "You have blocked a player of this game. Unblock them first.", reason="by_you")
    if blockers:
        raise Refusal("blocked", "A block keeps two players of this game apart.")


def _add(player: str, other: str, limit: int, transaction: Transaction) -> None:
    account, blocked = transaction.get_all([keys.player(player), keys.blocks(player)])
    if account is None:
        raise unknown_token()
    if other in (blocked := blocked or []):
        return
    if len(blocked) >= limit:
        # Deleted accounts keep their places until now, so that their messages stay hidden.
        blocked = [found["id"] for found in transaction.get_all([*map(keys.player, blocked)]) if found]
    if len(blocked) >= limit:
        raise Refusal("too_many_blocks", f"The limit is {limit} blocked players. Unblock one first.", limit=limit)
    transaction.put(keys.blocks(player), [*blocked, other])


def _games_of(listing: Listing, player: str) -> set[str]:
    # The inbox comes first, since a game leaves it for the open games when its invitation is accepted.
    return {*listing.inbox(player).games, *listing.open_games(player)}


def _part(player: str, other: str, draft: Draft) -> None:
    """Take the blocked player out of the blocker's own table, and the blocker out of anybody else's."""
    table = draft.table
    if table.status != "waiting" or not {player, other} <= table.insiders:
        return
    leaver = other if player == table.creator else player
    is_guest = lobby.invited_seat(table, leaver) is not None
    if player == table.creator and (is_guest or table.used.seats_are_final):
        lobby.cancel(table, player, draft.now)
    elif is_guest or not table.used.seats_are_final:
        lobby.leave(table, leaver, draft.now)
