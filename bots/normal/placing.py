"""Choose what to place and what to pay with, in Develop, Settle and Settle's further steps."""

from collections.abc import Iterator, Sequence

from bots.normal import weights as w
from bots.normal.clock import haste
from bots.normal.spending import price_of
from bots.normal.takeovers import attack_gain, takeover_gain
from bots.normal.valuing import Choice, Valuer
from engine.cards.card import Card
from engine.cards.parts import Parts
from engine.game.actions import plain
from engine.game.empire import Empire
from engine.game.means import Means, powers_of
from engine.game.prompts import Option
from engine.game.ways import helping_powers, ways_to_develop, ways_to_place


def choose_placement(valuer: Valuer, options: Sequence[Option]) -> Choice:
    return max((_judged(valuer, option) for option in options), key=lambda choice: choice[0])[1]


def placement_gains(valuer: Valuer, phase: str, empire: Empire, *, bonus: bool) -> list[tuple[float, Card, int]]:
    """Return the gain, the card and the cost of each worthwhile placement with these powers, the best first."""
    passing = valuer.hand_worth(valuer.hand, len(valuer.hand))
    gains = []
    for card, cost, use in _placements(valuer, phase, empire, bonus):
        if cost < len(valuer.hand):
            powers = helping_powers(card, use, valuer.observation.cards)
            worth, _ = _after_placing(valuer, empire, card, cost, powers, bonus and phase == "settle")
            if worth > passing:
                gains.append((worth - passing, card, cost))
    return sorted(gains, key=lambda gain: -gain[0])


def gain_without_placing(valuer: Valuer) -> float:
    """Return what a Settle phase offers a seat that places no first world."""
    return takeover_gain(valuer) + (_flip_gain(valuer) if valuer.seat.empire.at("flip") else 0.0)


def _judged(valuer: Valuer, option: Option) -> tuple[float, Choice]:
    """Return the worth of the option and of the hand that it leaves, with the cards to pick."""
    observation, seat = valuer.observation, valuer.seat
    empire = powers_of(observation, seat)
    if option.card is None:
        return valuer.hand_worth(valuer.hand, len(valuer.hand)) + _gain_from_no_card(valuer, option), (option, ())
    card = observation.cards[option.card]
    if option.pick and option.pick.purpose == "replace":
        old = max(valuer.pickable(option), key=lambda old: _after_replacing(valuer, card, old, option.prestige))
        return _after_replacing(valuer, card, old, option.prestige), (option, [old])
    powers = helping_powers(card, option.use, observation.cards)
    if option.effect:
        powers += [power for power in empire.powers if (power.source, power.when) == option.power]
    has_bonus = plain(seat.actions).count("settle") > observation.repeat
    bonus = card.type == "world" and has_bonus and not seat.so_far.won
    worth, payment = _after_placing(valuer, empire, card, option.pick.min if option.pick else 0, powers, bonus)
    return worth, (option, payment)


def _gain_from_no_card(valuer: Valuer, option: Option) -> float:
    if option.target:
        return attack_gain(valuer, option.target)
    if option.effect:
        return _flip_gain(valuer)
    if valuer.observation.step != "settle":
        return 0.0
    # With a power for a second world, placing the first does not rule a takeover out.
    return gain_without_placing(valuer) - (takeover_gain(valuer) if valuer.seat.empire.at("second") else 0.0)


def _flip_gain(valuer: Valuer) -> float:
    return w.FLIPPED_WORLD + valuer.drawing(1)


def _placements(valuer: Valuer, phase: str, empire: Empire, bonus: bool) -> Iterator[tuple[Card, int, tuple[str, ...]]]:
    means = Means(empire, valuer.goods, valuer.seat.prestige)
    for card in dict.fromkeys(valuer.hand):
        if phase == "settle" and card.type == "world":
            yield from ((card, *way) for way in ways_to_place(means, card))
        elif phase == "develop" and card.type == "development" and card not in empire.cards:
            yield from ((card, *way) for way in ways_to_develop(means, card, bonus))


def _after_placing(
    valuer: Valuer, empire: Empire, card: Card, cost: int, powers: Sequence[Parts], draws: int
) -> tuple[float, list[Card]]:
    """Return the worth of the card and of the hand that is left, and the payment."""
    after = valuer.with_card(card).empire
    reward = empire.gain("after_settle" if card.type == "world" else "after_develop", card)
    rest = valuer.hand[:]
    rest.remove(card)
    size = len(rest) - cost + draws + reward.cards - reward.discard
    if 0 < cost < len(rest):
        rest = valuer.worst_first(rest, size, after)
    worth = valuer.gain(card) + w.TEMPO * valuer.can_use + valuer.hand_worth(rest[cost:], size, after)
    if powers:
        earning = [*powers, *(empire.at("after_buying") if any(power.when == "buy" for power in powers) else ())]
        worth += valuer.honours(prestige=sum(power.gain.prestige for power in earning)) - price_of(valuer, powers)
    lost = [valuer.observation.cards[power.source] for power in powers if power.price and power.price.discard_self]
    points = valuer.points(card) - sum(card.vp for card in lost)
    return worth + haste(valuer.observation, valuer.seat, points, cards=1 - len(lost)), rest[:cost]


def _after_replacing(valuer: Valuer, new: Card, old: Card, prestige: int) -> float:
    rest = [card for card in valuer.hand if card is not new]
    gain = valuer.without(old).having(new, int(new.goods == "windfall"), prestige + new.prestige)
    return gain - valuer.world_lost(old) + valuer.hand_worth(rest, len(rest))
