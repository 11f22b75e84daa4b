"""Victory points. They follow from public facts alone."""

from functools import cache

from engine.cards.bonuses import PerCard, PerChips, PerGood, PerMilitary
from engine.cards.card import Card
from engine.game.empire import Empire


def score(empire: Empire, chips: int, goods: int) -> int:
    total = chips
    for card in empire.cards:
        total += card.vp
        if card.end_bonus:
            total += end_bonus(card, empire, chips, goods)
    return total


def end_bonus(development: Card, empire: Empire, chips: int, goods: int) -> int:
    total = sum(bonus_for(development, card) for card in empire.cards)
    for line in development.end_bonus:
        if isinstance(line, PerChips):
            total += line.vp * (chips // line.chips)
        elif isinstance(line, PerMilitary):
            total += line.vp * empire.military
        elif isinstance(line, PerGood):
            total += line.vp * goods
    return total


@cache
def bonus_for(development: Card, card: Card) -> int:
    """What one tableau card adds to a development's end bonus: the first line that it fits."""
    return next((line.vp for line in development.end_bonus if isinstance(line, PerCard) and card.fits(line)), 0)
