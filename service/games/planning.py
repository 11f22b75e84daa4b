"""Each seat's plans, kept as one value outside the log. Setting them publishes nothing."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from engine.table import turns
from engine.table.plans import PLANNED_PHASES, Plan, Wishes, check_plans, is_to_come, known_cards
from engine.table.table import Table
from service import keys
from service.games.commits import Draft
from service.store.store import Store


def set_plans(draft: Draft, seat: int, round: int, plans: Sequence[Plan]) -> None:
    """Store a seat's plans. A plan for the prompt that is open now is played at once."""
    table = draft.table
    turns.check_playing(table)
    turns.check_not_left(table, seat)
    check_plans(table.state, seat, round, plans)
    stored = {"round": round, "plans": [asdict(plan) for plan in plans], "known": known_cards(table.state, seat)}
    draft.transaction.put(keys.plans(table.id, seat), stored)
    turns.play_wishes(table, seat, _wishes(None, stored), draft.now)


def follow_up(draft: Draft, seat: int) -> None:
    """If a move has brought its seat another prompt, let a plan or `auto_pass` answer that."""
    table = draft.table
    if table.unsaved and table.state.phase in PLANNED_PHASES and seat in dict(table.awaited_people()):
        turns.play_wishes(table, seat, wishes_of_the_awaited(draft)[seat], draft.now)


def pending_plans(store: Store, table: Table, seat: int) -> list[Plan]:
    wishes = _wishes(None, store.get(keys.plans(table.id, seat)))
    return [plan for plan in wishes.plans if wishes.round == table.state.round and is_to_come(table.state, seat, plan)]


def wishes_of_the_awaited(draft: Draft) -> dict[int, Wishes]:
    """Read the awaited players' plans. The commit watches them, so one that arrives meanwhile is not missed."""
    people = draft.table.awaited_people()
    values = draft.transaction.get_all(
        [key for seat, player in people for key in (keys.player(player), keys.plans(draft.table.id, seat))]
    )
    return {seat: _wishes(*values[2 * n : 2 * n + 2]) for n, (seat, _) in enumerate(people)}


def _wishes(player: dict[str, Any] | None, stored: dict[str, Any] | None) -> Wishes:
    auto_pass = bool(player and player["auto_pass"])
    if stored is None:
        return Wishes(auto_pass)
    return Wishes(auto_pass, stored["round"], [Plan(**plan) for plan in stored["plans"]], stored["known"])
