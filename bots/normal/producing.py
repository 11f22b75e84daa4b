"""Choose which worlds get a good, in Produce and as they are placed."""

from collections.abc import Sequence

from bots.normal.economy import produce_gains, refilled
from bots.normal.valuing import Choice, Valuer
from engine.cards.card import Card, as_kind
from engine.game.prompts import Option


def choose_windfalls(valuer: Valuer, options: Sequence[Option]) -> Choice:
    size, cards = len(valuer.hand), valuer.observation.cards
    hand = valuer.worst_first(valuer.hand, size)

    def worth(option: Option) -> tuple[float, float]:
        paid = option.pick.min if option.pick else 0
        goods = valuer.goods_worth([*valuer.goods, *(cards[world] for world in option.worlds)])
        goods += valuer.honours(goods=len(option.worlds))
        # The kind named for a world of any kind matters only to the powers that count goods produced.
        produced = [as_kind(cards[world], option.kind) for world in (*valuer.seat.produced, *option.worlds)]
        naming = produce_gains(valuer.seat.empire, dict.fromkeys(produced, 1.0))[0] if option.kind else 0.0
        return goods + valuer.hand_worth(hand[paid:], size - paid + option.cards), naming

    best = max(options, key=worth)
    return best, hand[: best.pick.min] if best.pick else ()


def produce_gain(valuer: Valuer, goods: Sequence[Card], actions: Sequence[str]) -> float:
    """Return what a Produce phase would gain with the bonuses of these actions, if it began with these goods."""
    empire = valuer.powers_in("produce", actions)
    empty = sorted([card for card in empire.cards if card.goods and card not in goods], key=empire.price, reverse=True)
    filled = refilled(empire, empty, actions)
    gain = valuer.goods_worth([*goods, *filled]) - valuer.goods_worth(goods)
    draws, prestige = produce_gains(empire, dict.fromkeys(filled, 1.0))
    draws += valuer.seat.saved
    gain += valuer.honours(goods=len(goods) + len(filled) - len(valuer.goods), prestige=round(prestige))
    return gain + valuer.drawing(draws) if draws else gain
