"""Decide who sees what, of the state and of events. No other module does. A spectator is the seat `None`."""

from dataclasses import dataclass
from typing import Any

from engine.cards.catalogue import Catalogue
from engine.game.empire import Empire
from engine.game.flow import prompt_for
from engine.game.modules.goals import goal_points
from engine.game.modules.takeovers import as_it_stands
from engine.game.options import Options
from engine.game.prompts import Prompt
from engine.game.scoring import score
from engine.game.state import NOTHING_YET, Result, SoFar, State, Takeover, Task


@dataclass(slots=True)
class PublicSeat:
    number: int
    waiting: bool
    actions: tuple[str, ...]
    tableau: tuple[str, ...]
    empire: Empire
    goods: tuple[str, ...]  # the world of each
    hand_size: int
    chips: int
    resigned: bool
    # These last for one phase.
    used: tuple[tuple[str | None, str], ...]
    produced: tuple[str, ...]
    sealed: bool
    explored: int
    # What the expansions add.
    goals: tuple[str, ...] = ()
    goal_vp: int = 0  # with those for a shared lead
    prestige: int = 0
    fresh: bool = False
    special_used: bool = False
    saved: int = 0
    paid: int = 0
    shown: tuple[str, ...] = ()
    so_far: SoFar = NOTHING_YET
    tasks: tuple[Task, ...] = ()
    started_with: Empire | None = None  # once the tableau has changed in this phase
    known_hand: tuple[str, ...] = ()

    @property
    def goods_held(self) -> tuple[str, ...]:
        return self.goods

    @property
    def score(self) -> int:
        return score(self.empire, self.chips, len(self.goods), self.prestige) + self.goal_vp


@dataclass(slots=True)
class OwnSeat:
    number: int
    hand: tuple[str, ...]
    explored: tuple[str, ...]
    start_worlds: tuple[str, ...]  # dealt and not yet chosen between
    known_discards: tuple[str, ...]
    prompt: Prompt | None  # open if the seat is waited for, and otherwise sealed
    saved: tuple[str, ...] = ()
    paid: tuple[str, ...] = ()
    narrowed: tuple[str, ...] = ()


@dataclass(slots=True)
class Observation:
    options: Options
    cards: Catalogue
    round: int
    phases: tuple[str, ...]
    phase: str | None
    repeat: bool
    pool: int
    deck_size: int
    discard_size: int
    seats: tuple[PublicSeat, ...]
    you: OwnSeat | None
    result: Result | None
    step: str | None = None
    goals: tuple[str, ...] = ()
    takeovers: tuple[Takeover, ...] = ()


def observe(state: State, number: int | None) -> Observation:
    you = None
    if number is not None:
        own = state.seats[number]
        you = OwnSeat(
            number,
            tuple(sorted(own.hand)),
            tuple(sorted(own.explored)),
            tuple(own.start_worlds),
            tuple(sorted(own.known_discards)),
            prompt_for(state, number),
            tuple(sorted(own.saved)),
            tuple(sorted(own.paid)),
            own.narrowed,
        )
    goal_vp = goal_points(state)
    seats = tuple(
        PublicSeat(
            seat.number,
            seat.waiting,
            seat.actions,
            seat.tableau,
            seat.empire,
            tuple(seat.goods_held),
            len(seat.hand),
            seat.chips,
            seat.resigned,
            seat.used,
            seat.produced,
            seat.sealed is not None,
            len(seat.explored),
            seat.goals,
            goal_vp[seat.number],
            seat.prestige,
            seat.fresh,
            seat.special_used,
            len(seat.saved),
            len(seat.paid),
            tuple(seat.shown),
            seat.so_far,
            seat.tasks,
            seat.started_with,
            seat.known_hand,
        )
        for seat in state.seats
    )
    return Observation(
        state.options,
        state.cards,
        state.round,
        state.phases,
        state.phase,
        state.repeat,
        state.pool,
        len(state.deck.cards),
        len(state.deck.discards),
        seats,
        you,
        state.result,
        state.step or state.phase,
        state.goals,
        tuple([as_it_stands(state, takeover) for takeover in state.takeovers]),
    )


# Each event's fields that everyone sees, and those that only the event's own seat sees.
# A field that is not listed is seen by nobody, and neither is a type that is not listed.
SEEN_FIELDS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    # The deck's list is no secret, but without it an unfinished log names only cards that its reader has seen.
    "game_started": (("pool", "deck_size"), ()),
    "round_started": (("round",), ()),
    "phase_started": (("phase", "repeat"), ()),
    "prompted": (("seats",), ()),
    "sealed": (("seat",), ("actions", "card", "use", "pick")),
    "answered": (("seat",), ()),
    "actions_revealed": (("actions", "phases"), ()),
    "drew": (("seat", "zone", "count"), ("cards",)),
    "kept": (("seat", "count"), ("cards",)),
    "discarded": (("seat", "zone", "count"), ("cards",)),
    "placed": (("seat", "zone", "card", "use"), ()),
    "discarded_from_tableau": (("seat", "card"), ()),
    "good_placed": (("seat", "world"), ()),
    "power_used": (("seat", "card", "effect"), ()),
    "goods_spent": (("seat", "worlds"), ()),
    "chips_gained": (("seat", "vp"), ()),
    "turned_up": (("card",), ()),
    "gambled": (("seat", "guess", "card", "kept"), ()),
    "shuffled": ((), ()),
    "reshuffled": ((), ()),
    "resigned": (("seat",), ()),
    "game_ended": (("reason", "scores", "winners", "ranks"), ()),
    "game_cancelled": ((), ()),
    "taken_back": ((), ()),
    "step_started": (("step",), ()),
    "tasks_set": (("seat", "tasks"), ()),
    "narrowed": (("seat",), ("heading",)),
    "moved": (("seat", "zone", "to", "count"), ("cards",)),
    "handed": (("seat", "giver", "zone", "count"), ("cards",)),
    "shown": (("seat", "cards"), ()),
    "shown_kept": (("seat", "card"), ()),
    "discarded_openly": (("seat", "zone", "cards"), ()),
    "anted": (("seat", "card"), ()),
    "goods_paid": (("seat", "worlds"), ()),
    "goods_gathered": (("seat", "worlds", "world"), ()),
    "kind_named": (("seat", "world", "kind"), ()),
    "mustered": (("seat", "count"), ()),
    "replaced": (("seat", "card", "world"), ()),
    "goals_dealt": (("goals",), ()),
    "goal_claimed": (("seat", "goal"), ()),
    "goal_lost": (("seat", "goal"), ()),
    "prestige_gained": (("seat", "prestige"), ()),
    "prestige_spent": (("seat", "prestige"), ()),
    "prestige_faded": (("seat",), ()),
    "led_in_prestige": (("seat",), ()),
    "special_used": (("seat",), ()),
    "searched": (("seat", "category"), ()),
    "takeover_declared": (("seat", "owner", "world", "power", "use"), ()),
    "takeover_prevented": (("seat", "takeover", "world"), ()),
    "defended": (("seat", "takeover", "use"), ()),
    "takeover_resolved": (("seat", "takeover", "owner", "world", "outcome", "attack", "defense"), ()),
}


def entry_seen_by(entry: dict[str, Any], seat: int | None) -> dict[str, Any]:
    """Return a log entry with null for each secret from this seat. The public part of a move is in its events."""
    seen = entry | {
        "events": [_event_seen_by(event, seat) for event in entry["events"] if event["type"] in SEEN_FIELDS]
    }
    if "seed" in entry:
        seen["seed"] = None
    if "move" in entry and entry["seat"] != seat:
        seen.update(dict.fromkeys(entry.keys() & {"move", "via", "prompt"}))
    return seen


def _event_seen_by(event: dict[str, Any], seat: int | None) -> dict[str, Any]:
    shown, own = SEEN_FIELDS[event["type"]]
    if own and event["seat"] == seat:
        shown += own
    return {name: value if name == "type" or name in shown else None for name, value in event.items()}
