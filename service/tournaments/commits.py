"""Loading tournaments, and the one path by which the API and the workers change them."""

import secrets
from collections import OrderedDict
from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from engine.refusal import Refusal
from engine.table.table import Entry
from service import keys
from service.ids import is_id
from service.store.store import Store
from service.store.transaction import Transaction
from service.tournaments.effects import write_effects
from service.tournaments.entering import check_organiser
from service.tournaments.tournament import Tournament

MOST_CACHED = 200


class TournamentDraft(NamedTuple):
    """A tournament's next commit. Entries recorded on `tournament` and writes on `transaction` are made together."""

    tournament: Tournament
    now: datetime
    transaction: Transaction


Decision = Callable[[TournamentDraft], object]


def no_such_tournament(id: str) -> Refusal:
    return Refusal("tournament_not_found", f"There is no tournament {id!r}.")


def is_visible(tournament: Tournament, player: str | None, key: str | None = None) -> bool:
    if not tournament.key or player == tournament.organiser or player in tournament.entrants:
        return True
    return secrets.compare_digest((key or "").encode(), tournament.key.encode())


class Tournaments:
    """Loads and changes tournaments. Those that it returns are shared, so change them only through `change`."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._cache: OrderedDict[str, tuple[Tournament, str]] = OrderedDict()  # each with its last commit's id

    def find(self, id: str) -> Tournament | None:
        return self._find(id, self.store.items)

    def within(self, transaction: Transaction, id: str) -> Tournament | None:
        """Find a tournament through a transaction, which then fails if the tournament changes."""
        return self._find(id, transaction.items)

    def load(self, id: str) -> Tournament:
        if tournament := self.find(id):
            return tournament
        raise no_such_tournament(id)

    def load_for(self, id: str, player: str | None, key: str | None = None) -> Tournament:
        """Load a tournament for a visitor. To an outsider, a private one does not exist."""
        if not is_visible(tournament := self.load(id), player, key):
            raise no_such_tournament(id)
        return tournament

    def load_as_organiser(self, id: str, player: str) -> Tournament:
        check_organiser(tournament := self.load_for(id, player), player, "run")
        return tournament

    def may_see(self, id: str, player: str | None, key: str | None) -> bool:
        tournament = self.find(id)
        return tournament is not None and is_visible(tournament, player, key)

    def create(self, id: str, make: Callable[[datetime, Transaction], Tournament]) -> Tournament:
        """Store the tournament that `make` gives, unless one with this id exists already."""

        def commit(transaction: Transaction) -> Tournament:
            return self.within(transaction, id) or _write(transaction, None, make(datetime.now(UTC), transaction))

        return self.store.transact(commit)

    def change(self, id: str, decide: Decision) -> Tournament:
        """Commit what `decide` records on its own copy.

        `decide` runs again after a conflict or a lost reply. So it must record nothing if it finds its work done.
        """
        return self.store.transact(lambda transaction: self.change_along(transaction, id, datetime.now(UTC), decide))

    def change_along(self, transaction: Transaction, id: str, now: datetime, decide: Decision) -> Tournament:
        """Change a tournament in a game's commit, so that both change or neither does."""
        if not (before := self.within(transaction, id)):
            raise no_such_tournament(id)
        decide(TournamentDraft(after := before.copy(), now, transaction))
        return _write(transaction, before, after)

    def _find(self, id: str, read: Callable[[str, int], list[Entry]]) -> Tournament | None:
        if not is_id(id):
            return None
        if id in self._cache:
            known, commit = self._cache[id]
            entries = read(keys.tournament(id), known.seq - 1)
            # The seq is not enough, because a failover or a restore can reuse it.
            if entries and entries[0]["commit"] == commit:
                tournament = known.copy() if entries[1:] else known
                for entry in entries[1:]:
                    tournament.apply(entry)
                return self._remember(tournament, entries[-1])
        entries = read(keys.tournament(id), 0)
        return self._remember(Tournament.from_history(entries), entries[-1]) if entries else None

    def _remember(self, tournament: Tournament, last: Entry) -> Tournament:
        self._cache[tournament.id] = tournament, last["commit"]
        self._cache.move_to_end(tournament.id)
        if len(self._cache) > MOST_CACHED:
            self._cache.popitem(last=False)
        return tournament


def _write(transaction: Transaction, before: Tournament | None, after: Tournament) -> Tournament:
    if after.unsaved:
        commit = secrets.token_hex(8)
        for entry in after.unsaved:
            transaction.push(keys.tournament(after.id), entry | {"commit": commit})
        write_effects(transaction, before, after)
    return after
