"""Assemble the cards that a game is played with."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from engine.cards.card import Card
from engine.cards.developments import DEVELOPMENTS, SIX_COST_DEVELOPMENTS
from engine.cards.expansions import EXPANSIONS
from engine.cards.second_edition import NEW_WORLDS, REVISED
from engine.cards.worlds import MILITARY_WORLDS, OTHER_WORLDS, START_WORLDS

Catalogue = Mapping[str, Card]

FIRST_GAME_HANDS = {
    "alpha-centauri": ("comet-zone", "expedition-force", "mining-robots", "rebel-miners"),
    "earths-lost-colony": ("avian-uplift-race", "contact-specialist", "space-marines", "spice-world"),
    "epsilon-eridani": ("colony-ship", "gem-world", "public-works", "rebel-fuel-cache"),
    "new-sparta": ("export-duties", "former-penal-colony", "malevolent-lifeforms", "new-military-tactics"),
}


@cache
def catalogue(*, revised_cards: bool, new_worlds: bool, expansion: str | None = None) -> Catalogue:
    """Return the game's card designs by id, in the order of the ids."""
    cards = [*START_WORLDS, *MILITARY_WORLDS, *OTHER_WORLDS, *DEVELOPMENTS, *SIX_COST_DEVELOPMENTS]
    if revised_cards:
        cards += REVISED
    if new_worlds:
        cards += NEW_WORLDS
    if expansion:
        added = EXPANSIONS[expansion]
        cards += [replace(card, copies=card.copies + 1) for card in cards if card.id in added.extra_copies]
        cards += added.cards
    return dict(sorted({card.id: card for card in cards}.items()))
