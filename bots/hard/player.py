"""Choose the `hard` bot's moves."""

from functools import cache
from random import Random

from bots.hard.choices import choices_in, only_move, open_prompt
from bots.hard.encoder import Position, encode
from bots.hard.network import SHIPPED, Weights, judge, load_weights
from bots.hard.policy import PLAYING, decide
from bots.hard.scope import require_base_game
from bots.hard.search import EFFORTS, search
from bots.normal import player as normal
from engine.game.prompts import Move
from engine.game.secrecy import Observation

# Training hardly ever sees a later round. After this one `normal` plays, since it is sure to build towards the end.
LAST_LEARNED_ROUND = 24


@cache
def shipped_weights() -> Weights:
    return load_weights(SHIPPED)


def play(observation: Observation, rng: Random) -> Move:
    require_base_game(observation.options)
    if observation.round > LAST_LEARNED_ROUND:
        return normal.play(observation, rng)
    return move_by(shipped_weights(), observation, rng)


def move_by(weights: Weights, observation: Observation, rng: Random) -> Move:
    choices = choices_in(observation)
    if move := only_move(open_prompt(observation), choices):
        return move
    position = Position(observation, choices)
    judgement = judge(weights, encode([position]))
    if position.prompt.kind in EFFORTS:
        return search(weights, observation, position, judgement, rng)
    return decide([position], judgement, PLAYING, rng)[0].move
