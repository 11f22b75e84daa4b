"""Which cards to keep: at set-up, in Explore and at the hand limit."""

from collections.abc import Sequence
from dataclasses import replace

from bots.normal.valuing import Valuer
from engine.cards.card import Card
from engine.game.empire import Empire
from engine.game.prompts import Option


def choose_explored(valuer: Valuer, options: Sequence[Option]) -> tuple[Option, Sequence[Card]]:
    (option,) = options
    assert option.pick
    explored = [valuer.observation.cards[card] for card in option.pick.cards]
    ranked = valuer.worst_first(explored, len(valuer.hand) + option.pick.min)
    ranked.sort(key=lambda card: card not in valuer.hand)
    return option, ranked[-option.pick.min :]


def choose_discards(valuer: Valuer, options: Sequence[Option]) -> tuple[Option, Sequence[Card]]:
    """With New Worlds each option is a start world too, and is judged together with the hand that suits it."""
    _, option, discards = max((_discarding(valuer, option) for option in options), key=lambda choice: choice[0])
    return option, discards


def _discarding(valuer: Valuer, option: Option) -> tuple[float, Option, list[Card]]:
    assert option.pick
    worth, count = 0.0, option.pick.min
    if option.card:
        world = valuer.observation.cards[option.card]
        worth = valuer.gain(world)
        founded = replace(valuer.seat, tableau=(world.id,), empire=Empire([world]))
        valuer = Valuer(valuer.observation, founded, option.pick.cards)
    size = len(valuer.hand) - count
    hand = valuer.worst_first(valuer.hand, size)
    return worth + valuer.hand_worth(hand[count:], size), option, hand[:count]
