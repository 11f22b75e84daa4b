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
    deals: int  # at a time, with two seats
    heats: int  # how many times at most
    luck: float  # about the standard deviation of the difference between two moves on one deal


# Effort is counted, not timed, so that a seed gives the same game on any machine. Search helps no other prompt.
EFFORTS = {"action": Effort(5, 4, 7, 0.15), "develop": Effort(3, 2, 3, 0.05), "settle": Effort(3, 2, 3, 0.05)}
# This many fit in 300 ms of a slow core. A position takes longer with an expansion, and with each seat.
POSITIONS, EXPANSION_COST, SEAT_COST = 500, 0.4, 0.25
LEAST_CHANCE = 0.01  # by the network's own odds
TRUST = 0.007  # what the log of a move's odds counts for, beside the chance of winning
CLEAR = 0.8  # standard errors


def search(network: Network, seen: Observation, position: Position, judgement: Judgement, rng: Random) -> Move:
    effort, seats = EFFORTS[position.kind], len(seen.seats)
    moves, odds = zip(*likeliest_moves(position, judgement, effort.moves, LEAST_CHANCE), strict=True)
    left, totals, worths = np.arange(len(moves)), np.zeros(len(moves)), np.log(odds)
    allowed = POSITIONS / (1 + EXPANSION_COST * bool(seen.options.expansion) + SEAT_COST * (seats - 2))
    # Nothing yet says what a deal costs here, so the first heat is small enough for the longest rounds.
    deals, dealt = max(1, 2 * effort.deals // (seats + 2 * seen.options.advanced)), 0
    for _ in range(effort.heats):
        if len(left) == 1 or deals < 1:
            break
        trial = try_out(network, seen, [moves[number] for number in left], deals, rng)
        cost = max(1, trial.positions) / (deals * len(left))
        allowed, dealt = allowed - trial.positions, dealt + deals
        totals[left] += (trial.results @ [1, MARGIN_WEIGHT]).sum(axis=1)
        worths = totals / dealt + TRUST * np.log(odds)
        left = left[worths[left] >= worths[left].max() - CLEAR * effort.luck / sqrt(dealt)]
        deals = min(effort.deals, int(allowed / (cost * len(left))))
    best: Move = moves[left[worths[left].argmax()]]
    return best
