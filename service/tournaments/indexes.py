"""Where each tournament is listed, and what lists say of it. It all follows from the history."""

from service import keys
from service.games.indexes import position_of
from service.store.transaction import Transaction
from service.tournaments.tournament import Tournament
from service.tournaments.view import summary


def update(transaction: Transaction, before: Tournament | None, after: Tournament) -> None:
    was, now, place = lists(before) if before else set(), lists(after), position(after)
    for index in was - now:
        transaction.unrank(index, place)
    for index in now - was:
        transaction.rank(index, place, 0)
    # So that a page of a list reads no history.
    transaction.put(keys.tournament_summary(after.id), summary(after, {}))


def position(tournament: Tournament) -> str:
    return position_of(tournament.created["at"], tournament.id)


def lists(tournament: Tournament) -> set[str]:
    status, players = tournament.status, [who.player for who in tournament.entrants.values() if who.player]
    found = {keys.organised_tournaments(status, tournament.organiser)}
    found |= {keys.entered_tournaments(status, player) for player in players}
    if tournament.terms.visibility == "public":
        found.add(keys.public_tournaments(status))
    if not tournament.is_over:
        found |= {*map(keys.open_tournaments, (tournament.organiser, *filter(tournament.is_in, players)))}
    return found
