"""Refuse the games that the network was not trained on."""

from engine.game.options import Options
from engine.refusal import Refusal


def require_base_game(options: Options) -> None:
    if options.expansion:
        raise Refusal(
            "base_game_only",
            f"The hard bot, its analysis and its training know only the base game, not {options.box.name}.",
        )
