"""The `hard` bot."""

from functools import cache
from random import Random

from bots.hard.choices import choices_in, only_move, open_prompt
from bots.hard.encoder import Position, encode
from bots.hard.network import SHIPPED, Weights, judge, load_weights
from bots.hard.policy import PLAYING, Style, decide
from bots.normal import player as normal
from engine.game.prompts import Move
from engine.game.secrecy import Observation

# Training hardly ever sees a later round, and `normal` is sure to build towards the end.
LAST_LEARNED_ROUND = 24


@cache
def shipped_weights() -> Weights:
    return load_weights(SHIPPED)


def play(observation: Observation, rng: Random) -> Move:
    if observation.round > LAST_LEARNED_ROUND:
        return normal.play(observation, rng)
    return move_by(shipped_weights(), PLAYING, observation, rng)


def move_by(weights: Weights, style: Style, observation: Observation, rng: Random) -> Move:
    choices = choices_in(observation)
    if move := only_move(open_prompt(observation), choices):
        return move
    positions = [Position(observation, choices)]
    return decide(positions, judge(weights, encode(positions)), style, rng)[0].move
