"""Define the events that change a game. Applying one runs no rule. Each `type` and its fields are stored for good.

A new fact gets a new type. A new field on an old type would change what a base game logs, and fail its old replays.
"""

from dataclasses import fields
from typing import Any

from engine.game.events.core import *  # noqa: F403
from engine.game.events.core import Event
from engine.game.events.modules import *  # noqa: F403
from engine.game.events.steps import *  # noqa: F403
from engine.refusal import UnsupportedLog

# `__subclasses__()` will not do, since it also holds the classes that `slots=True` replaced.
EVENT_TYPES = {cls.type: cls for cls in globals().values() if Event in getattr(cls, "__bases__", ())}
_FIELDS = {name: tuple(field.name for field in fields(cls)) for name, cls in EVENT_TYPES.items()}


def encode(event: Event) -> dict[str, Any]:
    data = {"type": event.type}
    for name in _FIELDS[event.type]:
        data[name] = getattr(event, name)
    return data


def decode(data: dict[str, Any]) -> Event:
    values = data.copy()
    name = values.pop("type")
    try:
        event: Event = EVENT_TYPES[name](**values)
    except (KeyError, TypeError) as error:
        raise UnsupportedLog(
            f"This version does not know the event {name!r} with the fields {list(values)}."
        ) from error
    return event
