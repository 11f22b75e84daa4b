"""Making games: new ones, rematches, forks and those of tournaments."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import count

from engine.game.deck import SEED_BYTES
from engine.game.options import InvalidSetup
from engine.refusal import Refusal
from engine.table import forks, lobby
from engine.table.bot_accounts import is_rated_for_bots
from engine.table.table import Occupant, Table
from engine.table.terms import RatingRange
from service import keys
from service.accounts.closing import check_staying
from service.accounts.limits import Limits
from service.accounts.players import Accounts, is_bot
from service.games import holidays
from service.games.commits import Games
from service.games.invitations import admit_table
from service.games.links import make_links
from service.games.seating import Seating, begin_if_fork
from service.ids import derived_id, new_id
from service.operations.memory import check_memory_for
from service.store.store import Store
from service.store.transaction import Transaction


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


class Hosting:
    def __init__(self, store: Store, games: Games, accounts: Accounts, seating: Seating, limits: Limits) -> None:
        self.store, self.games, self.accounts, self.seating, self.limits = store, games, accounts, seating, limits

    def create(self, creator: str, setup: lobby.Setup, idempotency_key: str | None = None) -> Table:
        """Create a game. The key gives the game its id, so a retry finds the same game however late it comes."""
        game = _keyed_id(creator, idempotency_key) if idempotency_key else new_id()
        table = self._open(game, creator, setup, creator)
        if not setup.is_that_of(table):
            raise Refusal("idempotency_key_reused", f"This Idempotency-Key made game {table.id}, from another request.")
        return table

    def former_guests(self, creator: str, idempotency_key: str, names: Mapping[int, str]) -> dict[int, str]:
        """Return the key's game's guests who are since deleted or renamed, by seat. A retry has their old names."""
        table = self.games.find(_keyed_id(creator, idempotency_key))
        seats = table.created["seats"] if table else []
        guests = {number: seat["invited_id"] for number, seat in enumerate(seats) if seat["invited_id"]}
        still_here = self.accounts.names(guests.values())
        return {
            number: guest
            for number, guest in guests.items()
            if number in names and (guest not in still_here or self.accounts.was_called(guest, names[number]))
        }

    def bot_accounts(self, creator: str, seats: Sequence[Occupant], idempotency_key: str | None) -> frozenset[str]:
        """Return the bot accounts of a new game. A retry takes them from its game, since one may be deleted by now."""
        players = {creator, *(seat.meant_for for seat in seats if seat.meant_for)}
        earlier = self.games.find(_keyed_id(creator, idempotency_key)) if idempotency_key else None
        return earlier.bot_accounts & players if earlier else self.accounts.bots_among(players)

    def rematch(self, parent: Table, player: str) -> Table:
        """Open or join a rematch. Its id follows from the parent's, so players who ask at once meet at one table."""
        # A rematch is no part of a tournament, so the organiser has no say in it.
        creator = None if parent.tournament else parent.creator
        if player != creator and parent.seat_of(player) is None:
            raise Refusal("not_seated", f"You held no seat in game {parent.id}.")
        if not parent.is_over:
            raise Refusal("not_over", f"Game {parent.id} is not over yet.")
        if parent.imported:
            raise InvalidSetup(f"The players of game {parent.id} are another server's. Fork it instead.")
        setup = self._same_again(parent, player)
        # A host with no seat, such as a chat bot, stays the host, or could not even see a private rematch.
        host = creator if creator and parent.seat_of(creator) is None and self.accounts.names([creator]) else player
        tables = (self._open(derived_id("rematch", parent.id, str(number)), host, setup, player) for number in count())
        table = next(table for table in tables if table.status != "cancelled")
        if lobby.invited_seat(table, player) is None:
            return table
        return self.seating.join(player, table.id)

    def fork(
        self, creator: str, parent: Table, at: int, setup: lobby.Setup, idempotency_key: str | None, *, reshuffle: bool
    ) -> Table:
        if parent.status != "finished":
            raise Refusal("not_over", f"Game {parent.id} is {parent.status}, and only a finished game can be forked.")
        setup = forks.fork_setup(self.games.entries(parent), at, setup, reshuffle=reshuffle)
        return self.create(creator, setup, idempotency_key)

    def open_for_tournament(
        self, transaction: Transaction, game: str, organiser: str, setup: lobby.Setup, now: datetime
    ) -> Table:
        """Start a game in the transaction that pairs its round. No limit and no block stops that.

        An export of a running server can hold a game without its pairing. Such a game is adopted.
        """
        if existing := self.games.find_in(transaction, game):
            if existing.is_over:
                transaction.schedule("result", game)
            return existing
        players = [organiser, *(seat.player for seat in setup.seats if seat.player)]
        accounts = transaction.get_all([keys.player(player) for player in players])
        bots = {player for player, account in zip(players, accounts, strict=True) if is_bot(account)}
        table = _set_up(transaction, game, organiser, replace(setup, bot_accounts=setup.bot_accounts | bots), now)
        self.games.create_along(transaction, table)
        return table

    def _open(self, game: str, creator: str, setup: lobby.Setup, asker: str) -> Table:
        setup.check()
        if existing := self.games.find_safely_stored(game):
            return existing
        self.limits.check_room_for_a_game(*self.store.sizes([keys.open_games(asker)]))
        what = "forks" if setup.fork else "games"
        check_memory_for(self.store, what)
        self.limits.count(what, asker)

        def make(now: datetime, transaction: Transaction) -> Table:
            table = _set_up(transaction, game, creator, setup, now)
            check_staying(transaction, sorted(table.insiders))
            admit_table(transaction, table, asker, self.limits.settings)
            return table

        return self.games.create(game, make)

    def _same_again(self, parent: Table, player: str) -> lobby.Setup:
        still_here = self.accounts.names(parent.insiders)
        seats = []
        for occupant in parent.occupants:
            who = occupant.meant_for
            if who is None:
                seats.append(occupant)
            elif who == player:
                seats.append(Occupant(player=who))
            elif who in still_here:
                seats.append(Occupant(invited=who))
            else:
                raise Refusal("unknown_player", f"A player of game {parent.id} has deleted their account.")
        terms = parent.created
        ends = terms.get("rating_range") if lobby.OPEN in seats else None
        # Every bot account may have left a table that was then cancelled.
        among_bots = is_rated_for_bots(parent) and any(who.bot_account for who in parent.occupants)
        return lobby.Setup(
            seats,
            parent.state.options,
            new_seed(),
            visibility=terms["visibility"],
            seconds_per_move=(terms["clock"] or {}).get("seconds_per_move"),
            rematch_of=parent.id,
            title=None if parent.tournament else terms.get("title"),
            wants_rating=False if terms.get("unrated") else among_bots or None,
            bot_accounts=parent.bot_accounts,
            rating_range=RatingRange(**ends) if ends else None,
        )


def _set_up(transaction: Transaction, game: str, creator: str, setup: lobby.Setup, now: datetime) -> Table:
    make_links(transaction, game, setup.visibility)
    table = lobby.create(game, creator, setup, now)
    begin_if_fork(table, now, transaction)
    holidays.note_in(table, now, transaction)
    return table


def _keyed_id(creator: str, idempotency_key: str) -> str:
    return derived_id("key", creator, idempotency_key)
