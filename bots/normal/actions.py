"""Choosing actions. A bonus always counts; the phase itself counts only if no rival would have called it."""

from collections.abc import Sequence
from random import Random

from bots.normal import weights as w
from bots.normal.consuming import consume_gain, goods_left
from bots.normal.placing import placement_gains
from bots.normal.producing import produce_gain
from bots.normal.rivals import GOOD_HAND, Forecast, forecast
from bots.normal.valuing import Valuer
from engine.game.phases.explore import cards_kept, cards_seen
from engine.game.prompts import Option

WHIM = 0.1  # the most VP that chance adds to a choice, so that a close call cannot be foreseen
CONSUME_ACTIONS = ("trade", "consume-x2")


def choose_actions(valuer: Valuer, options: Sequence[Option], rng: Random) -> Option:
    plan = _Plan(valuer, forecast(valuer.observation, valuer.seat))
    return max(options, key=lambda option: plan.worth(option.actions) + WHIM * rng.random())


class _Plan:
    def __init__(self, valuer: Valuer, rivals: Forecast) -> None:
        self.valuer, self.rivals = valuer, rivals
        self.builds = {phase: placement_gains(valuer, phase, bonus=True) for phase in ("develop", "settle")}
        self.following = {
            "explore": self._explore_gain(()),
            "consume": consume_gain(valuer, ()),
            "produce": produce_gain(valuer, valuer.goods, ()),
        }
        for phase, builds in self.builds.items():
            unaided = placement_gains(valuer, phase, bonus=False) if builds else []
            self.following[phase] = unaided[0][0] if unaided else 0.0
        self.singles = {
            "explore-5": self._calling("explore", self._explore_gain(["explore-5"])),
            "explore-1-1": self._calling("explore", self._explore_gain(["explore-1-1"])),
            "develop": self._calling("develop", w.DEVELOP_URGE * self._build_gain("develop")),
            "settle": self._calling("settle", w.SETTLE_URGE * self._build_gain("settle")),
            "trade": self._calling("consume", w.TRADE_URGE * consume_gain(valuer, ["trade"])),
            "consume-x2": self._calling("consume", w.DOUBLE_URGE * consume_gain(valuer, ["consume-x2"])),
            "produce": self._calling("produce", w.PRODUCE_URGE * produce_gain(valuer, valuer.goods, ["produce"])),
        }

    def worth(self, actions: Sequence[str]) -> float:
        """Two actions are worth their sum, unless they share a phase, a hand or goods."""
        if len(actions) == 1:
            return self.singles[actions[0]]
        first, second = actions
        valuer = self.valuer
        if second.startswith("explore"):
            return self._calling("explore", self._explore_gain(actions))
        if first in CONSUME_ACTIONS and second in CONSUME_ACTIONS:
            return self._calling("consume", consume_gain(valuer, actions))
        if first in self.builds and second in self.builds:
            return self.singles[first] + self._second_build(first, second)
        if first in CONSUME_ACTIONS:
            goods = goods_left(valuer, [first])
            return self.singles[first] + self._calling(
                "produce", w.PRODUCE_URGE * produce_gain(valuer, goods, ["produce"])
            )
        worth = self.singles[first] + self.singles[second]
        if (first, second) == ("settle", "trade") and not valuer.goods and self.builds[first]:
            world = self.builds[first][0][1]
            if world.goods == "windfall":
                worth += valuer.drawing(valuer.seat.empire.price(world)) - valuer.goods_worth([world])
        return worth

    def _calling(self, phase: str, gain: float) -> float:
        uncalled = self.rivals.uncalled[phase]
        return gain - (1 - uncalled) * self.following[phase] - uncalled * w.RIVAL_GAIN * self.rivals.gains[phase]

    def _explore_gain(self, actions: Sequence[str]) -> float:
        valuer, empire = self.valuer, self.valuer.seat.empire
        seen = cards_seen(empire, actions)
        kept = min(seen, cards_kept(empire, actions))
        # A wide choice matters most to a hand that holds nothing worth placing.
        need = 1 if any(self.builds.values()) else 1 + valuer.seat.hand_size / GOOD_HAND
        return w.EXPLORE_URGE * valuer.drawing(kept) + w.CHOICE * valuer.card * need * (seen - kept)

    def _build_gain(self, phase: str) -> float:
        return self.builds[phase][0][0] if self.builds[phase] else 0.0

    def _second_build(self, first: str, second: str) -> float:
        """The best other card that the hand can still pay for."""
        spare, placed = self.valuer.seat.hand_size, None
        if self.builds[first]:
            _, placed, cost = self.builds[first][0]
            spare -= cost + (first == "develop")  # the Settle bonus replaces the card placed
        gain = next((gain for gain, card, cost in self.builds[second] if card is not placed and cost < spare), 0.0)
        if first == second:
            return gain - w.RIVAL_GAIN * self.rivals.gains[second] / 2
        return self._calling(second, gain)
