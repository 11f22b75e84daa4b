"""Write bots for Race for the Galaxy, and play them offline or on a server.

A bot is a function from the API's view of a game to the API's move. Both are plain JSON data.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from rftg.client import Client
from rftg.client_errors import ApiError, Unreachable
from rftg.game import Game
from rftg.levels import bot
from rftg.moves import IllegalMove
from rftg.replays import Replay
from rftg.shapes import Bot, Move, View

__all__ = ["ApiError", "Bot", "Client", "Game", "IllegalMove", "Move", "Replay", "Unreachable", "View", "bot"]

if TYPE_CHECKING:
    from rftg import env as env
else:

    def __getattr__(name: str) -> object:
        # The environment needs an optional extra, so it loads when it is first used.
        if name == "env":
            return import_module("rftg.env")
        raise AttributeError(f"module 'rftg' has no attribute {name!r}")
