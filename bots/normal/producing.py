"""Produce: which windfall worlds to fill."""

from collections.abc import Sequence

from bots.normal.economy import produce_draws, refilled
from bots.normal.valuing import Valuer
from engine.cards.card import Card
from engine.game.prompts import Option


def choose_windfalls(valuer: Valuer, options: Sequence[Option]) -> tuple[Option, Sequence[Card]]:
    size = len(valuer.hand)
    hand = valuer.worst_first(valuer.hand, size)

    def worth(option: Option) -> float:
        paid = option.pick.min if option.pick else 0
        goods = [*valuer.goods, *(valuer.observation.cards[world] for world in option.worlds)]
        return valuer.goods_worth(goods) + valuer.hand_worth(hand[paid:], size - paid + option.cards)

    best = max(options, key=worth)
    return best, hand[: best.pick.min] if best.pick else ()


def produce_gain(valuer: Valuer, goods: Sequence[Card], actions: Sequence[str]) -> float:
    """What a Produce phase would gain with the bonuses of these actions, if it began with these goods."""
    empire = valuer.seat.empire
    empty = sorted([card for card in empire.cards if card.goods and card not in goods], key=empire.price, reverse=True)
    filled = refilled(empire, empty, actions)
    gain = valuer.goods_worth([*goods, *filled]) - valuer.goods_worth(goods)
    draws = produce_draws(empire, dict.fromkeys(filled, 1.0))
    return gain + valuer.drawing(draws) if draws else gain
