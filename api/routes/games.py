"""Reading and playing a game."""

from dataclasses import asdict
from typing import Any

from api import views
from api.long_polls import long_poll
from api.problems import GAME_ERRORS
from api.resource import Call, Resource
from api.schemas.games import Game
from api.schemas.moves import NewMove
from api.schemas.plans import NewPlans, Plans
from api.schemas.queries import GameQuery, WaitQuery
from api.seen_prompts import note_prompt_in_answer
from api.sharing.pacing import turn
from api.views import Seen
from engine.game.prompts import Move, Prompt
from engine.refusal import Refusal
from engine.table.foresight import Prospect, prospects
from engine.table.plans import Obstacle, Plan, is_sealed
from engine.table.table import Table, table_at
from engine.table.turns import seat_held_by
from engine.table.view import prompt_json

resource = Resource("games", "Reading and playing a game.")
SEAT_ERRORS = (*GAME_ERRORS, "not_seated", "not_playing")


@resource.operation(
    "GET",
    "/v1/games/{id}",
    "getGame",
    Game,
    token="optional",
    query=GameQuery,
    errors=(*GAME_ERRORS, "invalid_position", "not_over"),
)
def get_game(call: Call, id: str) -> dict[str, Any]:
    """Read a game as you may see it, now or at an earlier position.

    A game that is over shows every hand, unless you ask for one `seat`.
    """
    table, at = call.load(id), call.query.get("at")
    if at is None:
        return _view_after_wait(call, table)
    if at > table.seq:
        raise Refusal("invalid_position", f"Game {id} has only got to seq {table.seq}.")
    position = table_at(call.service.games.entries(table), at)
    names = call.service.accounts.names(position.insiders)
    return views.show(call, views.see(call, table)._replace(names=names), position)


@resource.operation(
    "POST",
    "/v1/games/{id}/moves",
    "sendMove",
    Game,
    token="required",
    query=WaitQuery,
    body=NewMove,
    errors=(
        *SEAT_ERRORS,
        *("seat_given_up", "already_answered", "too_many_replacements"),
        *("unknown_prompt", "unknown_option", "illegal_pick", "nothing_to_replace"),
    ),
    examples={
        "an action": {"prompt": "r1-action-2", "option": "settle"},
        "a world and its payment": {
            "prompt": "r3-settle-9",
            "option": "gem-world",
            "pick": ["drop-ships", "rebel-base"],
        },
        "a change of mind": {"prompt": "r3-settle-9", "option": "pass", "replaces": 41},
    },
)
def send_move(call: Call, id: str) -> dict[str, Any]:
    """Answer a prompt.

    The move is stored before any wait begins. Sending the move that stands again changes nothing, so it is always
    safe to retry. A refused move changes nothing either.
    """
    move = Move(call.body["prompt"], call.body["option"], call.body["pick"] or ())
    table = call.service.playing.send_move(call.me, id, move, call.body["replaces"])
    return _view_after_wait(call, table, after_a_move=True)


@resource.operation("POST", "/v1/games/{id}/resign", "resignGame", Game, token="required", errors=SEAT_ERRORS)
def resign_game(call: Call, id: str) -> dict[str, Any]:
    """Resign, and rank last.

    A two-player game ends. In a larger one the `normal` bot plays your seat, for as long as any person is left.
    """
    return views.game_view(call, call.service.playing.resign(call.me, id))


@resource.operation(
    "POST",
    "/v1/games/{id}/claim",
    "claimWin",
    Game,
    token="required",
    errors=(*SEAT_ERRORS, "seat_given_up", "nothing_to_claim"),
)
def claim_win(call: Call, id: str) -> dict[str, Any]:
    """End the game as its winner, once all your opponents have resigned or forfeited."""
    return views.game_view(call, call.service.playing.claim(call.me, id))


@resource.operation(
    "GET", "/v1/games/{id}/plans", "getPlans", Plans, token="required", errors=(*GAME_ERRORS, "not_seated")
)
def get_plans(call: Call, id: str) -> dict[str, Any]:
    """Read your plans for this round, the options that a plan could take now, and why any plan was skipped."""
    return _plans(call, call.load(id))


@resource.operation(
    "PUT",
    "/v1/games/{id}/plans",
    "setPlans",
    Plans,
    token="required",
    body=NewPlans,
    errors=(*SEAT_ERRORS, "seat_given_up", "wrong_round", "invalid_plan"),
    examples={
        "pass Develop, and settle": {
            "round": 3,
            "plans": [
                {"phase": "develop", "card": None, "regardless": True},
                {"phase": "settle", "card": "gem-world", "pay": ["drop-ships", "rebel-base"]},
            ],
        },
        "no plans": {"round": 3, "plans": []},
    },
)
def set_plans(call: Call, id: str) -> dict[str, Any]:
    """Answer this round's Develop and Settle beforehand.

    A plan is played when its phase comes, if it is legal then and no new card has come to your hand. Otherwise you
    are asked as usual. Nobody else can tell that you have one, though its instant answer may betray it.
    A plan whose phase can no longer come is dropped, so look for yours in the answer.
    """
    plans = [Plan(**plan) for plan in call.body["plans"]]
    table = call.service.playing.set_plans(call.me, id, call.body["round"], plans)
    played = any(is_sealed(table.state, seat_held_by(table, call.me), plan) for plan in plans)
    return _plans(call, table) | {"played": played}


def _plans(call: Call, table: Table) -> dict[str, Any]:
    state, seat = table.state, seat_held_by(table, call.me)
    planned = call.service.playing.planned_by(call.me, table)
    ahead = [] if table.is_over or table.occupants[seat].left else prospects(state, seat, planned.plans)

    def plan_json(plan: Plan, obstacle: Obstacle | None) -> dict[str, Any]:
        return asdict(plan) | {"obstacle": obstacle and asdict(obstacle)}

    def prospect_json(prospect: Prospect) -> dict[str, Any]:
        prompt = Prompt(seat, state.round, prospect.phase, 0, prospect.options)
        facts = {name: getattr(prospect, name) for name in ("phase", "repeat", "hand", "draws_first")}
        return facts | {"options": prompt_json(prompt, state.cards, call.words)["options"]}

    return {
        "round": state.round,
        "plans": [
            plan_json(plan, prospect.obstacle_to(plan, planned.known))
            for plan in planned.plans
            for prospect in ahead
            if prospect.step == plan.step
        ],
        "prospects": [prospect_json(prospect) for prospect in ahead],
        "skipped": [plan_json(one.plan, one.obstacle) | {"round": one.round} for one in planned.skipped],
    }


def _view_after_wait(call: Call, table: Table, *, after_a_move: bool = False) -> dict[str, Any]:
    first, after = views.see(call, table), call.query.get("after")
    turn().is_play = not table.is_over

    def read() -> Seen:
        return views.see(call, call.load(table.id), first)

    def ready(seen: Seen) -> bool:
        if after is not None:
            return seen.table.is_over or seen.table.seq > after
        return seen.table.is_over or (views.seat(call, seen.table), call.player) in seen.table.awaited_people()

    last = long_poll(call, table.id, first, read, ready, after_a_write=after_a_move)
    shown = views.show(call, last)
    if after_a_move:
        note_prompt_in_answer(call, last.table)
    return shown
