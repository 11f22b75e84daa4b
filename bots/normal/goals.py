"""Estimate the VP that a seat can expect from goals."""

from functools import lru_cache
from math import tanh

from bots.normal import weights as w
from engine.cards.goals import GOALS, Goal
from engine.game.modules.goals import Standing, standing_of
from engine.game.secrecy import Observation, PublicSeat

TIME_TO_REACH = 5  # the rounds in which an unmet goal is fully within reach
_progress = lru_cache(maxsize=4096)(Standing.progress)


class GoalRace:
    """Track the goals that one seat can still win or lose, and how far its rivals have come."""

    def __init__(self, observation: Observation, seat: PublicSeat, rounds: float) -> None:
        self.rounds = rounds
        self.rivals_best: dict[Goal, float] = {}
        rivals = [other for other in observation.seats if other.number != seat.number]
        standings = [standing_of(observation, rival) for rival in rivals]
        for goal in map(GOALS.__getitem__, observation.goals):
            own, theirs = goal.id in seat.goals, any(goal.id in rival.goals for rival in rivals)
            progress = [_progress(standing, goal) for standing in standings]
            if goal.type == "most":
                # A tie leaves the goal with its holder.
                self.rivals_best[goal] = max(count for count, _ in progress) + (theirs - own) / 2
            elif not (own or theirs):
                self.rivals_best[goal] = max(count / needed for count, needed in progress)

    def worth(self, standing: Standing) -> float:
        """Return the VP that a seat with this standing can expect from these goals."""
        return w.GOAL * sum(goal.vp * self._chance(goal, standing) for goal in self.rivals_best)

    def _chance(self, goal: Goal, standing: Standing) -> float:
        (count, needed), rival = _progress(standing, goal), self.rivals_best[goal]
        met = 1.0
        if count < needed:
            met = w.UNMET_GOAL * (max(0, count) / needed) ** 2 * min(1.0, self.rounds / TIME_TO_REACH)
        if goal.type == "most":
            return met * chance_to_lead(count - rival, self.rounds)
        return met if count >= needed else met * (1 - rival**2 / 2)


def chance_to_lead(lead: float, rounds: float) -> float:
    """Return the chance of being ahead in some count after so many rounds. A lead matters less the more are left."""
    return (1 + tanh(lead / (w.LEAD_SPREAD * (1 + rounds) ** 0.5))) / 2
