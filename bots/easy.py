"""The `easy` level: a beginner, who builds the biggest card in reach, sells goods and never looks at a rival."""

from collections.abc import Sequence
from random import Random

from engine.cards.card import Card
from engine.game.phases.consume import goods_options
from engine.game.phases.settle import ways_to_settle
from engine.game.prompts import Move, Option
from engine.game.secrecy import Observation, PublicSeat

WHIM = 1.5  # the most that chance adds to the appeal of an action
SIX_COST_VP = 4  # a guess, in place of counting the end bonus
SPARE_HAND = 7  # with this many cards, some can go for VP
OUT_OF_REACH = 3  # how much less a world appeals when it cannot be conquered


def play(observation: Observation, rng: Random) -> Move:
    you = observation.you
    assert you
    assert you.prompt
    seat, options = observation.seats[you.number], you.prompt.options
    if you.prompt.kind == "action":
        urges = _urges(seat, [observation.cards[card] for card in you.hand])
        urges = {action: urge + WHIM * rng.random() for action, urge in urges.items()}
        option = max(options, key=lambda option: sum(urges[action] for action in set(option.actions)))
    else:
        option = max(options, key=lambda option: (_option_appeal(observation, seat, option), rng.random()))
    return Move(you.prompt.id, option.id, _pick(observation, seat, option))


def _urges(seat: PublicSeat, hand: Sequence[Card]) -> dict[str, float]:
    empire, spare = seat.empire, len(hand) - 1
    can_develop = any(
        card.type == "development" and card.id not in seat.tableau and card.cost - 1 - empire.develop_discount <= spare
        for card in hand
    )
    can_settle = any(cost <= spare for card in hand if card.type == "world" for cost, _ in ways_to_settle(empire, card))
    goods = [card for card in empire.cards if card.id in seat.goods]
    can_score = len(goods) > 1 and any(option.vp for option in goods_options(empire, (), goods, ()))
    empty_worlds = sum(card.kind is not None for card in empire.cards) - len(goods)
    return {
        "explore-5": 1.0,
        "explore-1-1": 1.5,
        "develop": 2.5 * can_develop,
        "settle": 2.7 * can_settle,
        "trade": (3.0 if len(hand) < 4 else 1.5) * bool(goods),
        "consume-x2": 2.7 * can_score,
        "produce": min(2.4, 1.2 * empty_worlds),
    }


def _option_appeal(observation: Observation, seat: PublicSeat, option: Option) -> float:
    if option.card:
        return 1 + _card_appeal(seat, observation.cards[option.card]) - len(option.use) / 4
    return 2 * option.vp + option.cards + (0.5 if option.effect else 0)


def _card_appeal(seat: PublicSeat, card: Card) -> float:
    if card.id in seat.tableau:
        return -OUT_OF_REACH
    appeal = (SIX_COST_VP if card.end_bonus else card.vp) + len(card.powers) / 2 + (card.kind is not None)
    if card.military and not ways_to_settle(seat.empire, card):
        return min(appeal, OUT_OF_REACH) - OUT_OF_REACH
    return appeal


def _pick(observation: Observation, seat: PublicSeat, option: Option) -> tuple[str, ...]:
    pick, cards = option.pick, observation.cards
    if pick is None:
        return ()
    if pick.zone == "goods":
        return tuple(sorted(pick.cards, key=lambda world: seat.empire.price(cards[world]))[: pick.min])
    ranked = sorted(pick.cards, key=lambda card: _card_appeal(seat, cards[card]), reverse=pick.purpose == "keep")
    return tuple(ranked[: pick.max if seat.hand_size >= SPARE_HAND else pick.min])
