"""List the bots by level. A bot answers `observation.you.prompt`, keeps no state, and uses only the given `rng`."""

from collections.abc import Callable
from random import Random

from bots import casual, easy, uniform
from bots.normal import player
from engine.game.prompts import Move
from engine.game.secrecy import Observation

Bot = Callable[[Observation, Random], Move]


def _hard(observation: Observation, rng: Random) -> Move:
    # Imported here, so that NumPy and the weights load only where this level plays.
    from bots.hard.player import play

    return play(observation, rng)


BOTS: dict[str, Bot] = {
    "easy": easy.play,
    "casual": casual.play,
    "normal": player.play,
    "hard": _hard,
    "random": uniform.play,
}
