"""Measure moves a second through `rftg.Game`, beside the bare engine.

python -m benchmarks.package_speed [TURNS] [EXPANSION]

All ways play the same two-seat games, and take turns, so that a busy host slows them alike. Moves are counted as the
bare engine counts them, with those that `Game` plays by itself.
"""

import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

import rftg
from bots.levels import BOTS
from engine.game import flow
from engine.game.deck import SeededDeck
from engine.game.options import Options
from engine.game.secrecy import observe
from engine.game.state import State


@dataclass
class Played:
    """A game that `normal` played against itself."""

    seed: str
    expansion: str | None
    entries: list[dict[str, Any]]

    def __post_init__(self) -> None:
        self.moves = [entry for entry in self.entries if entry["type"] == "move"]
        self.decisions = [(entry["seat"], entry["move"]) for entry in self.moves if entry["by"] != "rules"]


def record(seed: int, expansion: str | None) -> Played:
    game, bot = rftg.Game(seed=seed, expansion=expansion), rftg.bot("normal", seed)
    while not game.over:
        game.play(seat := game.waiting[0], bot(game.view(seat)))
    return Played(game.seed, expansion, game.replay()["entries"])


def bare_engine(played: Played, *, thinking: bool = False) -> None:
    state, rng = State(Options(expansion=played.expansion), 2, SeededDeck(bytes.fromhex(played.seed))), Random(0)
    flow.start(state)
    for entry in played.entries:
        if entry["type"] == "resolved":
            flow.advance(state)
        elif entry["type"] == "move":
            prompt = flow.prompt_for(state, entry["seat"])
            assert prompt
            if thinking and entry["by"] != "rules":
                BOTS["normal"](observe(state, entry["seat"]), rng)
            flow.answer(state, prompt, entry["move"]["option"], entry["move"]["pick"])
    assert state.result


def through_game(played: Played, look: Callable[[rftg.Game, int], object]) -> None:
    game = rftg.Game(seed=played.seed, expansion=played.expansion)
    for seat, move in played.decisions:
        assert not game.over
        look(game, game.waiting[0])
        game.play(seat, move)
    assert game.over


NORMAL = rftg.bot("normal", 0)
BARE, BARE_THINKING = "bare engine", "bare engine, and `normal` thinks"
# Each way of playing, and the one that it is compared with.
WAYS: dict[str, tuple[Callable[[Played], None], str]] = {
    BARE: (bare_engine, BARE),
    "Game, without views": (lambda played: through_game(played, lambda game, seat: None), BARE),
    "Game, with a view for each decision": (lambda played: through_game(played, rftg.Game.view), BARE),
    BARE_THINKING: (lambda played: bare_engine(played, thinking=True), BARE_THINKING),
    "Game, and `normal` thinks from each view": (
        lambda played: through_game(played, lambda game, seat: NORMAL(game.view(seat))),
        BARE_THINKING,
    ),
}


def main(turns: int, expansion: str | None) -> None:
    rates: dict[str, list[float]] = {name: [] for name in WAYS}
    games = [record(seed, expansion) for seed in range(5)]
    moves, decisions = sum(len(game.moves) for game in games), sum(len(game.decisions) for game in games)
    for _ in range(turns):
        for name, (play, _) in WAYS.items():
            started = time.process_time()
            for game in games:
                play(game)
            rates[name].append(moves / (time.process_time() - started))
    print(f"The median of {turns} turns at {len(games)} games, with {moves} moves of which {decisions} are decisions:")
    for name, (_, yardstick) in WAYS.items():
        share = statistics.median(rate / bare for rate, bare in zip(rates[name], rates[yardstick], strict=True))
        print(f"{name:<42}{statistics.median(rates[name]):>8,.0f} moves/s {share:>6.0%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 30, sys.argv[2] if len(sys.argv) > 2 else None)
