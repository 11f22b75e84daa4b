"""python -m tests.faults [--games N] [--rounds N] [--seed N]"""

import argparse

from tests.faults.harness import run

parser = argparse.ArgumentParser(prog="python -m tests.faults", description="Play many games at once, under faults.")
parser.add_argument("--games", type=int, default=200)
parser.add_argument("--rounds", type=int, default=10, help="how many times each kind of fault comes")
parser.add_argument("--seed", type=int, default=1)
arguments = parser.parse_args()
report = run(arguments.games, arguments.rounds, arguments.seed)
print(f"{arguments.games} games finished and verify, with each of {report['moves']:,} acknowledged moves logged once.")
print("Ratings, statistics and indexes equal a rebuild.")
print("Faults:", dict(report["faults"]))
print("Answers:", dict(report["answers"]))
print("Commits whose reply was lost:", report["lost"])
