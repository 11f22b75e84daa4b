"""What an organiser does: creating and starting a tournament, and making rulings."""

import secrets
from collections.abc import Container, Sequence
from datetime import datetime
from functools import partial

from engine.refusal import Refusal
from engine.table import gifts
from engine.table.timing import Gift
from service import keys
from service.accounts.closing import check_staying
from service.accounts.limits import Limits
from service.accounts.players import Accounts
from service.archive import levels, ratings
from service.archive.rating_rules import ordinal
from service.games.commits import Draft, Games
from service.ids import derived_id, new_id
from service.operations.memory import check_memory_for
from service.store.transaction import Transaction
from service.tournaments import entering, rulings
from service.tournaments.commits import TournamentDraft, Tournaments
from service.tournaments.terms import Terms
from service.tournaments.tournament import Tournament


class Organising:
    def __init__(self, tournaments: Tournaments, games: Games, accounts: Accounts, limits: Limits) -> None:
        self.tournaments, self.games, self.accounts, self.limits = tournaments, games, accounts, limits
        self.store = tournaments.store

    def create(self, organiser: str, terms: Terms, idempotency_key: str | None = None) -> Tournament:
        """Create a tournament. The key gives it its id, so a retry finds the same one however late it comes."""
        terms.check()
        id = derived_id("tournament key", organiser, idempotency_key) if idempotency_key else new_id()
        if not self.tournaments.find(id):
            self.limits.check_room_for_a_tournament(*self.store.sizes([keys.open_tournaments(organiser)]))
            check_memory_for(self.store, "tournaments")
            self.limits.count("tournaments", organiser)

        def make(now: datetime, transaction: Transaction) -> Tournament:
            check_staying(transaction, [organiser])
            return entering.create(id, organiser, terms, secrets.token_urlsafe(16), now)

        tournament = self.tournaments.create(id, make)
        if Terms.from_json(tournament.created).json() != terms.json():
            raise Refusal("idempotency_key_reused", f"This Idempotency-Key made tournament {id}, from another request.")
        return tournament

    def enter_level(self, by: str, id: str, level: str, key: str | None = None) -> Tournament:
        self.tournaments.load_for(id, by, key)
        return self.tournaments.change(id, lambda draft: entering.enter_level(draft.tournament, by, level, draft.now))

    def start(self, by: str, id: str) -> Tournament:
        if self.tournaments.load_as_organiser(id, by).status == "waiting":
            check_memory_for(self.store, "tournaments")

        def begin(draft: TournamentDraft) -> None:
            entering.start(draft.tournament, by, _ratings(draft), secrets.token_hex(16), draft.now)

        return self.tournaments.change(id, begin)

    def cancel(self, by: str, id: str, reason: str | None = None) -> Tournament:
        self.tournaments.load_as_organiser(id, by)
        return self.tournaments.change(id, lambda draft: rulings.cancel(draft.tournament, by, reason, draft.now))

    def remove(self, by: str, id: str, who: str, reason: str | None = None) -> Tournament:
        entrant = self._among(self.tournaments.load_as_organiser(id, by).joins, who)
        return self.tournaments.change(
            id, lambda draft: rulings.remove(draft.tournament, by, entrant, reason, draft.now)
        )

    def award(
        self, by: str, id: str, game: str, winners: Sequence[str], reason: str | None = None, *, walkover: bool = False
    ) -> Tournament:
        seated = self._seated(by, id, game)
        entrants = [self._among(seated, winner) for winner in winners]

        def rule(draft: TournamentDraft) -> None:
            rulings.award(draft.tournament, by, game, entrants, reason, draft.now, walkover=walkover)

        return self.tournaments.change(id, rule)

    def extend(
        self, by: str, id: str, game: str, who: str, seconds: int, reason: str | None, idempotency_key: str | None
    ) -> Tournament:
        """Put an entrant's deadline back. The game's log and the history get their entries in one commit."""
        entrant = self._among(self._seated(by, id, game), who)
        key = derived_id("extension", id, idempotency_key) if idempotency_key else None

        def rule(of_game: Draft, draft: TournamentDraft) -> None:
            seat = rulings.extend(draft.tournament, by, game, entrant, seconds, reason, key, draft.now)
            if seat is not None:
                gifts.give_time(of_game.table, Gift(None, seat, seconds, key), draft.now)

        self.games.change(
            game, lambda draft: self.tournaments.change_along(draft.transaction, id, draft.now, partial(rule, draft))
        )
        return self.tournaments.load(id)

    def _seated(self, by: str, id: str, game: str) -> tuple[str, ...]:
        return rulings.meeting_with(self.tournaments.load_as_organiser(id, by), game, ()).entrants

    def _among(self, entrants: Container[str], id_or_name: str) -> str:
        """Return the id of one of these entrants. Anything else comes back as it is, for the ruling to refuse."""
        player = None if id_or_name in entrants else self.accounts.find(id_or_name, by_id=False)
        return str(player["id"]) if player and player["id"] in entrants else id_or_name


def _ratings(draft: TournamentDraft) -> dict[str, float]:
    entrants = draft.tournament.entrants.values()
    stored = draft.transaction.get_all([keys.rating(who.id) for who in entrants])
    return {
        who.id: levels.ANCHORS[who.bot] if who.bot else ordinal(rating or ratings.UNRATED)
        for who, rating in zip(entrants, stored, strict=True)
    }
