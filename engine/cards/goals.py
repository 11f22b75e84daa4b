"""Define the goals. `engine.game.modules.goals` measures the seats against them."""

from dataclasses import dataclass
from typing import Literal

from engine.cards.parts import Kind, Match

GoalType = Literal["first", "most"]
FIRST_VP, MOST_VP, TIED_VP = 3, 5, 3
Measure = Literal[
    "cards",
    "kinds",
    "phases",
    "six_cost_bonuses",
    "takeover_powers",
    "military",
    "negative_military",
    "chips",
    "goods",
    "prestige",
    "discards",
]


@dataclass(frozen=True, slots=True)
class Need:
    minimum: int
    measure: Measure
    cards: tuple[Match, ...] = ()  # for the measure `cards`: those that fit any of these


@dataclass(frozen=True, slots=True, eq=False)
class Goal:
    id: str
    name: str
    type: GoalType
    ways: tuple[tuple[Need, ...], ...]  # a seat must meet all the needs of any one way; a most goal has one need

    @property
    def vp(self) -> int:
        return FIRST_VP if self.type == "first" else MOST_VP


def _first(id: str, name: str, *ways: tuple[Need, ...] | Need) -> Goal:
    return Goal(id, name, "first", tuple((way,) if isinstance(way, Need) else way for way in ways))


def _most(id: str, name: str, need: Need) -> Goal:
    return Goal(id, name, "most", ((need,),))


def _cards(minimum: int, *matches: Match) -> Need:
    return Need(minimum, "cards", matches)


def _worlds(kind: Kind) -> Match:
    return Match("world", kind=kind)


GATHERING_STORM = (
    _first("galactic-standard-of-living", "Galactic Standard of Living", Need(5, "chips")),
    _first("system-diversity", "System Diversity", Need(4, "kinds")),
    _first("overlord-discoveries", "Overlord Discoveries", _cards(3, Match(keyword="alien"))),
    _first("budget-surplus", "Budget Surplus", Need(1, "discards")),
    _first("innovation-leader", "Innovation Leader", Need(6, "phases")),
    _first("galactic-status", "Galactic Status", Need(1, "six_cost_bonuses")),
    _most("greatest-military", "Greatest Military", Need(6, "military")),
    _most("largest-industry", "Largest Industry", _cards(3, _worlds("novelty"), _worlds("rare"))),
    _most("greatest-infrastructure", "Greatest Infrastructure", _cards(4, Match("development"))),
    _most("production-leader", "Production Leader", _cards(4, Match(goods="production"))),
)
REBEL_VS_IMPERIUM = (
    _first("uplift-knowledge", "Uplift Knowledge", _cards(3, Match(keyword="uplift"))),
    _first("galactic-riches", "Galactic Riches", Need(4, "goods")),
    _first("expansion-leader", "Expansion Leader", _cards(8, Match())),
    _most("research-leader", "Research Leader", _cards(3, Match(power_phase="explore"))),
    _most("propaganda-edge", "Propaganda Edge", _cards(3, Match(military=True, keyword="rebel"))),
)
BRINK_OF_WAR = (
    _first(
        "peace-war-leader",
        "Peace/War Leader",
        (_cards(2, Match("world")), Need(1, "negative_military")),
        (_cards(2, Match(military=True)), Need(1, "takeover_powers")),
    ),
    _first("galactic-standing", "Galactic Standing", (Need(2, "prestige"), Need(3, "chips"))),
    _first(
        "military-influence",
        "Military Influence",
        _cards(3, Match(keyword="imperium")),
        _cards(4, Match(military=True)),
    ),
    _most("galactic-prestige", "Galactic Prestige", Need(3, "prestige")),
    _most("prosperity-lead", "Prosperity Lead", _cards(3, Match(power_phase="consume"))),
)
GOALS = {goal.id: goal for goal in (*GATHERING_STORM, *REBEL_VS_IMPERIUM, *BRINK_OF_WAR)}
