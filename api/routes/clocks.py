"""Pauses, more time and holidays."""

from typing import Any

from api import views
from api.resource import Call, Resource
from api.routes.games import SEAT_ERRORS
from api.schemas.clocks import Holiday, NewExtension, NewExtensionHeaders, NewHoliday
from api.schemas.games import Game
from service.games import holidays

resource = Resource("clocks", "Pauses, more time and holidays.")
_ERRORS = (*SEAT_ERRORS, "seat_given_up")
_CLOCK_ERRORS = ("no_clock", "too_many_clock_changes", "tournament_game")


@resource.operation(
    "PUT",
    "/v1/games/{id}/pause",
    "askForPause",
    Game,
    token="required",
    errors=(*_ERRORS, *_CLOCK_ERRORS),
)
def ask_for_pause(call: Call, id: str) -> dict[str, Any]:
    """Ask for a pause, or agree to one.

    The clocks stand still while every person who is still playing asks. Moves can still be made.
    """
    return views.game_view(call, call.service.playing.ask_for_pause(call.me, id))


@resource.operation("DELETE", "/v1/games/{id}/pause", "endPause", Game, token="required", errors=_ERRORS)
def end_pause(call: Call, id: str) -> dict[str, Any]:
    """End the pause, or withdraw your request for one.

    Each clock goes on with the time that it had left. With a clock of under a day, the pause ends only when every
    person has sent this, within 10 minutes of the first. After that, anyone who sends it ends the pause, and the game
    goes on with a day for each move.
    """
    return views.game_view(call, call.service.playing.end_pause(call.me, id))


@resource.operation(
    "POST",
    "/v1/games/{id}/extensions",
    "giveTime",
    Game,
    token="required",
    headers=NewExtensionHeaders,
    body=NewExtension,
    errors=(*_ERRORS, *_CLOCK_ERRORS, "invalid_position", "idempotency_key_reused"),
    examples={"an hour": {"seat": 1, "seconds": 3600}},
)
def give_time(call: Call, id: str) -> dict[str, Any]:
    """Give another player more time for the move that they owe."""
    seat, seconds, key = call.body["seat"], call.body["seconds"], call.headers.get("idempotency_key")
    return views.game_view(call, call.service.playing.give_time(call.me, id, seat, seconds, key))


@resource.operation("GET", "/v1/me/holiday", "getHoliday", Holiday, token="required")
def get_holiday(call: Call) -> dict[str, Any]:
    """Read until when you are away, and how many days of holiday you have left this year."""
    return holidays.status(call.service.store, call.me, call.service.settings.holiday_days)


@resource.operation(
    "PUT",
    "/v1/me/holiday",
    "setHoliday",
    Holiday,
    token="required",
    body=NewHoliday,
    errors=("too_few_holiday_days", "too_many_clock_changes"),
    examples={"nine days": {"days": 9}},
)
def set_holiday(call: Call) -> dict[str, Any]:
    """Go on holiday now, or change the length of the holiday that you are on.

    Your clocks of a day or more stand still until it ends. Shorter clocks keep running.
    """
    holidays.go_away(call.service.games, call.me, call.body["days"], call.service.settings.holiday_days)
    return holidays.status(call.service.store, call.me, call.service.settings.holiday_days)


@resource.operation("DELETE", "/v1/me/holiday", "endHoliday", Holiday, token="required")
def end_holiday(call: Call) -> dict[str, Any]:
    """Come back early. You get back the days that have not begun."""
    holidays.come_back(call.service.games, call.me)
    return holidays.status(call.service.store, call.me, call.service.settings.holiday_days)
