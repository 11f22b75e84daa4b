"""Hold the decisions of training games, and their results, as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray

from bots.hard.encoder import Batch
from bots.hard.facts import Floats, Integers

OFFERED, PICKED = 1, 2
_BY_ROW = ("cards", "roles", "rows", "picks")


@dataclass(slots=True)
class Experience(Batch):
    picks: Integers  # for each row: 0, `OFFERED` or `PICKED`; negative if the picked cards are given up
    # For each position:
    first_choice: Integers  # the row, counted within the position
    action_count: Integers  # how many actions the seat chooses here; 0 in other prompts
    legal_actions: NDArray[np.bool_]  # among `ACTION_SETS`
    chosen: Integers  # among the choices, or among `ACTION_SETS`
    log_chance: Floats
    advantage: Floats
    targets: Floats  # the win, the margin, the rounds left, then the rivals' actions

    def __len__(self) -> int:
        return len(self.tables)

    @property
    def starts(self) -> Integers:
        starts: Integers = self.row_counts.cumsum() - self.row_counts
        return starts

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    def take(self, positions: Integers) -> Self:
        counts = self.row_counts[positions]
        rows = (self.starts[positions] - counts.cumsum() + counts).repeat(counts) + np.arange(counts.sum())
        return type(self)(
            *(getattr(self, field.name).take(rows if field.name in _BY_ROW else positions, 0) for field in fields(self))
        )
