"""Hints and take-backs, for a player who practises against bots."""

from datetime import datetime

from engine.game.prompts import Move
from engine.table import practice
from engine.table.table import Table
from service import keys
from service.accounts.closing import check_staying
from service.accounts.limits import Limits
from service.games import bot_lines, holidays
from service.games.access import Access, Visitor
from service.games.commits import Draft
from service.games.hosting import new_seed
from service.ids import derived_id
from service.notices import announcing
from service.notices.news import standing
from service.operations.memory import check_memory_for
from service.store.transaction import Transaction

# A kind of work, whose id is the account's. Its line holds the prompts that wait for a hint.
ADVICE = "advice"


class Practice:
    def __init__(self, access: Access, limits: Limits) -> None:
        self.access, self.games, self.store, self.limits = access, access.games, access.games.store, limits

    def ask_for_hint(self, player: str, game: str, prompt: str) -> Table:
        """Queue a hint, unless the prompt has one. An account has one job in the queue, however many it asks for."""

        def ask(draft: Draft) -> None:
            seat = practice.practising_seat(draft.table, player)
            practice.prompt_to_advise(draft.table, seat, prompt)
            if not practice.hint_for(draft.table, seat, prompt):
                bot_lines.join(draft.transaction, ADVICE, player, f"{game} {prompt}")

        return self.access.change(Visitor(player), game, ask)

    def next_question(self, player: str) -> tuple[str, str] | None:
        """Take the game and the prompt that have waited longest. If the worker then dies, the player asks again."""
        question = self.store.transact(lambda transaction: bot_lines.pop(transaction, ADVICE, player))
        game, _, prompt = (question or "").partition(" ")
        return (game, prompt) if question else None

    def give_hint(self, game: str, seat: int, move: Move, bot: str) -> None:
        self.games.change(game, lambda draft: practice.record_hint(draft.table, seat, move, bot, draft.now))

    def take_back(self, player: str, game: str) -> Table:
        """Return the fork that continues the game. A game has only one, so a retry takes back nothing more."""
        table = self.access.load(Visitor(player), game)
        if not (table.continued_in and table.seat_of(player) is not None):
            practice.practising_seat(table, player)
            practice.check_take_back(table)
            check_memory_for(self.store, "forks")
            self.limits.count("forks", player)

        def fork(draft: Draft) -> None:
            if not draft.table.continued_in:
                self._fork(draft.table, player, draft.now, draft.transaction)

        continued_in = self.games.change(game, fork).continued_in
        assert continued_in
        return self.games.load(continued_in)

    def is_continuing(self, table: Table) -> bool:
        """Tell whether play goes on in a take-back's fork. That has the same hands, so this game's stay secret too."""
        while table.continued_in and (fork := self.games.find(table.continued_in)):
            table = fork
        return not table.is_over

    def _fork(self, table: Table, player: str, now: datetime, transaction: Transaction) -> None:
        seat, id = practice.practising_seat(table, player), derived_id("take-back", table.id)
        check_staying(transaction, [player])
        entries = [record.entry for record in transaction.read_log(table.id, 1, table.seq)]
        fork = practice.take_back(table, entries, seat, id, new_seed(), now)
        holidays.note_in(fork, now, transaction)
        self.games.create_along(transaction, fork)
        _move_hooks(transaction, table, fork)
        # Whoever watches a private game can follow it into the fork.
        if links := transaction.get(keys.links(table.id)):
            transaction.put(keys.links(id), links)


def _move_hooks(transaction: Transaction, table: Table, fork: Table) -> None:
    """Point the creator's hooks for a game at the fork that continues it."""
    hooks = transaction.get(keys.hooks(table.creator)) or []
    if moved := {hook["id"]: hook | {"game": fork.id} for hook in hooks if hook["game"] == table.id}:
        transaction.put(keys.hooks(table.creator), [moved.get(hook["id"], hook) for hook in hooks])
        announcing.queue_deliveries(transaction, fork, standing(fork), [*moved.values()])
