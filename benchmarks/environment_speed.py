"""Measure random steps and moves per second of CPU time through `rftg.env`, with an observation at every step.

python -m benchmarks.environment_speed [GAMES]
"""

import random
import statistics
import sys
import time
from typing import Any

import numpy as np

import rftg

RUNS = 5
TABLES: dict[str, dict[str, Any]] = {
    "2 seats": {},
    "4 seats": {"seats": 4},
    "2 seats, brink-of-war": {"expansion": "brink-of-war", "takeovers": True},
}


def play(env: Any, seed: int) -> tuple[int, int, float]:
    """Play a game. Return its steps, its moves and the time taken. Moves that the rules make count too."""
    rng, steps, started = random.Random(seed), 0, time.process_time()
    env.reset(seed=seed)
    for _ in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            break
        env.step(rng.choice(np.flatnonzero(seen["action_mask"]).tolist()))
        steps += 1
    seconds = time.process_time() - started
    return steps, sum(entry["type"] == "move" for entry in env.game.replay()["entries"]), seconds


def main(games: int) -> None:
    for name, options in TABLES.items():
        env = rftg.env.env(**options)
        runs = [tuple(map(sum, zip(*(play(env, seed) for seed in range(games)), strict=True))) for _ in range(RUNS)]
        steps, moves, _ = runs[0]
        seconds = statistics.median(seconds for _, _, seconds in runs)
        print(
            f"{name}: {steps / seconds:,.0f} steps/s and {moves / seconds:,.0f} moves/s at the median "
            f"({RUNS} runs of {games} games; {steps / games:.0f} steps and {moves / games:.0f} moves a game)"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
