"""Consume: the order of the powers, and which goods and cards they get."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from bots.normal.clock import haste
from bots.normal.valuing import Valuer
from engine.cards.card import Card
from engine.game.consuming import goods_options
from engine.game.options import Options
from engine.game.phases.consume import GUESSES
from engine.game.prompts import Option


@dataclass(frozen=True, slots=True)
class Takings:
    vp: int
    cards: int
    goods: Sequence[Card]  # those left


def choose_consumption(valuer: Valuer, options: Sequence[Option]) -> tuple[Option, Sequence[Card]]:
    """Draws come first and hand cards go last, when the most is known about the hand."""
    for option in options:
        if option.effect == "draw" or option.guess == _best_guess(valuer.observation.options):
            return option, ()
    if spending := [option for option in options if option.effect in ("goods", "sell")]:
        seat = valuer.seat
        best = max(spending, key=lambda option: _worth(valuer, _play_out(valuer, seat.actions, seat.used, option)))
        return best, _goods_picked(valuer, best)
    option = next(option for option in options if option.effect == "hand")
    assert option.pick
    return option, _hand_picked(valuer, option.pick.max, option.vp_per_pick)[1]


def consume_gain(valuer: Valuer, actions: Sequence[str]) -> float:
    """What a Consume phase would gain, with the bonuses of these actions."""
    takings = _play_out(valuer, actions, ())
    empire = valuer.seat.empire
    draws = empire.gain("draw").cards
    gain = sum(_hand_picked(valuer, power.price.hand, power.gain.vp)[0] for power in empire.at("hand") if power.price)
    takings = Takings(takings.vp, takings.cards + draws, takings.goods)
    return gain + _worth(valuer, takings) - valuer.goods_worth(valuer.goods)


def goods_left(valuer: Valuer, actions: Sequence[str]) -> Sequence[Card]:
    """After a Consume phase with the bonuses of these actions."""
    return _play_out(valuer, actions, ()).goods


def _worth(valuer: Valuer, takings: Takings) -> float:
    worth = takings.vp + valuer.goods_worth(takings.goods)
    if takings.cards:
        worth += valuer.drawing(takings.cards)
    if takings.vp:
        worth += haste(valuer.observation, valuer.seat, takings.vp, chips=takings.vp)
    return worth


def _play_out(
    valuer: Valuer, actions: Sequence[str], used: Sequence[tuple[str | None, str]], step: Option | None = None
) -> Takings:
    """Take the step, if one is given, and then always the power that pays most for a good."""
    goods, vp, cards = valuer.goods, 0, 0
    while step := step or _best_paying(valuer, goods_options(valuer.seat.empire, actions, goods, used)):
        picked = _goods_picked(valuer, step)
        goods = [world for world in goods if world.id not in step.worlds and world not in picked]
        vp, cards, used = vp + step.vp, cards + step.cards, (*used, step.power)
        step = None
    return Takings(vp, cards, goods)


def _best_paying(valuer: Valuer, options: Sequence[Option]) -> Option | None:
    def pay(option: Option) -> tuple[float, int]:
        picked, choices = (option.pick.min, len(option.pick.cards)) if option.pick else (0, 0)
        # Of equals the fussier goes first, while its goods are still there.
        return (option.vp + option.cards * valuer.card) / (picked + len(option.worlds)), -choices

    return max(options, key=pay, default=None)


def _goods_picked(valuer: Valuer, option: Option) -> list[Card]:
    """The cheapest goods, and of equals those that will be produced again."""
    if option.pick is None:
        return []
    worlds = [valuer.observation.cards[world] for world in option.pick.cards]
    worlds.sort(key=lambda world: (valuer.seat.empire.price(world), world.goods == "windfall"))
    return worlds[: option.pick.min]


def _hand_picked(valuer: Valuer, most: int, vp: int) -> tuple[float, list[Card]]:
    """The gain from discarding hand cards for VP, and those cards."""
    size = valuer.seat.hand_size
    hand = valuer.worst_first(valuer.hand, size)
    worths = [vp * count + valuer.hand_worth(hand[count:], size - count) for count in range(min(most, size) + 1)]
    best = max(worths)
    return best - worths[0], hand[: worths.index(best)]


@cache
def _best_guess(options: Options) -> int:
    """The commonest cost or defense."""
    return max(GUESSES, key=lambda cost: sum(card.copies for card in options.cards.values() if card.cost == cost))
