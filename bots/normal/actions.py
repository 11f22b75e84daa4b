"""Choose actions. An action's bonus always counts, but its phase counts only if no rival would have called it."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import inf
from random import Random

from bots.normal import weights as w
from bots.normal.consuming import consume_gain, goods_left
from bots.normal.placing import gain_without_placing, placement_gains
from bots.normal.producing import produce_gain
from bots.normal.rivals import GOOD_HAND, Forecast, forecast
from bots.normal.searching import search_gain
from bots.normal.valuing import Valuer
from engine.cards.card import Card
from engine.game.actions import ALL_ACTION_PHASES, SEARCH, is_special, plain
from engine.game.phases.explore import cards_kept, cards_seen
from engine.game.prompts import Option

WHIM = 0.1  # the most VP that chance adds to a choice, so that a close call cannot be foreseen
TIME_FOR_SPECIAL = 4  # with this many rounds left, a good moment for a search or strengthened action is sure
CONSUME_ACTIONS = ("trade", "consume-x2")


def choose_actions(valuer: Valuer, options: Sequence[Option], rng: Random) -> Option:
    plan = _Plan(valuer, forecast(valuer.observation, valuer.seat))
    return max(options, key=lambda option: plan.worth(option.actions) + WHIM * rng.random())


class _Plan:
    def __init__(self, valuer: Valuer, rivals: Forecast) -> None:
        self.valuer, self.rivals, empire = valuer, rivals, valuer.seat.empire
        self.builds = {phase: placement_gains(valuer, phase, empire, bonus=True) for phase in ("develop", "settle")}
        self.without_placing = {"develop": 0.0, "settle": gain_without_placing(valuer)}
        self.following = {
            "explore": self._explore_gain(()),
            "consume": consume_gain(valuer, ()),
            "produce": produce_gain(valuer, valuer.goods, ()),
        }
        for phase, builds in self.builds.items():
            unaided = placement_gains(valuer, phase, empire, bonus=False) if builds else []
            self.following[phase] = self._build_gain(phase, unaided)
        self.singles = {
            "explore-5": self._calling("explore", self._explore_gain(["explore-5"])),
            "explore-1-1": self._calling("explore", self._explore_gain(["explore-1-1"])),
            "develop": self._calling("develop", w.DEVELOP_URGE * self._build_gain("develop", self.builds["develop"])),
            "settle": self._calling("settle", w.SETTLE_URGE * self._build_gain("settle", self.builds["settle"])),
            "trade": self._calling("consume", w.TRADE_URGE * consume_gain(valuer, ["trade"])),
            "consume-x2": self._calling("consume", w.DOUBLE_URGE * consume_gain(valuer, ["consume-x2"])),
            "produce": self._calling("produce", w.PRODUCE_URGE * produce_gain(valuer, valuer.goods, ["produce"])),
        }

    def worth(self, actions: tuple[str, ...]) -> float:
        if SEARCH in actions:
            others = tuple(action for action in actions if action != SEARCH)
            return self._search_gain - self._special_cost + (self._plain_worth(others) if others else 0.0)
        worth = self._plain_worth(plain(actions))
        for action in filter(is_special, actions):
            worth += self._strengthening(action, actions) - self._special_cost + self.valuer.honours(prestige=-1)
        return worth

    @cached_property
    def _search_gain(self) -> float:
        """Return what a search would gain. That is slow to judge, so it is ruled out if the hand has a good build."""
        if any(builds and builds[0][0] > w.GOOD_BUILD for builds in self.builds.values()):
            return -inf
        return w.SEARCH_URGE * search_gain(self.valuer)

    @property
    def _special_cost(self) -> float:
        """Return the cost of using the game's one search or strengthened action now, and not at a better moment."""
        return w.SPECIAL * min(1.0, self.valuer.rounds / TIME_FOR_SPECIAL)

    def _strengthening(self, action: str, actions: tuple[str, ...]) -> float:
        """Return what a strengthened action gains over the plain one."""
        valuer, phase = self.valuer, ALL_ACTION_PHASES[action]
        if phase in self.builds:
            builds = placement_gains(valuer, phase, valuer.powers_in(phase, [action]), bonus=True)
            return self._build_gain(phase, builds) - self._build_gain(phase, self.builds[phase])
        gains: dict[str, Callable[[Sequence[str]], float]] = {
            "explore": self._explore_gain,
            "consume": partial(consume_gain, valuer),
            "produce": partial(produce_gain, valuer, valuer.goods),
        }
        return gains[phase](actions) - gains[phase](plain(actions))

    def _plain_worth(self, actions: Sequence[str]) -> float:
        """Return the worth of these actions. Two are worth their sum, unless they share a phase, a hand or goods."""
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
                worth += valuer.drawing(valuer.economy.price(world)) - valuer.goods_worth([world])
        return worth

    def _calling(self, phase: str, gain: float) -> float:
        uncalled = self.rivals.uncalled[phase]
        return gain - (1 - uncalled) * self.following[phase] - uncalled * w.RIVAL_GAIN * self.rivals.gains[phase]

    def _explore_gain(self, actions: Sequence[str]) -> float:
        valuer, empire = self.valuer, self.valuer.powers_in("explore", actions)
        seen = cards_seen(empire, actions)
        kept = min(seen, cards_kept(empire, actions))
        # A wide choice matters most to a hand that holds nothing worth placing.
        need = 1 if any(self.builds.values()) else 1 + valuer.seat.hand_size / GOOD_HAND
        return w.EXPLORE_URGE * valuer.drawing(kept) + w.CHOICE * valuer.card * need * (seen - kept)

    def _build_gain(self, phase: str, builds: Sequence[tuple[float, Card, int]]) -> float:
        return max(builds[0][0] if builds else 0.0, self.without_placing[phase])

    def _second_build(self, first: str, second: str) -> float:
        """Return the gain from the best second card that the hand can pay for after the first."""
        spare, placed = self.valuer.seat.hand_size, None
        if self.builds[first]:
            _, placed, cost = self.builds[first][0]
            spare -= cost + (first == "develop")  # the Settle bonus replaces the card placed
        gain = next((gain for gain, card, cost in self.builds[second] if card is not placed and cost < spare), 0.0)
        if first == second:
            return gain - w.RIVAL_GAIN * self.rivals.gains[second] / 2
        return self._calling(second, gain)
