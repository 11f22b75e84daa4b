"""Play the `casual` level: a learner, who thinks some rounds through as `normal`, and plays the others as `easy`."""

from random import Random

from bots import easy
from bots.normal import player as normal
from engine.game.prompts import Move
from engine.game.secrecy import Observation

IMPULSIVE_SHARE = 0.58  # of rounds, tuned to win three games in four against `easy`


def play(observation: Observation, rng: Random) -> Move:
    return (easy.play if is_impulsive(observation) else normal.play)(observation, rng)


def is_impulsive(observation: Observation) -> bool:
    """Tell whether the seat plays this round on impulse.

    The answer follows from facts that last the round, so the bot carries out the action that it chose.
    """
    assert observation.you
    start_worlds = observation.you.start_worlds or [seat.tableau[:1] for seat in observation.seats]
    return Random(f"{start_worlds}/{observation.you.number}/{observation.round}").random() < IMPULSIVE_SHARE
