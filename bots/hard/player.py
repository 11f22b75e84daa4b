"""Choose the `hard` bot's moves."""

from functools import cache
from pathlib import Path
from random import Random

from bots.hard.choices import TAKEOVER_KINDS, choices_in, only_move, open_prompt
from bots.hard.encoder import Position, encode
from bots.hard.network import Network, judge
from bots.hard.policy import PLAYING, decide
from bots.hard.search import EFFORTS, search
from bots.hard.weights import SHIPPED, SHIPPED_FOR_EXPANSIONS, load_weights
from bots.normal import player as normal
from engine.game.options import Options
from engine.game.prompts import Move
from engine.game.secrecy import Observation

# Training hardly ever sees a later round. After this one `normal` plays, since it is sure to build towards the end.
LAST_LEARNED_ROUND = 24


def shipped_network(options: Options) -> Network:
    return _network_in(SHIPPED_FOR_EXPANSIONS if options.expansion else SHIPPED)


@cache
def _network_in(path: Path) -> Network:
    return Network(load_weights(path))


def play(observation: Observation, rng: Random) -> Move:
    if observation.round > LAST_LEARNED_ROUND:
        return normal.play(observation, rng)
    return move_by(shipped_network(observation.options), observation, rng)


def move_by(network: Network, observation: Observation, rng: Random) -> Move:
    prompt, choices = open_prompt(observation), choices_in(observation)
    if move := only_move(prompt, choices):
        return move
    if prompt.kind in TAKEOVER_KINDS:
        return normal.play(observation, rng)
    position = Position(observation, choices)
    judgement = judge(network, encode([position]))
    if position.kind in EFFORTS:
        return search(network, observation, position, judgement, rng)
    return decide([position], judgement, PLAYING, rng)[0].move
