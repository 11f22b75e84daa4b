"""What a tournament's commit writes besides its entries."""

from service import keys
from service.notices.feeds import announce_entries
from service.store.transaction import Transaction
from service.tournaments import indexes
from service.tournaments.progress import can_advance
from service.tournaments.tournament import Tournament

# After these, a running game may have to be resigned or called off.
_TOUCHING_GAMES = ("withdrew", "removed", "awarded", "cancelled", "taken_down")


def write_effects(transaction: Transaction, before: Tournament | None, after: Tournament) -> None:
    if can_advance(after) or any(entry["type"] in _TOUCHING_GAMES for entry in after.unsaved):
        transaction.schedule("tournament", after.id)
    elif before is None:
        rest(transaction, after)
    indexes.update(transaction, before, after)
    announce_entries(transaction, after.id, after.organiser, after.unsaved)
    transaction.hint(keys.tournament(after.id))


def rest(transaction: Transaction, tournament: Tournament) -> None:
    """Note that the tournament needs no work now. One that has not started needs some when it lapses."""
    if tournament.expires_at:
        transaction.schedule("tournament", tournament.id, tournament.expires_at.timestamp())
    else:
        transaction.complete("tournament", tournament.id)
