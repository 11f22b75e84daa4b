"""Tell people from bots in a game's summary."""

from collections.abc import Mapping
from typing import Any

KINDS_OF_PLAYER = ("person", "built_in", "bot_account")


def kind_of_player(seat: Mapping[str, Any]) -> str:
    """Return what kind of player began in a seat. It stays that player's seat after a bot has taken it over."""
    if seat["bot"] and not seat["left"]:
        return "built_in"
    return "bot_account" if seat.get("bot_account") else "person"
