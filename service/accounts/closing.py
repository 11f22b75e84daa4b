"""Closing an account, which first takes its player out of every tournament and game."""

from functools import partial

from engine.refusal import Refusal
from engine.table import lobby, resigning
from service import keys
from service.accounts.players import Accounts
from service.archive import importers
from service.games.commits import Draft, Games
from service.games.listing import Listing
from service.games.unreadable import passing_over
from service.store.transaction import Transaction
from service.tournaments.commits import Tournaments
from service.tournaments.departures import open_tournaments, take_out

# Longer than any request that was already under way.
CLOSING_SECONDS = 120


class Closing:
    def __init__(self, games: Games, tournaments: Tournaments, listing: Listing, accounts: Accounts) -> None:
        self.games, self.tournaments, self.listing, self.accounts = games, tournaments, listing, accounts

    def close_account(self, player: str) -> None:
        """Leave everything first, and then delete the account. So a failure leaves a token to try again with."""
        self.games.store.transact(lambda transaction: transaction.put(keys.closing(player), True, CLOSING_SECONDS))
        # Tournaments come first, since they seat their entrants in new games.
        for id in open_tournaments(self.games.store, player):
            with passing_over(id):
                take_out(self.tournaments, id, player)
        for game in {*self.listing.open_games(player), *self.listing.inbox(player).games}:
            with passing_over(game):
                self.games.change(game, partial(withdraw, player))
        importers.give_up_all(self.games, player)
        self.accounts.forget(player)


def check_staying(transaction: Transaction, players: list[str]) -> None:
    """Refuse a seat to an account that is banned or being closed, which would leave the others waiting."""
    marks = transaction.get_all([*map(keys.banned, players), *map(keys.closing, players)])
    if any(marks[: len(players)]):
        raise Refusal("unknown_player", "A player of this game is banned from this server.", reason="banned")
    if any(marks):
        raise Refusal("unknown_player", "The account of a player of this game is being deleted.")


def withdraw(player: str, draft: Draft) -> None:
    """Take a player out of a game, by the steps that they could take themselves."""
    table, seat = draft.table, draft.table.seat_of(player)
    if table.status == "waiting":
        if player == table.creator:
            lobby.cancel(table, player, draft.now)
        elif lobby.invited_seat(table, player) is not None or not table.used.seats_are_final:
            lobby.leave(table, player, draft.now)
    elif table.status == "playing" and seat is not None:
        resigning.resign(table, seat, draft.now)
