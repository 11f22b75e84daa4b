"""Choose which cards to keep, discard or save."""

from collections.abc import Sequence
from dataclasses import replace

from bots.normal.valuing import Choice, Valuer
from engine.game.empire import Empire
from engine.game.prompts import Option


def choose_kept(valuer: Valuer, options: Sequence[Option]) -> Choice:
    """Keep the best cards on offer. If cards are to be saved from the hand, save those that are least needed now."""
    (option,) = options
    assert option.pick
    if option.pick.zone == "hand":
        return choose_discards(valuer, options)
    ranked = valuer.worst_first(valuer.pickable(option), len(valuer.hand) + option.pick.min)
    ranked.sort(key=lambda card: card not in valuer.hand)
    return option, ranked[-option.pick.min :]


def choose_discards(valuer: Valuer, options: Sequence[Option]) -> Choice:
    """Discard the worst cards. If each option is also a start world, choose the world and the discards together."""
    return max((_discarding(valuer, option) for option in options), key=lambda choice: choice[0])[1]


def _discarding(valuer: Valuer, option: Option) -> tuple[float, Choice]:
    assert option.pick
    worth, count, cards = 0.0, option.pick.min, valuer.pickable(option)
    if option.card:
        world = valuer.observation.cards[option.card]
        worth = valuer.gain(world)
        founded = replace(valuer.seat, tableau=(world.id,), empire=Empire([world]))
        valuer = Valuer(valuer.observation, founded, option.pick.cards)
    size = len(cards) - count
    cards = valuer.worst_first(cards, size)
    return worth + valuer.hand_worth(cards[count:], size), (option, cards[:count])
