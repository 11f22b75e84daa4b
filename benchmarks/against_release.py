"""Play today's `hard` against the `hard` of another checkout, such as a release's, in the base game.

python -m benchmarks.against_release OTHER_CHECKOUT [--games N] [--advanced] [--seed N]

The other bot runs on its own engine, which follows the game from the same seed and moves.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from random import Random

from bots.arena import play_out, wilson_interval
from bots.levels import BOTS
from engine.game.deck import SEED_BYTES, SeededDeck
from engine.game.options import Options
from engine.game.prompts import Move
from engine.game.secrecy import Observation
from engine.game.state import State

# It runs in the other checkout, so it uses only what the first release had.
RIVAL = """
import json, random, sys
from bots.levels import BOTS
from engine.game import flow
from engine.game.deck import SeededDeck
from engine.game.options import Options
from engine.game.secrecy import observe
from engine.game.state import State
for line in map(json.loads, sys.stdin):
    if "deck" in line:
        state = State(Options(line["advanced"]), 2, SeededDeck(bytes.fromhex(line["deck"])))
        rng = random.Random(line["luck"])
        flow.start(state)
        continue
    while not any(seat.waiting for seat in state.seats):
        flow.advance(state)
    seen = observe(state, line["seat"])
    if "option" not in line:
        move = BOTS["hard"](seen, rng)
        line = {"option": move.option, "pick": list(move.pick)}
        print(json.dumps(line), flush=True)
    flow.answer(state, seen.you.prompt, line["option"], line["pick"])
"""


def share_of_win(rival: "subprocess.Popen[str]", seed: str, advanced: bool, seat: int) -> float:
    def tell(**line: object) -> None:
        print(json.dumps(line), file=rival.stdin, flush=True)

    def ours(seen: Observation, rng: Random) -> Move:
        move = BOTS["hard"](seen, rng)
        tell(seat=seat, option=move.option, pick=list(move.pick))
        return move

    def theirs(seen: Observation, rng: Random) -> Move:
        assert rival.stdout
        assert seen.you
        assert seen.you.prompt
        tell(seat=1 - seat)
        return Move(seen.you.prompt.id, **json.loads(rival.stdout.readline()))

    deck = Random(f"{seed}/deck").randbytes(SEED_BYTES)
    tell(deck=deck.hex(), advanced=advanced, luck=f"{seed}/theirs")
    state = State(Options(advanced), 2, SeededDeck(deck))
    play_out(state, [theirs, ours] if seat else [ours, theirs], [Random(f"{seed}/ours")] * 2)
    assert state.result
    return state.result.share_of_win(seat)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.against_release", description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--advanced", action="store_true")
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    # Python would otherwise find today's bot, which would play itself.
    if not (arguments.checkout / "bots" / "levels.py").is_file():
        parser.error(f"{arguments.checkout} is not the top folder of a checkout.")
    games, pipe = arguments.games, subprocess.PIPE
    command = [sys.executable, "-c", RIVAL]
    with subprocess.Popen(command, cwd=arguments.checkout, stdin=pipe, stdout=pipe, text=True) as rival:
        won = sum(share_of_win(rival, f"{arguments.seed}/{n}", arguments.advanced, n % 2) for n in range(games))
    low, high = wilson_interval(won / games, games)
    print(f"Today's hard won {won / games:.1%} of {games:,} games ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
