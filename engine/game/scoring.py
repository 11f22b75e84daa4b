"""Count victory points. They follow from public facts alone."""

from functools import cache

from engine.cards.bonuses import Holdings, PerCard
from engine.cards.card import Card, as_kind
from engine.cards.parts import KINDS
from engine.game.empire import Empire


def score(empire: Empire, chips: int, goods: int, prestige: int = 0) -> int:
    """Return a seat's VP without those from goals, which depend on the other seats too."""
    total = chips + prestige
    for card in empire.cards:
        total += card.vp
    return total + sum(end_bonuses(empire, chips, goods, prestige).values())


def end_bonuses(empire: Empire, chips: int, goods: int, prestige: int = 0) -> dict[str, int]:
    """Return each card's end bonus. A world of any kind counts as the one kind that gives the highest total."""
    scoring = [card for card in empire.cards if card.end_bonus]
    if not scoring:
        return {}
    named = [empire]
    if any(card.kind == "any" for card in empire.cards):
        named = [Empire([as_kind(card, kind) for card in empire.cards]) for kind in KINDS]
    bonuses = [{card.id: end_bonus(card, one, chips, goods, prestige) for card in scoring} for one in named]
    return max(bonuses, key=lambda by_card: sum(by_card.values()))


def end_bonus(development: Card, empire: Empire, chips: int, goods: int, prestige: int = 0) -> int:
    """Return the end bonus of one card, which can also be a world. Here a world of any kind has no kind."""
    total = sum([bonus_for(development, card) for card in empire.cards])
    if lines := [line for line in development.end_bonus if not isinstance(line, PerCard)]:
        kinds = {card.kind for card in empire.cards if card.kind in KINDS}
        held = Holdings(chips, empire.military, goods, prestige, kinds)
        total += sum(line.points(held) for line in lines)
    return total


@cache
def bonus_for(development: Card, card: Card) -> int:
    """Return what one tableau card adds to a development's end bonus, by the first line that it fits."""
    return next((line.vp for line in development.end_bonus if isinstance(line, PerCard) and card.fits(line)), 0)
