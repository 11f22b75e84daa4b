"""Taking players out of tournaments, and ending the games that they leave behind."""

from collections.abc import Container
from functools import partial

from engine.table import resigning
from service import keys
from service.games.commits import Draft, Games
from service.games.indexes import game_at
from service.games.unreadable import passing_over
from service.store.store import Store
from service.tournaments import entering, progress
from service.tournaments.commits import Tournaments
from service.tournaments.tournament import Tournament


def open_tournaments(store: Store, player: str) -> list[str]:
    return [game_at(position) for position, _ in store.ranked(keys.open_tournaments(player))]


def take_out(tournaments: Tournaments, id: str, player: str) -> None:
    """Let a tournament go on without a player who is banned, or whose account is being deleted."""
    if tournaments.find(id):
        tournaments.change(id, lambda draft: entering.part_with(draft.tournament, player, draft.now))


def resign_for_the_withdrawn(games: Games, tournament: Tournament, among: Container[str] | None = None) -> None:
    for game, seat in progress.resignations(tournament, among):
        with passing_over(game):
            games.change(game, partial(_resign, seat))


def _resign(seat: int, draft: Draft) -> None:
    if not draft.table.is_over:
        resigning.resign(draft.table, seat, draft.now)
