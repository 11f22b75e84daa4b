"""Read and write files of weights. A file names the facts that it was trained on, so a new card breaks none."""

import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from bots.hard.facts import FACTS, Floats
from bots.hard.network import SHAPES, Weights

SHIPPED = Path(__file__).with_name("weights.npz")
SHIPPED_FOR_EXPANSIONS = Path(__file__).with_name("expansions.npz")
# A file of version 0.1 does not name its facts. They were these.
_FIRST_FACTS = Path(__file__).with_name("first_facts.json")
# How many times each layer's inputs begin with the facts.
_FACT_BLOCKS = {"table": 2, "card": 1}
# The axis along which each of these arrays grows when the encoder gains a figure or an action.
_GROWING_AXES = {"table": 0, "row": 0, "action_head": 1, "action_head_bias": 0}


class UnfitWeights(ValueError):
    """The file holds no weights for this network."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} holds no weights for this network.")


def load_weights(path: Path) -> Weights:
    arrays, known = read_arrays(path)
    return fitted(arrays, known, path)


def fitted(arrays: Mapping[str, Floats], known: list[str], path: Path) -> Weights:
    """Fit a file's arrays to today's network. Whatever it has gained since they were written gets a weight of 0."""
    if arrays.keys() != SHAPES.keys():
        raise UnfitWeights(path)
    try:
        weights = {name: _widened(name, _by_todays_facts(name, arrays[name], known)) for name in SHAPES}
    except (IndexError, ValueError):
        raise UnfitWeights(path) from None
    if any(weights[name].shape != shape or not np.isfinite(weights[name]).all() for name, shape in SHAPES.items()):
        raise UnfitWeights(path)
    return weights


def read_arrays(path: Path) -> tuple[dict[str, Floats], list[str]]:
    """Return a file's arrays, and the facts that they were trained on."""
    try:
        with path.open("rb") as file:
            arrays = dict(np.load(file, allow_pickle=False))
        known = arrays.pop("facts") if "facts" in arrays else json.loads(_FIRST_FACTS.read_bytes())
        return arrays, [str(fact) for fact in known]
    except (BadZipFile, EOFError, TypeError, ValueError, zlib.error):
        raise UnfitWeights(path) from None


def save_arrays(arrays: Mapping[str, Floats], path: Path) -> None:
    draft = path.with_suffix(".part")
    with draft.open("wb") as file:
        np.savez(file, allow_pickle=False, facts=np.array(FACTS), **arrays)
    draft.replace(path)


def _by_todays_facts(name: str, array: Floats, known: list[str]) -> Floats:
    blocks, places = _FACT_BLOCKS.get(name, 0), {fact: place for place, fact in enumerate(known)}
    nothing = np.zeros_like(array[0])
    rows = [
        array[block * len(known) + places[fact]] if fact in places else nothing
        for block in range(blocks)
        for fact in FACTS
    ]
    return np.array([*rows, *array[blocks * len(known) :]], np.float32)


def _widened(name: str, array: Floats) -> Floats:
    growing = _GROWING_AXES.get(name)
    gaps = [SHAPES[name][axis] - size if axis == growing else 0 for axis, size in enumerate(array.shape)]
    return np.pad(array, [(0, gap) for gap in gaps])
