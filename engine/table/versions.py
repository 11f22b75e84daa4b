"""Tell which version of the replay file a log needs. A file has the oldest version that can hold its game."""

from typing import Any

REPLAY_VERSION, LATER_VERSION = 1, 2
# The first entry has these only when they are set, so that other games are written as the first release wrote them.
LATER_TERMS = ("title", "unrated", "rating_range", "tournament")
# These fields of the first entry are stored but never served, or every rated game would need the later version.
_SERVER_NOTES = ("rating_rules", "seconds_to_fill")
_LATER_FIELDS = frozenset((*LATER_TERMS, "help", "continued_in", "bot_accounts", "bot_account"))
_LATER_TYPES = ("hinted", "claimed", "holiday", "pause_asked", "paused", "resumed", "time_given")


def needs_later_version(entry: dict[str, Any]) -> bool:
    return entry.get("type") in _LATER_TYPES or not _LATER_FIELDS.isdisjoint(entry) or entry.get("reason") == "operator"


def without_server_notes(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Return a run of a log's entries as replays and the API give them."""
    if not entries or entries[0]["type"] != "created":
        return entries
    return [{name: value for name, value in entries[0].items() if name not in _SERVER_NOTES}, *entries[1:]]
