"""Estimate what it costs, in VP, to pay for powers and to part with hand cards."""

from collections.abc import Sequence

from bots.normal.valuing import Choice, Valuer
from engine.cards.card import Card
from engine.cards.parts import Parts
from engine.game.means import serves_as
from engine.game.prompts import Option


def price_of(valuer: Valuer, powers: Sequence[Parts]) -> float:
    """Return the cost of the tableau cards, goods and prestige that these powers take. Hand cards are not counted."""
    cost, goods, prestige = 0.0, cheapest_first(valuer, valuer.goods), 0
    for power in powers:
        if price := power.price:
            prestige += price.prestige
            if price.discard_self:
                lost = valuer.observation.cards[power.source]
                cost += lost.vp + valuer.powers_lost(lost)
            for kind in price.goods:
                if fitting := [world for world in goods if serves_as(kind, world)]:
                    goods.remove(fitting[0])
    if len(goods) < len(valuer.goods):
        cost += valuer.goods_worth(valuer.goods) - valuer.goods_worth(goods)
    return cost - valuer.honours(prestige=-prestige)


def discarding(valuer: Valuer, count: int, draws: int = 0) -> tuple[float, list[Card]]:
    """Return the loss from discarding the worst hand cards and then drawing, and those cards."""
    size = valuer.seat.hand_size
    hand = valuer.worst_first(valuer.hand, size)
    return valuer.hand_worth(hand, size) - valuer.hand_worth(hand[count:], size - count + draws), hand[:count]


def cheapest_first(valuer: Valuer, goods: Sequence[Card]) -> list[Card]:
    """Sort goods by price. At the same price, goods that will be produced again come first."""
    return sorted(goods, key=lambda world: (valuer.economy.price(world), world.goods == "windfall"))


def choose_good(valuer: Valuer, options: Sequence[Option]) -> Choice:
    (option,) = options
    return option, cheapest_first(valuer, valuer.pickable(option))[:1]


def choose_purchase(valuer: Valuer, options: Sequence[Option]) -> Choice:
    """Choose between passing and the options that give a fixed gain for hand cards or prestige."""
    return max((purchase(valuer, option) for option in options), key=lambda choice: choice[0])[1]


def purchase(valuer: Valuer, option: Option) -> tuple[float, Choice]:
    loss, cards = discarding(valuer, option.pick.min if option.pick else 0, option.cards)
    return option.vp + valuer.honours(chips=option.vp, prestige=option.prestige) - loss, (option, cards)
