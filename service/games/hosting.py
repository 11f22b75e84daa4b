"""Making games, the secret links of private ones, and taking a departing player out of them."""

import secrets
from datetime import datetime
from itertools import count

from engine.game.deck import SEED_BYTES
from engine.game.options import InvalidSetup
from engine.refusal import Refusal
from engine.table import forks, lobby, resigning
from engine.table.table import Occupant, Table
from service import keys
from service.accounts.limits import Limits
from service.accounts.players import Accounts
from service.games.commits import Draft, Games
from service.games.listing import Listing
from service.games.unreadable import passing_over
from service.ids import derived_id, new_id
from service.store.store import Store
from service.store.transaction import Transaction

# Longer than any request that was already under way.
CLOSING_SECONDS = 120


def new_seed() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def make_links(transaction: Transaction, game: str, visibility: str) -> None:
    if visibility == "private":
        transaction.put(keys.links(game), {use: secrets.token_urlsafe(16) for use in ("join", "watch")})


class Hosting:
    def __init__(self, store: Store, games: Games, accounts: Accounts, listing: Listing, limits: Limits) -> None:
        self.store, self.games, self.accounts, self.listing, self.limits = store, games, accounts, listing, limits

    def create(self, creator: str, setup: lobby.Setup, idempotency_key: str | None = None) -> Table:
        """The key gives the game its id, so a retry finds the same game however late it comes."""
        game = _keyed_id(creator, idempotency_key) if idempotency_key else new_id()
        table = self._open(game, creator, setup, creator)
        same_seed = not setup.seed_chosen or table.created["seed"] == setup.seed.hex()
        if not (setup.terms().items() <= table.created.items() and same_seed):
            raise Refusal("idempotency_key_reused", f"This Idempotency-Key made game {table.id}, from another request.")
        return table

    def deleted_guests(self, creator: str, idempotency_key: str) -> dict[int, str]:
        """By seat, those whom the key's game invited and whose names, which a retry repeats, are no longer known."""
        table = self.games.find(_keyed_id(creator, idempotency_key))
        seats = table.created["seats"] if table else []
        guests = {number: seat["invited_id"] for number, seat in enumerate(seats) if seat["invited_id"]}
        still_here = self.accounts.names(guests.values())
        return {number: guest for number, guest in guests.items() if guest not in still_here}

    def rematch(self, parent: Table, player: str) -> Table:
        """Its id follows from the parent's, so players who ask at the same time meet at one table."""
        if player != parent.creator and parent.seat_of(player) is None:
            raise Refusal("not_seated", f"You held no seat in game {parent.id}.")
        if not parent.is_over:
            raise Refusal("not_over", f"Game {parent.id} is not over yet.")
        if parent.imported:
            raise InvalidSetup(f"The players of game {parent.id} are another server's. Fork it instead.")
        setup = self._same_again(parent, player)
        # A host with no seat, such as a chat bot, stays the host, or could not even see a private rematch.
        hosted = parent.seat_of(parent.creator) is None and self.accounts.names([parent.creator])
        host = parent.creator if hosted else player
        tables = (self._open(derived_id("rematch", parent.id, str(number)), host, setup, player) for number in count())
        table = next(table for table in tables if table.status != "cancelled")
        if lobby.invited_seat(table, player) is None:
            return table
        return self.games.change(table.id, lambda draft: self.join(draft, player))

    def join(self, draft: Draft, player: str) -> None:
        if draft.table.seat_of(player) is None:
            _check_staying(draft.transaction, [player])
            if player != draft.table.creator:
                self.limits.check_room_for_a_game(draft.transaction.size(keys.open_games(player)))
        lobby.join(draft.table, player, draft.now)
        _begin_if_fork(draft.table, draft.now, draft.transaction)

    def links(self, game: str) -> dict[str, str]:
        """A private game's secret keys: one to `join`, and one to `watch`."""
        return self.store.get(keys.links(game)) or {}

    def close_account(self, player: str) -> None:
        """The games come first, so that a failure leaves a token with which to try again."""

        def withdraw(draft: Draft) -> None:
            table, seat = draft.table, draft.table.seat_of(player)
            if table.status == "waiting":
                (lobby.cancel if player == table.creator else lobby.leave)(table, player, draft.now)
            elif table.status == "playing" and seat is not None:
                resigning.resign(table, seat, draft.now)

        self.store.transact(lambda transaction: transaction.put(keys.closing(player), True, CLOSING_SECONDS))
        for game in {*self.listing.open_games(player), *self.listing.inbox(player).games}:
            with passing_over(game):
                self.games.change(game, withdraw)
        self.accounts.forget(player)

    def _open(self, game: str, creator: str, setup: lobby.Setup, asker: str) -> Table:
        setup.check()
        setup.check_bots()
        if existing := self.games.find_safely_stored(game):
            return existing
        self.limits.check_room_for_a_game(*self.store.sizes([keys.open_games(asker)]))
        self.limits.count("forks" if setup.fork else "games", asker)

        def make(now: datetime, transaction: Transaction) -> Table:
            make_links(transaction, game, setup.visibility)
            table = lobby.create(game, creator, setup, now)
            _check_staying(transaction, sorted(table.insiders))
            _begin_if_fork(table, now, transaction)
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
        seconds = (parent.created["clock"] or {}).get("seconds_per_move")
        visibility = parent.created["visibility"]
        return lobby.Setup(seats, parent.state.options, new_seed(), False, visibility, seconds, rematch_of=parent.id)


def _keyed_id(creator: str, idempotency_key: str) -> str:
    return derived_id("key", creator, idempotency_key)


def _begin_if_fork(table: Table, now: datetime, transaction: Transaction) -> None:
    if lobby.is_ready(table) and (fork := table.created["fork"]):
        forks.begin(table, [record.entry for record in transaction.read_log(fork["game"])], now)


def _check_staying(transaction: Transaction, players: list[str]) -> None:
    """Or an account could take a seat after its games were given up, and leave the others waiting."""
    if any(transaction.get_all([keys.closing(player) for player in players])):
        raise Refusal("unknown_player", "The account of a player of this game is being deleted.")
