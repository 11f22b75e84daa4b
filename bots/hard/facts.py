"""Give the facts that are printed on the cards as arrays, with a row for each design."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import asdict
from itertools import product

import numpy as np
from numpy.typing import NDArray

from engine.cards.card import Card
from engine.cards.expansions import EXPANSIONS
from engine.cards.powers import Power
from engine.game.options import Options

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]

# A power with one of these fields works so differently that it shares no fact with its plain type.
_TELLING = ("price", "per", "on", "exactly")


def _design(card: Card) -> Hashable:
    return card.id, card.cost, card.vp, card.keywords, card.powers, card.end_bonus


_CARDS = [
    card
    for expansion, revised, new_worlds in product((None, *EXPANSIONS), (False, True), (False, True))
    for card in Options(revised_cards=revised, new_worlds=new_worlds, expansion=expansion).cards.values()
]
DESIGNS = tuple({_design(card): card for card in _CARDS}.values())
_BY_DESIGN = {_design(card): number for number, card in enumerate(DESIGNS)}
NUMBERS = {card: _BY_DESIGN[_design(card)] for card in _CARDS}
NO_CARD = len(DESIGNS)  # the number of a last row, of zeros


def column(fact: Callable[[Card], object]) -> Floats:
    """Return one fact, or one list of them, for every design."""
    values = np.array([fact(card) for card in DESIGNS], np.float32)
    return np.concatenate([values, np.zeros_like(values[:1])])


def _facts(card: Card) -> dict[str, float]:
    # A revised card has the id of the card that it replaces, so the two share what is learned.
    facts = defaultdict(float, {f"id {card.id}": 1.0, card.type: 0.3, "cost": card.cost / 12, "vp": card.vp / 8})
    facts["military world"] = card.military / 2
    facts["end bonus"] = bool(card.end_bonus)
    facts["prestige symbol"] = card.prestige / 2
    for name in (
        *card.keywords,
        *((f"kind {card.kind}", f"{card.goods}", f"{card.goods} {card.kind}") * bool(card.kind)),
    ):
        facts[name] = 0.5
    for power in card.powers:
        for name, amount in _power_facts(power).items():
            facts[name] += amount
    return {name: amount for name, amount in facts.items() if amount}


def _power_facts(power: Power) -> dict[str, float]:
    fields, parts = asdict(power), power.parts()
    sort = " ".join([f"{fields.get('kind') or fields.get('keyword')}", *filter(fields.get, _TELLING)])
    amounts = {name: value for name, value in fields.items() if type(value) is int} | {"has": 1}
    facts = {f"{power.type} {name} {sort}": amount / 2 for name, amount in amounts.items()}
    # What a power gives is named apart from its type too, so that rare types learn from common ones.
    gains = {f"{power.phase} gives {name}": amount / 4 for name, amount in asdict(parts.gain).items()}
    return facts | gains | {f"phase {power.phase}": 0.3}


_FACTS = {card: _facts(card) for card in DESIGNS}
FACTS = tuple(sorted({name for facts in _FACTS.values() for name in facts}))
DESCRIPTIONS = column(lambda card: [_FACTS[card].get(name, 0) for name in FACTS])
