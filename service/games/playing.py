"""What a seated player does in a running game: moving, planning and resigning."""

from collections.abc import Sequence

from engine.game.prompts import Move
from engine.table import resigning, turns
from engine.table.plans import Plan
from engine.table.table import Table
from service.games import planning
from service.games.access import Access, Visitor
from service.games.commits import Draft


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
        def give_up(draft: Draft) -> None:
            resigning.resign(draft.table, turns.seat_held_by(draft.table, player), draft.now)

        return self.access.change(Visitor(player), game, give_up)
