"""List the bots by level. A bot answers `observation.you.prompt`, keeps no state, and uses only the given `rng`."""

from collections.abc import Callable
from pathlib import Path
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


def hard_with(weights: Path) -> Bot:
    """Return `hard`, playing by a file of weights instead of those that are shipped."""
    from bots.hard.network import Network
    from bots.hard.player import LAST_LEARNED_ROUND, move_by
    from bots.hard.weights import load_weights

    network = Network(load_weights(weights))

    def play(observation: Observation, rng: Random) -> Move:
        if observation.round > LAST_LEARNED_ROUND:
            return player.play(observation, rng)
        return move_by(network, observation, rng)

    return play


BOTS: dict[str, Bot] = {
    "easy": easy.play,
    "casual": casual.play,
    "normal": player.play,
    "hard": _hard,
    "random": uniform.play,
}
