"""Measure how often a bot makes the move of a recorded game, by kind of decision.

python -m benchmarks.agreement FILE [LEVEL...] [--every N]
"""

import argparse
from collections import Counter
from importlib import import_module
from random import Random
from typing import Any
from unittest.mock import patch

from bots.hard.choices import only_move
from bots.levels import BOTS
from engine.game import flow
from engine.game.prompts import Move, Prompt
from engine.game.secrecy import observe
from engine.game.state import State
from engine.table.shortcuts import forced_move

DECK_SIZE = 15
# These are imported by name so that mypy does not check them, since the tests are not typed.
records: Any = import_module("tests.reference.records")
replayer: Any = import_module("tests.reference.replayer")


class Tally:
    """Stand in for `flow.answer`, and ask each bot for its move before the recorded move is played."""

    def __init__(self, levels: list[str]) -> None:
        self.levels, self.rng, self._answer = levels, Random(0), flow.answer
        self.asked: Counter[str] = Counter()
        self.agreed: Counter[tuple[str, str]] = Counter()

    def __call__(self, state: State, prompt: Prompt, option: str, pick: tuple[str, ...] = ()) -> None:
        if _is_a_choice(state, prompt):
            recorded, observation = Move(prompt.id, option, pick), observe(state, prompt.seat)
            assert observation.you
            # The recorded deck keeps no count and is never shuffled, and a search needs one to draw from.
            observation.deck_size, observation.you.known_discards = DECK_SIZE, ()
            with patch.object(flow, "answer", self._answer):
                moves = {level: BOTS[level](observation, self.rng) for level in self.levels}
            kind = "action, advanced" if prompt.kind == "action" and state.options.advanced else prompt.kind
            self._count(kind, {level: move == recorded for level, move in moves.items()})
            if kind in ("develop", "settle"):
                self._count(f"{kind}, payment aside", {level: move.option == option for level, move in moves.items()})
        self._answer(state, prompt, option, pick)

    def _count(self, kind: str, agreed: dict[str, bool]) -> None:
        self.asked[kind] += 1
        self.agreed.update((kind, level) for level, same in agreed.items() if same)


def _is_a_choice(state: State, prompt: Prompt) -> bool:
    choices = [(option, option.pick.min if option.pick else 0) for option in prompt.options]
    # The recorded deck keeps no count, and the table's shortcuts need to know that it has cards to draw.
    stocked = state.copy()
    stocked.deck.cards = list(state.cards)
    return only_move(prompt, choices) is None and forced_move(stocked, prompt) is None


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.agreement", description=__doc__.splitlines()[0])
    parser.add_argument("file", help="recorded games, as tests/reference/README.md describes them")
    parser.add_argument("levels", nargs="*", default=["hard"], metavar="LEVEL")
    parser.add_argument("--every", type=int, default=1, help="use only every Nth game")
    arguments = parser.parse_args()
    if unknown := set(arguments.levels) - set(BOTS):
        parser.error(f"no such level: {', '.join(sorted(unknown))}")
    try:
        games = list(records.read_games(arguments.file))[:: arguments.every]
    except (OSError, EOFError, ValueError) as error:
        parser.error(f"cannot read {arguments.file}: {error}")
    tally = Tally(arguments.levels)
    with patch.object(flow, "answer", tally):
        for game in games:
            replayer.Replayer(game).play()
    print(f"{'Decision':<24}{'Count':>8}", *(f"{level:>8}" for level in tally.levels))
    for kind, count in sorted(tally.asked.items()):
        print(f"{kind:<24}{count:>8,}", *(f"{tally.agreed[kind, level] / count:>8.1%}" for level in tally.levels))


if __name__ == "__main__":
    main()
