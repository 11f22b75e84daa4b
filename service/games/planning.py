"""Each seat's plans, and what became of them, kept as one value outside the log. Setting them publishes nothing."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any, Self

from engine.table import turns
from engine.table.foresight import check_playable
from engine.table.plans import PLANNED_PHASES, Obstacle, Plan, Wishes, check_plans, is_to_come, known_cards
from engine.table.table import Table
from service import keys
from service.games.commits import Draft
from service.store.store import Store

MOST_SKIPPED = 20


@dataclass(frozen=True, slots=True)
class Skipped:
    round: int
    plan: Plan
    obstacle: Obstacle


@dataclass(frozen=True, slots=True)
class Planned:
    """What is stored for a seat. A plan leaves `plans` when it is played or skipped."""

    round: int = 0
    plans: Sequence[Plan] = ()
    known: Sequence[str] = ()
    skipped: Sequence[Skipped] = ()  # the latest, of any round

    @classmethod
    def from_json(cls, stored: dict[str, Any] | None) -> Self:
        if stored is None:
            return cls()
        # An earlier release stored no `skipped`.
        skipped = [
            Skipped(one["round"], _plan(one["plan"]), Obstacle(**one["obstacle"])) for one in stored.get("skipped", ())
        ]
        return cls(stored["round"], [_plan(plan) for plan in stored["plans"]], stored["known"], skipped)

    def after(self, plan: Plan, obstacle: Obstacle | None) -> Self:
        """Return this without a plan whose time has come, and with the reason if it was skipped."""
        if plan not in self.plans:
            return self
        skipped = [one for one in self.skipped if (one.round, one.plan.step) != (self.round, plan.step)]
        if obstacle:
            skipped.append(Skipped(self.round, plan, obstacle))
        return replace(self, plans=[other for other in self.plans if other != plan], skipped=skipped[-MOST_SKIPPED:])

    def as_of(self, table: Table, seat: int) -> Self:
        """Return this without the plans that the game has gone past, as it does where nobody chose their phase."""
        planned = self
        for plan in self.plans:
            if self.round != table.state.round or not is_to_come(table.state, seat, plan):
                # If the phase did come, the rules passed for an empty hand before any plan was looked at.
                came = turns.times_answered(table, seat, self.round, plan.phase) > plan.repeat
                is_moot = came or _is_cut_short(table, self.round, plan)
                planned = planned.after(plan, None if is_moot else Obstacle("not_called"))
        return planned


def _is_cut_short(table: Table, round: int, plan: Plan) -> bool:
    """Tell whether the game ended while the plan's phase could still have come, as when somebody resigns."""
    phases = table.state.phases
    return table.is_over and round == table.state.round and (not phases or phases.count(plan.phase) > plan.repeat)


def set_plans(draft: Draft, seat: int, round: int, plans: Sequence[Plan]) -> None:
    """Store a seat's plans. A plan for the prompt that is open now is played at once."""
    table, key = draft.table, keys.plans(draft.table.id, seat)
    turns.check_playing(table)
    turns.check_not_left(table, seat)
    before = Planned.from_json(draft.transaction.get(key)).as_of(table, seat)
    plans = [_plan(asdict(plan)) for plan in plans]
    # A client sends its other plans again with each change, and may not know yet that one has been skipped.
    kept = [*before.plans, *(one.plan for one in before.skipped if one.round == round)]
    check_plans(table.state, seat, round, plans, kept)
    for plan in plans:
        if plan not in kept:
            check_playable(table.state, seat, plan, plans)
    to_come = [plan for plan in plans if is_to_come(table.state, seat, plan)]
    _write(draft, key, Planned(round, to_come, known_cards(table.state, seat), before.skipped))
    turns.play_wishes(table, seat, _wishes(draft, seat, None, None), draft.now)


def follow_up(draft: Draft, seat: int) -> None:
    """If a move has brought its seat another prompt, let a plan or `auto_pass` answer that."""
    table = draft.table
    if table.unsaved and table.state.phase in PLANNED_PHASES and seat in dict(table.awaited_people()):
        turns.play_wishes(table, seat, wishes_of_the_awaited(draft)[seat], draft.now)


def planned_by(store: Store, table: Table, seat: int) -> Planned:
    return Planned.from_json(store.get(keys.plans(table.id, seat))).as_of(table, seat)


def wishes_of_the_awaited(draft: Draft) -> dict[int, Wishes]:
    """Read the awaited players' plans. The commit watches them, so one that arrives meanwhile is not missed."""
    people = draft.table.awaited_people()
    values = draft.transaction.get_all(
        [key for seat, player in people for key in (keys.player(player), keys.plans(draft.table.id, seat))]
    )
    return {seat: _wishes(draft, seat, *values[2 * n : 2 * n + 2]) for n, (seat, _) in enumerate(people)}


def _wishes(draft: Draft, seat: int, player: dict[str, Any] | None, stored: dict[str, Any] | None) -> Wishes:
    key = keys.plans(draft.table.id, seat)
    planned = draft.written.get(key) or Planned.from_json(stored)
    auto_pass = bool(player and player["auto_pass"])
    return Wishes(auto_pass, planned.round, planned.plans, planned.known, partial(_note_due, draft, key, planned))


def _note_due(draft: Draft, key: str, read: Planned, plan: Plan, obstacle: Obstacle | None) -> None:
    _write(draft, key, draft.written.get(key, read).after(plan, obstacle))


def _write(draft: Draft, key: str, planned: Planned) -> None:
    draft.written[key] = planned
    draft.transaction.put(key, asdict(planned))


def _plan(json: dict[str, Any]) -> Plan:
    """Make a plan that equals any other with the same cards, whatever their order."""
    return replace(Plan(**json), use=sorted(json["use"]), pay=sorted(json["pay"]))
