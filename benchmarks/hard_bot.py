"""How well the analysis's chances of winning are calibrated in `hard`'s self-play, and how long it takes to decide.

python -m benchmarks.hard_bot [--games N] [--seats N] [--advanced] [--seed N]
"""

import argparse
import time
from collections import defaultdict
from random import Random
from statistics import fmean, median, quantiles

from bots.analysis import chances_in
from bots.hard.choices import choices_in, only_move, open_prompt
from bots.levels import BOTS
from engine.game import flow
from engine.game.deck import SEED_BYTES, SeededDeck
from engine.game.options import Options
from engine.game.secrecy import observe
from engine.game.state import State


def play(state: State, rng: Random, seconds: list[float]) -> list[tuple[float, float]]:
    """Each chance given before the end, with the share of the win that came of it. Only real choices are timed."""
    forecasts = []
    flow.start(state)
    while state.result is None:
        if chances := chances_in(state):
            forecasts.append(chances)
        for seat in state.seats:
            while seat.waiting:
                observation = observe(state, seat.number)
                prompt, started = open_prompt(observation), time.perf_counter()
                move = BOTS["hard"](observation, rng)
                taken = time.perf_counter() - started
                if only_move(prompt, choices_in(observation)) is None:
                    seconds.append(taken)
                flow.answer(state, prompt, move.option, move.pick)
        flow.advance(state)
    outcome = chances_in(state)
    assert outcome
    return [pair for chances in forecasts for pair in zip(chances, outcome, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hard_bot", description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--advanced", action="store_true")
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    rng = Random(arguments.seed)
    seconds: list[float] = []
    tenths = defaultdict(list)
    for _ in range(arguments.games):
        state = State(Options(arguments.advanced), arguments.seats, SeededDeck(rng.randbytes(SEED_BYTES)))
        for chance, won in play(state, rng, seconds):
            tenths[min(9, int(10 * chance))].append((chance, won))

    print(f"{'Chance':<10}{'Forecasts':>10}{'Mean':>8}{'Won':>8}{'Gap':>7}")
    for tenth, pairs in sorted(tenths.items()):
        chance, won = (fmean(values) for values in zip(*pairs, strict=True))
        label = f"{10 * tenth}-{10 * tenth + 10}%"
        print(f"{label:<10}{len(pairs):>10,}{chance:>8.1%}{won:>8.1%}{100 * (won - chance):>+7.1f}")
    times = {"median": median(seconds), "99th percentile": quantiles(seconds, n=100)[-1], "worst": max(seconds)}
    print(f"\n{len(seconds):,} decisions:", ", ".join(f"{name} {1000 * value:.2f} ms" for name, value in times.items()))


if __name__ == "__main__":
    main()
