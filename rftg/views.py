"""Take a view from a user, and give the engine's observation of it."""

from collections.abc import Mapping

from engine.game.secrecy import Observation
from engine.table.observing import observation_in
from rftg.shapes import View


def observation_of(view: View) -> Observation:
    """Return what the view's seat knows, or raise a `ValueError` that says why the view will not do."""
    if not isinstance(view, Mapping) or "you" not in view:
        raise ValueError("That is not a view. Pass `game.view(seat)`, or the answer of GET /v1/games/{id}.")
    if not (you := view["you"]):
        raise ValueError("That is a spectator's view. Pass the view of a seat.")
    try:
        if view["status"] != "playing":
            raise ValueError(f"The game is {view['status']}, so nothing can be played in it.")
        seen = observation_in(view)
    except (KeyError, TypeError) as error:
        raise ValueError(f"The view was changed, or comes from another version of rftg ({error!r}).") from error
    if shown := you["prompt"]:
        prompt = seen.you and seen.you.prompt
        if not prompt or [option.id for option in prompt.options] != [option["id"] for option in shown["options"]]:
            raise ValueError("The view's prompt does not fit its position. It was changed, or comes from other rules.")
    return seen
