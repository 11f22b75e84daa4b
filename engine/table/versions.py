"""Tell which version of the replay file a log needs. A file has the oldest version that can hold its game."""

from typing import Any

REPLAY_VERSION, LATER_VERSION = 1, 2
# The first entry has these only when they are set, so that other games are written as the first release wrote them.
LATER_TERMS = ("title", "unrated", "rating_range")
LATER_RULINGS = ("rating_rules", "seconds_to_fill")
_LATER_FIELDS = frozenset((*LATER_TERMS, *LATER_RULINGS, "help", "continued_in"))
_LATER_TYPES = ("hinted", "claimed", "holiday", "pause_asked", "paused", "resumed", "time_given")


def needs_later_version(entry: dict[str, Any]) -> bool:
    return entry.get("type") in _LATER_TYPES or not _LATER_FIELDS.isdisjoint(entry) or entry.get("reason") == "operator"
