"""Compare the base game's speed in this checkout with another, such as a release's.

python -m benchmarks.side_by_side OTHER_CHECKOUT

The two take turns at the same few games, so that a busy host slows both alike.
"""

import statistics
import subprocess
import sys

TURNS = 60
# It runs in either checkout, so it uses only what the first release had.
PLAYER = """
import random, sys, time
from benchmarks.engine_speed import play
for line in sys.stdin:
    rng, started = random.Random(int(line)), time.process_time()
    moves = sum(play(seats, rng)[0] for seats in (2, 3, 4) * 10)
    print(moves / (time.process_time() - started), flush=True)
"""


def rate(player: "subprocess.Popen[str]", seed: int) -> float:
    assert player.stdin
    assert player.stdout
    print(seed, file=player.stdin, flush=True)
    return float(player.stdout.readline())


def start(checkout: str) -> "subprocess.Popen[str]":
    pipe = subprocess.PIPE
    return subprocess.Popen([sys.executable, "-c", PLAYER], cwd=checkout, stdin=pipe, stdout=pipe, text=True)


def main(other: str) -> None:
    with start(".") as ours, start(other) as theirs:
        pairs = [(rate(ours, seed), rate(theirs, seed)) for seed in range(TURNS)]
    low, middle, high = statistics.quantiles(here / there for here, there in pairs)
    here, there = map(statistics.median, zip(*pairs, strict=True))
    print(f"{here:,.0f} moves/s here and {there:,.0f} there: {middle:.1%} (quartiles {low:.1%} and {high:.1%})")


if __name__ == "__main__":
    main(sys.argv[1])
