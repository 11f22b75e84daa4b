"""Hints and take-backs, in a game against bots."""

from flask import Response

from api.answers import json_response
from api.long_polls import long_poll
from api.problems import GAME_ERRORS
from api.resource import Call, Resource
from api.routes.lobby import created
from api.schemas.games import Game
from api.schemas.practice import Hint, HintQuery, NewHint
from engine.table import practice
from engine.table.table import Entry, Table

resource = Resource("practice", "Hints and take-backs, in an unrated game whose other seats are all bots.")
PRACTICE_ERRORS = (*GAME_ERRORS, "not_seated", "not_practice", "not_playing", "tournament_game")


@resource.operation(
    "POST",
    "/v1/games/{id}/hints",
    "askForHint",
    Hint,
    token="required",
    query=HintQuery,
    body=NewHint,
    errors=(*PRACTICE_ERRORS, "unknown_prompt"),
    examples={"a Settle": {"prompt": "r3-settle-9"}},
    also={202: "It is not ready yet. Ask again."},
)
def ask_for_hint(call: Call, id: str) -> Response:
    """Ask what the `hard` bot would play in your place.

    The bot sees only what you see. The hint goes into the game's log, and asking again gives the same one.
    """
    prompt = call.body["prompt"]

    def hint_in(table: Table) -> Entry | None:
        seat = practice.practising_seat(table, call.me)
        practice.prompt_to_advise(table, seat, prompt)
        return practice.hint_for(table, seat, prompt)

    first = hint_in(call.service.practice.ask_for_hint(call.me, id, prompt))
    hint = long_poll(call, id, first, lambda: hint_in(call.load(id)), bool)
    if hint is None:
        return json_response({"bot": None, "move": None}, 202)
    return json_response({"bot": hint["bot"], "move": hint["move"]})


@resource.operation(
    "POST",
    "/v1/games/{id}/take-back",
    "takeBack",
    Game,
    status=201,
    token="required",
    errors=(*PRACTICE_ERRORS, "nothing_to_take_back", "too_many_take_backs", "unknown_player", "store_full"),
)
def take_back(call: Call, id: str) -> Response:
    """Take back your last decision.

    The answer is a fork in which you face it again, with the unseen cards reshuffled. This game is cancelled, and
    names the fork in `continued_in`. Asking again gives the same fork. To go further back, take back in the fork.
    """
    return created(call, call.service.practice.take_back(call.me, id))
