"""Deal the goals, measure each seat against them, and award them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.cards.goals import GOALS, TIED_VP, Goal, Need
from engine.cards.parts import KINDS
from engine.game.empire import Empire
from engine.game.events import GoalClaimed, GoalLost, GoalsDealt
from engine.game.means import AnyGame, AnySeat
from engine.game.phases.step import Step
from engine.game.state import Seat, State

DEALT = {"first": 4, "most": 2}
_PHASES = {"explore", "develop", "settle", "trade", "consume", "produce"}
_TABLEAU_MEASURES = ("cards", "kinds", "phases", "six_cost_bonuses", "military")
_BY_TABLEAU = {
    goal for goal in GOALS.values() if all(need.measure in _TABLEAU_MEASURES for way in goal.ways for need in way)
}


@dataclass(frozen=True, slots=True)
class Standing:
    """Hold everything about a seat that goals measure."""

    empire: Empire
    chips: int = 0
    goods: int = 0
    prestige: int = 0
    discarded: bool = False  # to the hand limit, just now
    takeovers: bool = False  # whether they are on

    def measure(self, need: Need) -> int:
        cards = self.empire.cards
        match need.measure:
            case "cards":
                return sum(any(match.admits(card) for match in need.cards) for card in cards)
            case "kinds":
                return min(len({card.kind for card in cards if card.kind}), len(KINDS))
            case "phases":
                phases = {power.phase for card in cards for power in card.powers}
                return len(_PHASES & (phases | {"produce" for card in cards if card.goods == "production"}))
            case "six_cost_bonuses":
                return sum(card.is_six_cost_bonus for card in cards)
            case "takeover_powers":
                return len(self.empire.at("takeover")) if self.takeovers else 0
            case "military":
                return self.empire.military
            case "negative_military":
                return max(0, -self.empire.military)
            case "discards":
                return self.discarded
            case "chips" | "goods" | "prestige":
                return int(getattr(self, need.measure))

    def progress(self, goal: Goal) -> tuple[int, int]:
        """Return how far the seat has come and how far it must come.

        With several needs, each counts up to its minimum.
        """
        return _progress_of(self.empire, goal) if goal in _BY_TABLEAU else self.measure_progress(goal)

    def measure_progress(self, goal: Goal) -> tuple[int, int]:
        if goal.type == "most":
            ((need,),) = goal.ways
            return self.measure(need), need.minimum
        ways = [
            (sum(min(self.measure(need), need.minimum) for need in way), sum(need.minimum for need in way))
            for way in goal.ways
        ]
        return max(ways, key=lambda way: way[0] - way[1])


@lru_cache(maxsize=4096)
def _progress_of(empire: Empire, goal: Goal) -> tuple[int, int]:
    """Remember the progress that follows from a tableau alone, since every observation asks for it."""
    return Standing(empire).measure_progress(goal)


def standing_of(state: AnyGame, seat: AnySeat) -> Standing:
    discarded = state.phase == "hand-limit" and bool(seat.sealed)
    goods = len(seat.goods_held)
    return Standing(seat.empire, seat.chips, goods, seat.prestige, discarded, state.options.takeovers)


def goal_points(state: State) -> list[int]:
    """Return each seat's VP from goals, if the game ended now."""
    if not state.goals:
        return [0] * len(state.seats)
    points = [sum(GOALS[id].vp for id in seat.goals) for seat in state.seats]
    for goal in map(GOALS.__getitem__, state.goals):
        if goal.type == "most" and len(leaders := _leaders(state, goal)) > 1:
            for seat in leaders:
                points[seat.number] += TIED_VP * (goal.id not in seat.goals)
    return points


def lose_prestige_goals(state: State, seat: Seat) -> None:
    """Take away a most-prestige goal at once if the seat no longer leads, as can happen when it spends prestige."""
    for goal in map(GOALS.__getitem__, seat.goals):
        if goal.type == "most" and goal.ways[0][0].measure == "prestige" and seat not in _leaders(state, goal):
            state.emit(GoalLost(seat.number, goal.id))


def _leaders(state: State, goal: Goal) -> list[Seat]:
    """Return the seats that meet the goal. For a most goal, they must also have nobody ahead of them."""
    progress = [standing_of(state, seat).progress(goal) for seat in state.seats]
    best = max(count for count, _ in progress) if goal.type == "most" else 0
    return [seat for seat, (count, needed) in zip(state.seats, progress, strict=True) if count >= max(needed, best)]


class DealGoals(Step):
    name = "deal-goals"

    def begin(self, state: State) -> Sequence[Seat]:
        dealt: list[str] = []
        for type, count in DEALT.items():
            dealt += state.deck.goals([goal.id for goal in state.rules.goals if goal.type == type], count)
        state.emit(GoalsDealt(dealt))
        return ()


class CheckGoals(Step):
    name = "check-goals"

    def begin(self, state: State) -> Sequence[Seat]:
        for goal in map(GOALS.__getitem__, state.goals):
            holders = [seat for seat in state.seats if goal.id in seat.goals]
            if goal.type == "first" and holders:
                continue
            leaders = _leaders(state, goal)
            for seat in holders:
                if seat not in leaders:
                    state.emit(GoalLost(seat.number, goal.id))
            for seat in leaders if goal.type == "first" or len(leaders) == 1 else ():
                if seat not in holders:
                    state.emit(GoalClaimed(seat.number, goal.id))
        return ()
