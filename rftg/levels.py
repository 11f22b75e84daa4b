"""Offer the built-in bots as functions from a view to a move."""

from functools import partial
from operator import index
from os import PathLike
from pathlib import Path
from random import Random
from typing import SupportsIndex

from bots import levels
from rftg.shapes import Bot, Move, View
from rftg.views import observation_of


def bot(level: str, seed: int | str | bytes | None = None, weights: str | PathLike[str] | None = None) -> Bot:
    """Return the built-in bot of this level: `easy`, `casual`, `normal`, `hard` or `random`.

    With a `seed`, it gives the same moves for the same run of views. `weights` is a file that `hard` plays by.
    """
    if level not in levels.BOTS:
        raise ValueError(f"There is no level {level!r}. Choose from: {', '.join(levels.BOTS)}.")
    if weights is not None and level != "hard":
        raise ValueError(f"Only `hard` takes weights, not `{level}`.")
    rng = Random(index(seed) if isinstance(seed, SupportsIndex) else seed)  # Random refuses NumPy's integers.
    return partial(_answer, levels.BOTS[level] if weights is None else levels.hard_with(Path(weights)), rng)


def _answer(choose: levels.Bot, rng: Random, view: View) -> Move:
    seen = observation_of(view)
    if not (view["you"] and view["you"]["prompt"]):
        raise ValueError("The view has no prompt to answer. The game waits for another seat.")
    move = choose(seen, rng)
    return {"prompt": move.prompt, "option": move.option, "pick": list(move.pick)}
