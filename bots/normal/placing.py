"""Develop and Settle: what to place, and what to pay with."""

from collections.abc import Iterator, Sequence

from bots.normal import weights as w
from bots.normal.clock import haste
from bots.normal.economy import one_time_saving
from bots.normal.valuing import Valuer
from engine.cards.card import Card
from engine.game.means import Means
from engine.game.prompts import PASS, Option
from engine.game.ways import helping_powers, ways_to_develop, ways_to_place


def choose_placement(valuer: Valuer, options: Sequence[Option]) -> tuple[Option, Sequence[Card]]:
    observation = valuer.observation
    bonus = observation.phase == "settle" and valuer.seat.actions.count("settle") > observation.repeat
    best, choice = valuer.hand_worth(valuer.hand, len(valuer.hand)), (PASS, list[Card]())
    for option in options:
        if option.card:
            cost = option.pick.min if option.pick else 0
            worth, payment = _after_placing(valuer, observation.cards[option.card], cost, option.use, bonus)
            if worth > best:
                best, choice = worth, (option, payment)
    return choice


def placement_gains(valuer: Valuer, phase: str, *, bonus: bool) -> list[tuple[float, Card, int]]:
    """What each worthwhile placement would gain in such a phase, with its card and cost, the best first."""
    passing = valuer.hand_worth(valuer.hand, len(valuer.hand))
    gains = []
    for card, cost, use in _placements(valuer, phase, bonus):
        if cost < len(valuer.hand):
            worth, _ = _after_placing(valuer, card, cost, use, bonus and phase == "settle")
            if worth > passing:
                gains.append((worth - passing, card, cost))
    return sorted(gains, key=lambda gain: -gain[0])


def _placements(valuer: Valuer, phase: str, bonus: bool) -> Iterator[tuple[Card, int, tuple[str, ...]]]:
    means = Means(valuer.seat.empire, valuer.goods, valuer.seat.prestige)
    for card in dict.fromkeys(valuer.hand):
        if phase == "settle" and card.type == "world":
            yield from ((card, *way) for way in ways_to_place(means, card))
        elif phase == "develop" and card.type == "development" and card not in means.empire.cards:
            yield from ((card, *way) for way in ways_to_develop(means, card, bonus))


def _after_placing(valuer: Valuer, card: Card, cost: int, use: Sequence[str], draws: int) -> tuple[float, list[Card]]:
    """The worth of the card and of the hand that is left, and the payment."""
    before, after = valuer.seat.empire, valuer.with_card(card).empire
    draws += before.gain("after_settle" if card.type == "world" else "after_develop", card).cards
    rest = valuer.hand[:]
    rest.remove(card)
    size = len(rest) - cost + draws
    if 0 < cost < len(rest):
        rest = valuer.worst_first(rest, size, after)
    points = valuer.points(card)
    worth = valuer.gain(card) + w.TEMPO * valuer.can_use + valuer.hand_worth(rest[cost:], size, after)
    helpers = helping_powers(card, use, valuer.observation.cards)
    spent = [power for power in helpers if power.price and power.price.discard_self]
    for power in spent:
        lost = valuer.observation.cards[power.source]
        worth -= lost.vp + valuer.saving(one_time_saving(power))
        points -= lost.vp
    return worth + haste(valuer.observation, valuer.seat, points, cards=1 - len(spent)), rest[:cost]
