"""Read and write files of weights. A file names the facts that it was trained on, so a new card breaks none."""

import json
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


class UnfitWeights(ValueError):
    """The file holds no weights for this network."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} holds no weights for this network.")


def load_weights(path: Path) -> Weights:
    """Read a file. Whatever the network has gained since it was written gets a weight of 0."""
    arrays = read_arrays(path)
    known = arrays.pop("facts").tolist() if "facts" in arrays else json.loads(_FIRST_FACTS.read_bytes())
    if arrays.keys() != SHAPES.keys():
        raise UnfitWeights(path)
    try:
        return {name: _widened(_by_todays_facts(name, arrays[name], known), SHAPES[name]) for name in SHAPES}
    except (IndexError, ValueError):
        raise UnfitWeights(path) from None


def save_weights(weights: Weights, path: Path) -> None:
    write_arrays({**weights, "facts": np.array(FACTS)}, path)


def read_arrays(path: Path) -> dict[str, Floats]:
    try:
        with path.open("rb") as file:
            return dict(np.load(file, allow_pickle=False))
    except (BadZipFile, EOFError, TypeError, ValueError):
        raise UnfitWeights(path) from None


def write_arrays(arrays: Mapping[str, np.ndarray], path: Path) -> None:
    draft = path.with_suffix(".part")
    with draft.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)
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


def _widened(array: Floats, shape: tuple[int, ...]) -> Floats:
    return np.pad(array, [(0, wanted - size) for wanted, size in zip(shape, array.shape, strict=True)])
