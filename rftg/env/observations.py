"""Turn a seat's view into numbers. Nothing else is read, so an observation is as free of secrets as a view."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from rftg.env.drafts import Draft
from rftg.env.layout import (
    OWN_ZONES,
    PICK_PURPOSES,
    PROMPT_KINDS,
    SEAT_NUMBERS,
    SEAT_ZONES,
    TABLE_NUMBERS,
    YIELDS,
    Layout,
)

SCALE = 0.1  # for amounts such as a score, so that a network gets numbers near 1
BOUND = 100.0  # far beyond any count of cards, or any amount once it is scaled


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class _Vector:
    def __init__(self, layout: Layout, values: NDArray[np.float32]) -> None:
        self._parts, self.values = layout.parts, values

    def count(self, part: str, numbers: Mapping[str, int], names: Iterable[str], row: int = 0) -> None:
        start = self._parts[part].start + row * len(numbers)
        for name in names:
            self.values[start + numbers[name]] += 1

    def mark(self, part: str, place: int, value: float = 1) -> None:
        self.values[self._parts[part].start + place] = value

    def amounts(self, part: str, amounts: Sequence[int], row: int = 0) -> None:
        start = self._parts[part].start + row * len(amounts)
        self.values[start : start + len(amounts)] = [one if type(one) is bool else one * SCALE for one in amounts]


def position(layout: Layout, game: Mapping[str, Any]) -> NDArray[np.float32]:
    """Encode all but the move under way. The seat's own row comes first, and the others follow in seat order."""
    vector, you = _Vector(layout, np.zeros(layout.size, np.float32)), game["you"]
    own, seats = you["seat"], game["seats"]
    vector.amounts("table", [game[name] for name in TABLE_NUMBERS])
    vector.mark("own_seat", own)
    vector.count("phase", layout.phases, [game["phase"]] if game["phase"] else [])
    vector.count("phases", layout.phases, game["phases"])
    for zone in OWN_ZONES:
        vector.count(zone, layout.cards, you[zone])
    vector.count("goals", layout.goals, [goal["id"] for goal in game["goals"]])
    for row, seat in enumerate(seats[own:] + seats[:own]):
        vector.amounts("seats", [*(seat[name] for name in SEAT_NUMBERS), len(seat["tableau"]), len(seat["goods"])], row)
        vector.count("actions", layout.game_actions, seat["actions"], row)
        for zone in SEAT_ZONES:
            vector.count(zone, layout.cards, seat[zone], row)
        used = [power["card"] for power in seat["this_phase"]["used"] if power["card"]]
        vector.count("used", layout.cards, used + seat["this_phase"]["helpers"], row)
        vector.count("goals_held", layout.goals, seat["goals"], row)
        for goal in game["goals"]:
            progress = goal["progress"][seat["seat"]]
            place = row * len(layout.goals) + layout.goals[goal["id"]]
            vector.mark("goal_progress", place, progress["count"] / progress["needed"])
    for takeover in game["takeovers"]:
        if not takeover["outcome"]:
            vector.count("attacked", layout.cards, [takeover["world"]])
            vector.amounts(
                "takeovers", [takeover["attack"], takeover["defense"]], (takeover["seat"] - own) % len(seats)
            )
    return vector.values


def observation(layout: Layout, position: NDArray[np.float32], draft: Draft | None) -> Observation:
    """Add the seat's own move under way to its position. Without one, no action is legal."""
    vector, mask = _Vector(layout, position.copy()), np.zeros(len(layout.actions), np.int8)
    if draft:
        for action in draft.legal:
            mask[layout.actions[action]] = 1
        _add_draft(vector, layout, draft)
    return {"observation": vector.values, "action_mask": mask}


def _add_draft(vector: _Vector, layout: Layout, draft: Draft) -> None:
    vector.mark("prompt", PROMPT_KINDS.index(draft.prompt["kind"]))
    vector.count("chosen", layout.actions, draft.chosen)
    prices: dict[str, int] = {}
    for option, _ in draft.candidates:
        if card := option.get("card"):
            price = option["pick"]["min"] if option["pick"] else 0
            prices[card] = min(price, prices.get(card, price))
    for card, price in prices.items():
        vector.mark("prices", layout.cards[card], price * SCALE)
    if not (chosen := draft.option):
        return
    if pick := chosen["pick"]:
        vector.mark("purpose", PICK_PURPOSES.index(pick["purpose"]))
        vector.amounts("to_pick", [max(0, pick["min"] - len(draft.picked)), pick["max"] - len(draft.picked)])
    if yields := chosen.get("yields"):
        vector.amounts("yields", [yields[name] for name in YIELDS])
    if target := chosen.get("target"):
        vector.amounts("strengths", [target["attack"], target["defense"]])
