"""Define the network. The same code runs on NumPy's arrays in play and on PyTorch's tensors in training."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from bots.hard.actions import ACTION_PRIORS, ACTION_SUMS
from bots.hard.encoder import HAND, ROW_WIDTH, Batch
from bots.hard.facts import DESCRIPTIONS, FACTS, Floats, Integers
from bots.hard.outlook import TABLEAU_PLACES
from bots.hard.table import TABLE_WIDTH
from engine.game.actions import ACTION_PHASES
from engine.game.state import Result

Array = Any  # of either library
Weights = Mapping[str, Floats]

TRUNK, ROW, MATCH = 192, 64, 8
MARGIN_UNIT = 10  # VP
MARGIN_WEIGHT = 0.4  # what the bot would give for a unit of margin, where a win counts 1
_LAYERS = {
    "table": (2 * len(FACTS) + TABLE_WIDTH, TRUNK),
    "card": (len(FACTS), 2 * ROW),
    "row": (ROW_WIDTH, ROW),
    "context": (TRUNK, 2 * ROW),
    "pooled": (2 * ROW, TRUNK),
    "middle": (TRUNK, TRUNK),
    "top": (TRUNK, TRUNK),
    "verdict": (TRUNK, ROW),
    "row_top": (ROW, ROW),
    "worth_head": (ROW, 1),
    "row_head": (ROW, 2 + 2 * MATCH),
    "action_head": (TRUNK, len(ACTION_SUMS)),
    "value_head": (TRUNK, 3 + len(ACTION_PHASES)),
}
SHAPES: dict[str, tuple[int, ...]] = {**_LAYERS, **{f"{name}_bias": shape[1:] for name, shape in _LAYERS.items()}}


@dataclass(frozen=True, slots=True)
class Library:
    array: Callable[[Any], Array]  # from NumPy
    relu: Callable[[Array], Array]
    take: Callable[[Array, Array], Array]
    sum_by: Callable[[Array, Array, int], Array]  # rows, the group of each in rising order, how many groups
    sum_of: Callable[[Array, Array], Array]  # rows, and for each sum a line of row numbers


@dataclass(slots=True)
class Judgement:
    # For each position:
    win: Array  # a logit
    margin: Array  # the final lead on the best rival, in `MARGIN_UNIT`
    actions: Array  # logits for `ACTION_SETS`
    side_guesses: Array  # the rounds left and the rivals' actions, which only serve to shape the trunk in training
    # For each row:
    choice: Array  # a logit
    keep: Array  # how much the seat wants the card; add `offer` of the choice times `need` of the card
    offer: Array
    need: Array


def _sum_by(rows: Floats, groups: Integers, count: int) -> Floats:
    sums = np.zeros((count, rows.shape[1]), np.float32)
    firsts = np.flatnonzero(np.diff(groups, prepend=-1))
    sums[groups[firsts]] = np.add.reduceat(rows, firsts)
    return sums


NUMPY = Library(
    lambda array: array,
    lambda array: np.maximum(array, 0),
    lambda rows, at: rows.take(at, 0),
    _sum_by,
    lambda rows, lines: rows.take(lines.T, 0).sum(0),
)


class Network:
    """Hold the weights, and what they make of each design. That is the same in every position."""

    def __init__(self, weights: Mapping[str, Array], library: Library = NUMPY) -> None:
        self.weights, self.library = weights, library
        facts, table, count = library.array(DESCRIPTIONS), weights["table"], len(FACTS)
        self.as_own, self.as_rivals = facts @ table[:count], facts @ table[count : 2 * count]
        self.figures = table[2 * count :]
        self.cards = facts @ weights["card"][:, :ROW] + weights["card_bias"][:ROW]
        self.card_factors = facts @ weights["card"][:, ROW:] + weights["card_bias"][ROW:]


def judge(network: Network, batch: Batch) -> Judgement:
    weights, library = network.weights, network.library

    def layer(name: str, inputs: Array) -> Array:
        return inputs @ weights[name] + weights[f"{name}_bias"]

    array, relu, take = library.array, library.relu, library.take
    count = len(batch.tables)
    owners = np.arange(count).repeat(batch.row_counts)
    owner, card, tableaus = array(owners), array(batch.cards), array(batch.tableaus)

    table = relu(
        array(batch.tables) @ network.figures
        + library.sum_of(network.as_own, tableaus[:, :TABLEAU_PLACES])
        + library.sum_of(network.as_rivals, tableaus[:, TABLEAU_PLACES:])
        + weights["table_bias"]
    )
    context = layer("context", table)
    # The product lets the network judge a card by the tableau that it would join.
    rows = relu(
        layer("row", array(batch.rows))
        + take(network.cards, card)
        + take(context[:, :ROW], owner)
        + take(network.card_factors, card) * take(context[:, ROW:], owner)
    )
    pooled = library.sum_by(rows, array(2 * owners + (batch.roles != HAND)), 2 * count).reshape(count, 2 * ROW)
    trunk = table + relu(layer("middle", table) + layer("pooled", pooled / 4))
    trunk = trunk + relu(layer("top", trunk))

    scores = layer("row_head", relu(layer("row_top", rows) + take(layer("verdict", trunk), owner)))
    values = layer("value_head", trunk)
    # A card's worth in VP is added to the margin and to `keep`, so a draw that raised the margin teaches what to keep.
    worth, hand_worth = layer("worth_head", rows)[:, 0], layer("worth_head", pooled[:, :ROW])[:, 0]
    return Judgement(
        win=values[:, 0],
        margin=values[:, 1] + hand_worth / MARGIN_UNIT,
        actions=layer("action_head", trunk) @ array(ACTION_SUMS) + array(ACTION_PRIORS),
        side_guesses=values[:, 2:],
        choice=scores[:, 0],
        keep=scores[:, 1] + worth,
        offer=scores[:, 2 : 2 + MATCH],
        need=scores[:, 2 + MATCH :],
    )


def chance(logits: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(logits / 2)) / 2
    return chances


def outcome(result: Result, seat: int) -> tuple[float, float]:
    """Return the true values of `win` and `margin` for a seat, once the game is over."""
    best_rival = max(score for rival, score in enumerate(result.scores) if rival != seat)
    return result.share_of_win(seat), (result.scores[seat] - best_rival) / MARGIN_UNIT
