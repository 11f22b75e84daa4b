"""Choose among the network's likeliest moves, by trying them out until one is clearly best."""

from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from bots.hard.encoder import Position
from bots.hard.lookahead import try_out
from bots.hard.network import MARGIN_WEIGHT, Judgement, Network
from bots.hard.policy import likeliest_moves
from engine.game.prompts import Move
from engine.game.secrecy import Observation


class Effort(NamedTuple):
    moves: int  # the most that are tried
    deals: int  # at a time
    heats: int  # how many times
    luck: float  # about the standard deviation of the difference between two moves on one deal


# Effort is counted, not timed, so that a seed gives the same game on any machine. Search helps no other prompt.
EFFORTS = {"action": Effort(5, 5, 3, 0.15), "develop": Effort(3, 2, 2, 0.05), "settle": Effort(3, 2, 2, 0.05)}
LARGE_TABLE_HEATS = 2  # a round takes longer to play out with three or four seats
LEAST_CHANCE = 0.01  # by the network's own odds
TRUST = 0.007  # what the log of a move's odds counts for, beside the chance of winning
CLEAR = 0.8  # standard errors


def search(network: Network, seen: Observation, position: Position, judgement: Judgement, rng: Random) -> Move:
    effort = EFFORTS[position.kind]
    moves, odds = zip(*likeliest_moves(position, judgement, effort.moves, LEAST_CHANCE), strict=True)
    left, totals, worths = np.arange(len(moves)), np.zeros(len(moves)), np.log(odds)
    heats = effort.heats if len(seen.seats) == 2 else min(effort.heats, LARGE_TABLE_HEATS)
    for heat in range(1, heats + 1):
        if len(left) == 1:
            break
        tried = try_out(network, seen, [moves[number] for number in left], effort.deals, rng)
        totals[left] += (tried @ [1, MARGIN_WEIGHT]).mean(axis=1)
        worths = totals / heat + TRUST * np.log(odds)
        left = left[worths[left] >= worths[left].max() - CLEAR * effort.luck / sqrt(heat * effort.deals)]
    best: Move = moves[left[worths[left].argmax()]]
    return best
