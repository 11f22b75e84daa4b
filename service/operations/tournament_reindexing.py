"""Making again what follows from tournaments' histories: their lists, their summaries and their due work."""

from collections.abc import Iterable
from functools import partial

from service import keys
from service.games.indexes import game_at
from service.games.unreadable import Unreadable
from service.service import Service
from service.store.store import Store
from service.store.transaction import Transaction
from service.tournaments import indexes, progress
from service.tournaments.commits import TournamentDraft


def tournament_ids(store: Store) -> list[str]:
    return sorted({key.removeprefix(keys.tournament("")) for key in store.scan(keys.tournament(""))})


def reindex_tournaments(service: Service, ids: Iterable[str], unreadable: Unreadable) -> None:
    store, right = service.store, set[tuple[str, str]]()
    for id in ids:
        with unreadable.noting(f"tournament {id}"):
            tournament = service.tournaments.change(id, _index)
            right |= {(index, indexes.position(tournament)) for index in indexes.lists(tournament)}
    for index in set(store.scan(keys.TOURNAMENT_INDEXES)):
        for position, _ in store.ranked(index):
            if (index, position) not in right:
                with unreadable.noting(f"tournament {game_at(position)}"):
                    store.transact(partial(_unlist_if_wrong, service, index, position))


def _index(draft: TournamentDraft) -> None:
    """List the tournament, and queue any work that it may need. A job that finds nothing to do ends its work."""
    tournament, _, transaction = draft
    indexes.update(transaction, None, tournament)
    if not tournament.is_over or progress.needless_games(tournament):
        transaction.schedule("tournament", tournament.id)
    if not tournament.is_over:
        for meeting in (meeting for round in tournament.rounds for meeting in round.meetings):
            if meeting.game and not meeting.has_result:
                transaction.schedule("result", meeting.game)


def _unlist_if_wrong(service: Service, index: str, position: str, transaction: Transaction) -> None:
    if not (tournament := service.tournaments.within(transaction, game_at(position))):
        transaction.delete(keys.tournament_summary(game_at(position)))
    if not (tournament and position == indexes.position(tournament) and index in indexes.lists(tournament)):
        transaction.unrank(index, position)
