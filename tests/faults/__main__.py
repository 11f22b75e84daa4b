"""python -m tests.faults [--games N] [--rounds N] [--seed N]"""

import argparse
import os
import sys
from pathlib import Path

import pytest

parser = argparse.ArgumentParser(prog="python -m tests.faults", description="Play games and a tournament under faults.")
parser.add_argument("--games", type=int, default=200)
parser.add_argument("--rounds", type=int, default=10, help="how many times each kind of fault comes")
parser.add_argument("--seed", type=int, default=1)
arguments = parser.parse_args()
os.environ.update(FAULT_GAMES=str(arguments.games), FAULT_ROUNDS=str(arguments.rounds), FAULT_SEED=str(arguments.seed))
os.environ.update(FAULT_WHOLE_LEAGUE_GAMES="1")
sys.exit(pytest.main(["-q", "-s", str(Path(__file__).with_name("test_short_run.py"))]))
