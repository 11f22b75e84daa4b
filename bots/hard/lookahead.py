"""Try moves out: the network plays every seat to the end of the round, and judges the position that results."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from bots.hard.choices import open_prompt
from bots.hard.encoder import Position, encode
from bots.hard.facts import Floats
from bots.hard.network import Network, chance, judge, outcome
from bots.hard.stepping import next_position, next_positions, play_together
from bots.sampling import sampled
from engine.game import flow
from engine.game.prompts import Move
from engine.game.secrecy import Observation, observe
from engine.game.state import State


class Trial(NamedTuple):
    results: Floats  # the seat's chance of winning and its margin, for each move and deal
    positions: int  # how many the network judged


def try_out(network: Network, seen: Observation, moves: Sequence[Move], deals: int, rng: Random) -> Trial:
    """Try every move on the same deals, so that luck cancels out."""
    prompt = open_prompt(seen)
    worlds = [sampled(seen, rng) for _ in range(deals)]
    # The rivals choose without seeing the move, so one choice of theirs serves for every move.
    rivals = [
        (world, next_position(world, seat)) for world in worlds for seat in world.seats if seat.number != prompt.seat
    ]
    play_together(network, [(world, asked[1]) for world, asked in rivals if asked], rng)
    states = [world.copy() for _ in moves for world in worlds]
    for number, state in enumerate(states):
        move = moves[number // deals]
        flow.answer(state, prompt, move.option, move.pick)

    playing, next_round, count = states, dict[State, list[Position]](), len(rivals)
    while playing:
        asked = []
        for state in playing:
            positions = [position for _, position in next_positions(state)]
            count += len(positions)
            if state.result or state.round == seen.round:
                asked += [(state, position) for position in positions]
            else:
                next_round[state] = _every_view(state, positions)
        play_together(network, asked, rng)
        playing = [state for state in playing if state not in next_round and not state.result]
    judged = dict(zip(next_round, _prospects(network, list(next_round.values()), seen), strict=True))
    results = [outcome(state.result, prompt.seat) if state.result else judged[state] for state in states]
    return Trial(np.array(results, np.float32).reshape(len(moves), deals, 2), count)


def _every_view(state: State, asked: list[Position]) -> list[Position]:
    """Return each seat's view of a new round. A seat that chooses its action late has not been asked yet."""
    views = {position.prompt.seat: position for position in asked}
    return [views.get(seat.number) or Position(observe(state, seat.number), []) for seat in state.seats]


def _prospects(network: Network, tables: list[list[Position]], seen: Observation) -> list[tuple[float, float]]:
    """Return the seat's chance of winning and its margin at each table.

    Each seat's view of the table is judged, since their errors partly cancel.
    """
    if not tables:
        return []
    judgement = judge(network, encode([position for positions in tables for position in positions]))
    chances, margins = chance(judgement.win).reshape(len(tables), -1), judgement.margin.reshape(len(tables), -1)
    seat, chances = open_prompt(seen).seat, chances * [not public.resigned for public in seen.seats]
    margin = (margins[:, seat] - margins[:, 1 - seat]) / 2 if margins.shape[1] == 2 else margins[:, seat]
    return list(zip(chances[:, seat] / (chances.sum(axis=1) + 1e-6), margin, strict=True))
