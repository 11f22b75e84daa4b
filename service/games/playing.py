"""What a seated player does in a running game: moving, planning, resigning, claiming, pausing and giving time."""

from collections.abc import Callable, Sequence
from datetime import datetime

from engine.game.prompts import Move
from engine.table import gifts, pausing, resigning, turns
from engine.table.plans import Plan
from engine.table.table import Table
from engine.table.timing import Gift
from service.games import planning
from service.games.access import Access, Visitor
from service.games.commits import Draft
from service.ids import derived_id


class Playing:
    def __init__(self, access: Access) -> None:
        self.access = access

    def send_move(self, player: str, game: str, move: Move, replaces: int | None = None) -> Table:
        def play(draft: Draft) -> None:
            seat = turns.seat_held_by(draft.table, player)
            turns.play(draft.table, seat, move, "player", draft.now, replaces)
            planning.follow_up(draft, seat)

        return self.access.change(Visitor(player), game, play)

    def set_plans(self, player: str, game: str, round: int, plans: Sequence[Plan]) -> Table:
        def store(draft: Draft) -> None:
            planning.set_plans(draft, turns.seat_held_by(draft.table, player), round, plans)

        return self.access.change(Visitor(player), game, store)

    def planned_by(self, player: str, table: Table) -> planning.Planned:
        return planning.planned_by(self.access.games.store, table, turns.seat_held_by(table, player))

    def resign(self, player: str, game: str) -> Table:
        return self._act(player, game, resigning.resign)

    def claim(self, player: str, game: str) -> Table:
        return self._act(player, game, resigning.claim)

    def ask_for_pause(self, player: str, game: str) -> Table:
        return self._act(player, game, pausing.ask)

    def end_pause(self, player: str, game: str) -> Table:
        return self._act(player, game, pausing.withdraw)

    def give_time(self, player: str, game: str, seat: int, seconds: int, idempotency_key: str | None = None) -> Table:
        # The log is public, so it gets only a digest of the key.
        key = derived_id("gift", game, player, idempotency_key) if idempotency_key else None

        def give(table: Table, giver: int, now: datetime) -> None:
            gifts.give_time(table, Gift(giver, seat, seconds, key), now)

        return self._act(player, game, give)

    def _act(self, player: str, game: str, action: Callable[[Table, int, datetime], None]) -> Table:
        def act(draft: Draft) -> None:
            action(draft.table, turns.seat_held_by(draft.table, player), draft.now)

        return self.access.change(Visitor(player), game, act)
