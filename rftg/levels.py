"""Offer the built-in bots as functions from a view to a move."""

from functools import partial
from os import PathLike
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from bots import levels
from engine.game import prompts
from engine.game.secrecy import Observation
from rftg.shapes import Bot, Move, View
from rftg.views import observation_of

if TYPE_CHECKING:
    from bots.hard.network import Network


def bot(level: str, seed: int | str | bytes | None = None, weights: str | PathLike[str] | None = None) -> Bot:
    """Return the built-in bot of this level: `easy`, `casual`, `normal`, `hard` or `random`.

    With a `seed`, it gives the same moves for the same run of views. `weights` is a file that `hard` plays by.
    """
    if level not in levels.BOTS:
        raise ValueError(f"There is no level {level!r}. Choose from: {', '.join(levels.BOTS)}.")
    if weights is not None and level != "hard":
        raise ValueError(f"Only `hard` takes weights, not `{level}`.")
    return partial(_answer, levels.BOTS[level] if weights is None else _hard_with(Path(weights)), Random(seed))


def _answer(choose: levels.Bot, rng: Random, view: View) -> Move:
    seen = observation_of(view)
    if not (view["you"] and view["you"]["prompt"]):
        raise ValueError("The view has no prompt to answer. The game waits for another seat.")
    move = choose(seen, rng)
    return {"prompt": move.prompt, "option": move.option, "pick": list(move.pick)}


def _hard_with(weights: Path) -> levels.Bot:
    # Imported here, so that NumPy loads only where this level plays.
    from bots.hard.network import Network
    from bots.hard.weights import load_weights

    return partial(_play_hard, Network(load_weights(weights)))


def _play_hard(network: "Network", seen: Observation, rng: Random) -> prompts.Move:
    from bots.hard.player import LAST_LEARNED_ROUND, move_by

    return levels.BOTS["normal"](seen, rng) if seen.round > LAST_LEARNED_ROUND else move_by(network, seen, rng)
