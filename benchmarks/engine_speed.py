"""Measure random moves per second on one core, with every move checked and every event emitted and applied.

python -m benchmarks.engine_speed [GAMES]
"""

import random
import statistics
import sys
import time

from engine.game import flow
from engine.game.deck import SEED_BYTES, SeededDeck
from engine.game.options import Options
from engine.game.prompts import Pick
from engine.game.state import State

RUNS = 15


def random_pick(pick: Pick, rng: random.Random) -> list[str]:
    # `rng.sample` is avoided, because it would take a tenth of the time that is being measured.
    left = list(pick.cards)
    count = pick.min + int(rng.random() * (pick.max - pick.min + 1))
    return [left.pop(int(rng.random() * len(left))) for _ in range(count)]


def play(seats: int, rng: random.Random) -> tuple[int, int]:
    state = State(Options(), seats, SeededDeck(rng.randbytes(SEED_BYTES)))
    flow.start(state)
    moves = 0
    while state.result is None:
        for seat in state.seats:
            while seat.waiting:
                prompt = flow.prompt_for(state, seat.number)
                assert prompt
                option = rng.choice(prompt.options)
                flow.answer(state, prompt, option.id, random_pick(option.pick, rng) if option.pick else ())
                moves += 1
        flow.advance(state)
    return moves, len(state.collect_events())


def main(games: int) -> None:
    for seats in (2, 3, 4):
        rates = []
        for _ in range(RUNS):
            rng = random.Random(seats)
            started = time.process_time()
            moves, events = map(sum, zip(*(play(seats, rng) for _ in range(games)), strict=True))
            rates.append(moves / (time.process_time() - started))
        print(
            f"{seats} seats: {statistics.median(rates):,.0f} moves/s at the median, {max(rates):,.0f} at best "
            f"({RUNS} runs of {games} games; "
            f"{moves / games:.0f} moves a game, {events / moves:.1f} events a move)"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
