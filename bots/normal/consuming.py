"""Decide the order of the Consume powers, and which goods, cards and prestige they get."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from bots.normal import weights as w
from bots.normal.clock import haste
from bots.normal.spending import cheapest_first, discarding, purchase
from bots.normal.valuing import TIE_BREAK, Choice, Valuer
from engine.cards.card import Card
from engine.cards.parts import Parts
from engine.game.actions import vp_factor
from engine.game.consuming import goods_options
from engine.game.options import Options
from engine.game.phases.consume import GUESSES
from engine.game.prompts import Option


@dataclass(frozen=True, slots=True)
class Takings:
    vp: int
    cards: int
    prestige: int
    goods: Sequence[Card]  # those left


def choose_consumption(valuer: Valuer, options: Sequence[Option]) -> Choice:
    """Choose the next Consume move. Free gains come first, and powers that take hand cards come last."""
    for option in options:
        if option.effect in ("draw", "vp") or option.guess == _best_guess(valuer.observation.options):
            return option, ()
    if spending := [option for option in options if option.effect in ("goods", "sell")]:
        seat = valuer.seat
        best = max(spending, key=lambda option: _worth(valuer, _play_out(valuer, seat.actions, seat.used, option)))
        return best, _goods_picked(valuer, best)
    optional = [_optional(valuer, option) for option in options]
    worthwhile = [choice for gain, choice in optional if gain > 0 or _takes_up_to(choice[0])]
    if worthwhile:
        return min(worthwhile, key=lambda choice: _takes_up_to(choice[0]))
    return max(optional, key=lambda choice: choice[0])[1]


def consume_gain(valuer: Valuer, actions: Sequence[str]) -> float:
    """Return what a Consume phase would gain, with the bonuses of these actions."""
    empire, factor = valuer.powers_in("consume", actions), vp_factor(actions)
    takings = _play_out(valuer, actions, ())
    vp, cards = takings.vp + factor * empire.gain("vp").vp, takings.cards + empire.gain("draw").cards
    gain = sum(_optional_gain(valuer, power, factor) for power in empire.at_any(("hand", "prestige")))
    return gain + _worth(valuer, Takings(vp, cards, takings.prestige, takings.goods)) - valuer.goods_worth(valuer.goods)


def goods_left(valuer: Valuer, actions: Sequence[str]) -> Sequence[Card]:
    """Return the goods that would be left after a Consume phase with the bonuses of these actions."""
    return _play_out(valuer, actions, ()).goods


def _worth(valuer: Valuer, takings: Takings) -> float:
    worth = takings.vp + valuer.goods_worth(takings.goods) + valuer.honours(chips=takings.vp, prestige=takings.prestige)
    if takings.cards:
        worth += valuer.drawing(takings.cards)
    if takings.vp:
        worth += haste(valuer.observation, valuer.seat, takings.vp, chips=takings.vp)
    return worth


def _play_out(
    valuer: Valuer, actions: Sequence[str], used: Sequence[tuple[str | None, str]], step: Option | None = None
) -> Takings:
    """Return the takings of a Consume phase that starts with `step`, if given, and then uses the best-paying powers."""
    empire = valuer.powers_in("consume", actions)
    goods, vp, cards, prestige = valuer.goods[:], 0, 0, 0
    while step := step or _best_paying(valuer, goods_options(empire, actions, goods, used)):
        for world in (*_goods_picked(valuer, step), *map(valuer.observation.cards.__getitem__, step.worlds)):
            goods.remove(world)
        vp, cards, prestige, used = vp + step.vp, cards + step.cards, prestige + step.prestige, (*used, step.power)
        step = None
    return Takings(vp, cards, prestige, goods)


def _best_paying(valuer: Valuer, options: Sequence[Option]) -> Option | None:
    def pay(option: Option) -> tuple[float, int]:
        picked, choices = (option.pick.min, len(option.pick.cards)) if option.pick else (0, 0)
        gain = option.vp + option.cards * valuer.card + valuer.honours(prestige=option.prestige)
        # Of two powers that pay the same, the one with fewer choices goes first, while its goods are still there.
        return gain / max(1, picked + len(option.worlds)), -choices

    return max(options, key=pay, default=None)


def _goods_picked(valuer: Valuer, option: Option) -> list[Card]:
    return cheapest_first(valuer, valuer.pickable(option))[: option.pick.min] if option.pick else []


def _takes_up_to(option: Option) -> bool:
    return option.pick is not None and option.pick.min == 0


def _optional(valuer: Valuer, option: Option) -> tuple[float, Choice]:
    """Return the gain from passing or from a power that takes no goods, with the cards to pick."""
    if option.pick and _takes_up_to(option):
        gain, cards = _hand_picked(valuer, option.pick.max, option.vp_per_pick, option.cards_per_pick)
        return gain, (option, cards)
    if option.pick and option.pick.purpose == "ante":
        stake = max(valuer.pickable(option), key=lambda card: _ante_gain(valuer, card))
        return _ante_gain(valuer, stake), (option, [stake])
    return purchase(valuer, option)


def _optional_gain(valuer: Valuer, power: Parts, factor: int) -> float:
    """Return what a power that may take hand cards or prestige would gain, if it is used only where that pays."""
    price, gain, seat = power.price, power.gain, valuer.seat
    assert price
    if price.take == "up_to":
        return _hand_picked(valuer, price.hand, gain.vp, gain.cards)[0]
    if price.hand > seat.hand_size or price.prestige > seat.prestige:
        return 0.0
    vp = gain.vp * (factor if price.prestige else 1)
    honours = valuer.honours(chips=vp, prestige=gain.prestige - price.prestige)
    return max(0.0, vp + honours - discarding(valuer, price.hand, gain.cards)[0])


def _hand_picked(valuer: Valuer, most: int, vp: int, draws: int) -> tuple[float, list[Card]]:
    """Return the gain from discarding up to so many hand cards, each for VP or new cards, and those cards."""
    size = valuer.seat.hand_size
    hand = valuer.worst_first(valuer.hand, size)
    worths = [
        vp * count
        + valuer.honours(chips=vp * count)
        + valuer.hand_worth(hand[count:], size + (draws - 1) * count)
        + (TIE_BREAK + w.CHOICE * valuer.card) * draws * count
        for count in range(min(most, size) + 1)
    ]
    best = max(worths)
    return best - worths[0], hand[: worths.index(best)]


def _ante_gain(valuer: Valuer, stake: Card) -> float:
    losing = _share_up_to(valuer.observation.options, stake.cost) ** stake.cost
    rest, size = valuer.hand[:], len(valuer.hand)
    rest.remove(stake)
    loss = valuer.hand_worth(valuer.hand, size) - valuer.hand_worth(rest, size - 1)
    return (1 - losing) * (valuer.drawing(1) + w.CHOICE * valuer.card * (stake.cost - 1)) - losing * loss


@cache
def _share_up_to(options: Options, cost: int) -> float:
    """Return the share of the deck that has at most this cost or defense."""
    cards = options.cards.values()
    return sum(card.copies for card in cards if card.cost <= cost) / sum(card.copies for card in cards)


@cache
def _best_guess(options: Options) -> int:
    """Return the commonest cost or defense."""
    return max(GUESSES, key=lambda cost: sum(card.copies for card in options.cards.values() if card.cost == cost))
