"""Let a server do other work in the middle of a long log. Unless a server sets `on_pause`, a pause does nothing."""

from collections.abc import Callable
from contextvars import ContextVar

on_pause: ContextVar[Callable[[], None] | None] = ContextVar("on_pause", default=None)


def pause() -> None:
    """Mark a point between two steps of long work, such as two entries, at which other work may run."""
    if give_way := on_pause.get():
        give_way()
