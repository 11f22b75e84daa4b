"""The types of views and moves. Both are plain JSON data, and openapi.yaml describes each field."""

from collections.abc import Callable
from typing import Any, NotRequired, TypedDict


class Move(TypedDict):
    """The body of POST /v1/games/{id}/moves."""

    prompt: str
    option: str
    pick: NotRequired[list[str] | None]
    replaces: NotRequired[int | None]


Pick = TypedDict("Pick", {"zone": str, "purpose": str, "min": int, "max": int, "from": list[str]})


class Option(TypedDict):
    """One way to answer a prompt. The prompt's kind decides which of the optional fields it has."""

    id: str
    text: str
    pick: Pick | None
    actions: NotRequired[list[str]]
    card: NotRequired[str | None]
    use: NotRequired[list[str]]
    effect: NotRequired[str | None]
    worlds: NotRequired[list[str]]
    guess: NotRequired[int | None]
    kind: NotRequired[str | None]
    yields: NotRequired[dict[str, int]]
    source: NotRequired[str | None]
    category: NotRequired[str | None]
    target: NotRequired[dict[str, Any] | None]


class Prompt(TypedDict):
    id: str
    kind: str
    text: str
    options: list[Option]


class SealedMove(TypedDict):
    seq: int
    prompt: Prompt
    move: Move


class You(TypedDict):
    seat: int
    hand: list[str]
    saved: list[str]
    explored: list[str]
    start_worlds: list[str]
    paid: list[str]
    discards: list[str]
    heading: list[str]
    prompt: Prompt | None
    sealed: SealedMove | None
    practice: dict[str, bool] | None
    can_claim: bool
    timeouts: int


class Seat(TypedDict):
    seat: int
    player: str | None
    player_id: str | None
    bot: str | None
    bot_account: bool
    invited: str | None
    invited_id: str | None
    left: str | None
    left_order: int | None
    left_round: int | None
    moved: bool
    waiting: bool
    has_sealed: bool
    deadline: str | None
    away_until: str | None
    wants_pause: bool
    actions: list[str]
    tableau: list[str]
    goods: list[str]
    hand: list[str] | None
    explored: list[str] | None
    start_worlds: list[str] | None
    paid: list[str] | None
    saved: list[str] | None
    hand_size: int
    explored_size: int
    paid_size: int
    known_hand: list[str]
    saved_size: int
    shown: list[str]
    chips: int
    military: int
    score: int
    goals: list[str]
    goal_vp: int
    prestige: int
    fresh_prestige: bool
    special_used: bool
    this_phase: dict[str, Any]


class Result(TypedDict):
    reason: str
    scores: list[int]
    winners: list[int]
    ranks: list[int]


class View(TypedDict):
    """The answer of GET /v1/games/{id}."""

    id: str
    seq: int
    status: str
    cancelled_because: str | None
    options: dict[str, Any]
    visibility: str
    commitment: str
    seed_chosen: bool
    rated: bool
    rating_rules: NotRequired[int]
    rating_range: dict[str, float | None] | None
    tournament: str | None
    title: str | None
    clock: dict[str, int] | None
    creator: str | None
    creator_id: str
    creator_bot_account: bool
    rematch_of: str | None
    fork: dict[str, Any] | None
    branched_at: int | None
    help: dict[str, int] | None
    continued_in: str | None
    imported: bool
    created_at: str
    updated_at: str
    ended_at: str | None
    expires_at: str | None
    paused: bool
    links: dict[str, str] | None
    round: int
    phase: str | None
    step: str | None
    repeat: bool
    phases: list[str]
    pool: int
    deck_size: int
    discard_size: int
    goals: list[dict[str, Any]]
    takeovers: list[dict[str, Any]]
    seats: list[Seat]
    you: You | None
    result: Result | None
    tie_break: list[dict[str, int]] | None


Bot = Callable[[View], Move]
