"""Encode the race for each goal, and what a card would do for it."""

from functools import lru_cache

import numpy as np

from bots.hard.facts import Floats, column
from engine.cards.goals import GOALS
from engine.game.empire import Empire
from engine.game.modules.goals import Standing, standing_of
from engine.game.secrecy import Observation, PublicSeat

# For each goal: its VP while it can change hands, the seat's nearness, its rivals', who holds it, and the seat's gap.
OPEN_VP, NEARNESS, RIVAL_NEARNESS, HOLDER, GAP = FIGURES = range(5)
NO_RACES = np.zeros((len(GOALS), len(FIGURES)), np.float32)
_NUMBERS = {id: number for number, id in enumerate(GOALS)}
_HELPS = column(lambda card: [Standing(Empire([card])).progress(goal)[0] for goal in GOALS.values()])
Race = tuple[str, int, int, int]  # the goal, what the seat lacks, what its nearest rival lacks, and the holder


def races_of(seen: Observation, seat: PublicSeat) -> Floats:
    if not seen.goals:
        return NO_RACES
    own = standing_of(seen, seat)
    rivals = [standing_of(seen, other) for other in seen.seats if other is not seat]
    held = [id for other in seen.seats for id in other.goals]
    races = []
    for id in seen.goals:
        goal = GOALS[id]
        if goal.type == "most" or id not in held:
            (count, needed), (best, _) = own.progress(goal), max([rival.progress(goal) for rival in rivals])
            own_mark, rival_mark = (best + 1, count + 1) if goal.type == "most" else (0, 0)
            holder = 1 if id in seat.goals else -(id in held)
            races.append((id, max(needed, own_mark) - count, max(needed, rival_mark) - best, holder))
    return _as_figures(tuple(races))


@lru_cache(maxsize=4096)
def _as_figures(races: tuple[Race, ...]) -> Floats:
    figures = NO_RACES.copy()
    for id, gap, rival_gap, holder in races:
        figures[_NUMBERS[id]] = GOALS[id].vp / 5, _nearness(gap), _nearness(rival_gap), holder, gap / 4
    return figures


def _nearness(gap: int) -> float:
    return 1 / (1 + gap) if gap >= 0 else 1.25


def for_the_table(races: Floats) -> Floats:
    """Return sums over each position's goals, followed by the figures of each goal."""
    sums = (races[:, :, OPEN_VP, None] * races[:, :, NEARNESS:GAP]).sum(axis=1)
    return np.concatenate([sums, races[:, :, :GAP].reshape(len(races), -1)], axis=1)


def for_the_cards(races: Floats, owners: np.ndarray, cards: np.ndarray) -> Floats:
    """Return how far each card helps towards the open goals, towards the contested ones, and whether it wins any."""
    helps, gaps = _HELPS[cards], 4 * races[owners, :, GAP]
    worth = races[owners, :, OPEN_VP]
    steps = helps.clip(-2, 2) * worth * races[owners, :, NEARNESS]
    parts = steps, steps * races[owners, :, RIVAL_NEARNESS], worth * ((gaps > 0) & (helps >= gaps))
    return np.stack([part.sum(axis=1) for part in parts], axis=1)
