"""Decide on searches: what one would find, which category to name, and whether to keep the card found."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from bots.normal.valuing import Choice, Valuer
from engine.cards.card import Card
from engine.game.modules.search import CATEGORIES, categories
from engine.game.prompts import Option


def choose_category(valuer: Valuer, options: Sequence[Option]) -> Choice:
    unseen = _unseen(valuer)
    return max(options, key=lambda option: _finding(valuer, unseen, option.id)), ()


def choose_found(valuer: Valuer, options: Sequence[Option]) -> Choice:
    """Keep the card that was found, unless the next one would be better on average."""
    keep, go_on = sorted(options, key=lambda option: option.card is None)
    assert keep.card
    assert keep.category
    others = _worths(valuer, _unseen(valuer), keep.category)
    is_poor = others and _worth(valuer, valuer.observation.cards[keep.card]) < fmean(others)
    return go_on if is_poor else keep, ()


def search_gain(valuer: Valuer) -> float:
    """Return what a search of the best category would gain."""
    unseen = _unseen(valuer)
    return max(_finding(valuer, unseen, category) for category in categories(valuer.observation.options))


def _finding(valuer: Valuer, unseen: Sequence[Card], category: str) -> float:
    """Return the mean worth of the card that is kept, when the first is refused if it is below the mean."""
    worths = _worths(valuer, unseen, category)
    if not worths:
        return 0.0
    mean = fmean(worths)
    return fmean(max(worth, mean) for worth in worths)


def _worths(valuer: Valuer, unseen: Sequence[Card], category: str) -> list[float]:
    return [_worth(valuer, card) for card in filter(CATEGORIES[category], unseen)]


def _worth(valuer: Valuer, card: Card) -> float:
    size = len(valuer.hand)
    return valuer.hand_worth([*valuer.hand, card], size + 1) - valuer.hand_worth(valuer.hand, size)


def _unseen(valuer: Valuer) -> list[Card]:
    """Return each copy that the search might turn up."""
    observation = valuer.observation
    copies = Counter({card: card.copies for card in observation.cards.values()})
    copies.subtract(valuer.hand)
    copies.subtract(observation.cards[card] for seat in observation.seats for card in (*seat.tableau, *seat.shown))
    return list(copies.elements())
