"""Estimate what a tableau's goods would yield. The engine says what each power takes and gives."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from engine.cards.card import Card, parts_of, world
from engine.cards.parts import Kind, Parts
from engine.game.consuming import goods_options
from engine.game.empire import Empire

Goods = tuple[Card, ...]  # the world of each, cheapest first


class Yield(NamedTuple):
    vp: int
    cards: int
    prestige: int
    left: Goods


@cache
def good_of_kind(kind: Kind) -> Card:
    """Return a stand-in for any world of a kind, so that tableaus can share what has been worked out."""
    return world(kind, kind, 0, 0, production=kind)


@cache
def good_on(card: Card) -> Card:
    assert card.kind
    is_singled_out = any(power.when == "goods" and power.this_world for power in parts_of(card))
    return card if is_singled_out else good_of_kind(card.kind)


def best_first(empire: Empire) -> list[Card]:
    """Return the cards that consume goods, in the order in which to use them."""
    cards = {card.id: card for card in empire.cards}
    return [cards[power.source] for power in sorted(empire.at("goods"), key=_rank)]


def _rank(power: Parts) -> tuple[float, bool]:
    price = power.price
    assert price
    per_good = power.gain.vp / (len(price.goods) if price.take in ("exactly", "different") else 1)
    # A power that takes everything goes after those that give 1 VP a good. Among equals, the fussier goes first.
    return -0.7 if price.take == "all" else -per_good, set(price.goods) <= {"any"}


def consume(consumers: Iterable[Card], goods: Goods) -> Yield:
    vp = cards = prestige = 0
    for consumer in consumers:
        if not goods:
            break
        more_vp, more_cards, more_prestige, goods = _consumed_by(consumer, goods)
        vp, cards, prestige = vp + more_vp, cards + more_cards, prestige + more_prestige
    return Yield(vp, cards, prestige, goods)


@lru_cache(maxsize=50_000)
def _consumed_by(consumer: Card, goods: Goods) -> Yield:
    options = goods_options(Empire([consumer]), (), goods, [(consumer.id, "sell")])
    if not options:
        return Yield(0, 0, 0, goods)
    best, left = max(options, key=lambda option: (option.vp, option.cards)), list(goods)
    for spent in best.pick.cards[: best.pick.min] if best.pick else best.worlds:
        left.remove(next(good for good in left if good.id == spent))
    return Yield(best.vp, best.cards, best.prestige, tuple(left))
