"""Give the facts that are printed on the cards as arrays, with a row for each design."""

import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.cards.card import Card
from engine.cards.catalogue import catalogue
from engine.cards.powers import KINDS

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]

# These are the names that the weights were trained on. They fix the network's size, so a new card does not change it.
VOCABULARY: dict[str, list[str]] = json.loads(Path(__file__).with_name("vocabulary.json").read_bytes())
DESIGNS = tuple(
    dict.fromkeys(
        card for revised in (False, True) for card in catalogue(revised_cards=revised, new_worlds=True).values()
    )
)
NUMBERS = {card: number for number, card in enumerate(DESIGNS)}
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
    for name in (
        *card.keywords,
        *((f"kind {card.kind}", f"{card.goods}", f"{card.goods} {card.kind}") * bool(card.kind)),
    ):
        facts[name] = 0.5
    for power in card.powers:
        fields = asdict(power)
        facts[f"phase {power.phase}"] += 0.3
        amounts = {name: value for name, value in fields.items() if type(value) is int} | {"has": 1}
        for name, amount in amounts.items():
            facts[f"{power.type} {name} {fields.get('kind') or fields.get('keyword')}"] += amount / 2
    return facts


def _description(card: Card) -> list[float]:
    facts = _facts(card)
    return [facts.get(name, 0) for name in VOCABULARY["facts"]]


DESCRIPTIONS = column(_description)
KIND = column(lambda card: [card.kind == kind for kind in KINDS])
