"""Play the `easy` level: a beginner, who builds the biggest card in reach, sells goods and ignores its rivals."""

from collections.abc import Sequence
from random import Random

from bots.narrowing import seeing_through_headings
from engine.cards.card import Card
from engine.cards.goals import GOALS, Goal
from engine.game.actions import SEARCH, STRENGTHENED
from engine.game.consuming import goods_options
from engine.game.means import Means
from engine.game.modules.goals import Standing
from engine.game.modules.search import CATEGORIES
from engine.game.prompts import Move, Option
from engine.game.secrecy import Observation, PublicSeat
from engine.game.ways import ways_to_develop, ways_to_place

WHIM = 1.5  # the most that chance adds to the appeal of an action
STRONGER = 1.2  # how much more an action appeals when it is strengthened
SIX_COST_VP = 4  # a guess, in place of counting the end bonus
SPARE_HAND = 7  # with this many cards, some can go for VP or prestige
OUT_OF_REACH = 3  # how much less a world appeals when it cannot be conquered
PRESTIGE_VP = 1


@seeing_through_headings
def play(observation: Observation, rng: Random) -> Move:
    you = observation.you
    assert you
    assert you.prompt
    seat, options = observation.seats[you.number], you.prompt.options
    if you.prompt.kind in ("action", "late-action"):
        urges = _urges(observation, seat, [observation.cards[card] for card in you.hand], rng)
        option = max(options, key=lambda option: sum(urges[action] for action in set(option.actions)))
    else:
        option = max(options, key=lambda option: (_option_appeal(observation, seat, option), rng.random()))
    return Move(you.prompt.id, option.id, _pick(observation, seat, option))


def _urges(observation: Observation, seat: PublicSeat, hand: Sequence[Card], rng: Random) -> dict[str, float]:
    empire, spare = seat.empire, len(hand) - 1
    goods = [observation.cards[world] for world in seat.goods]
    means = Means(empire, goods, seat.prestige)
    developments = [card for card in hand if card.type == "development" and card.id not in seat.tableau]
    can_develop = any(cost <= spare for card in developments for cost, _ in ways_to_develop(means, card, bonus=1))
    can_settle = any(cost <= spare for card in hand if card.type == "world" for cost, _ in ways_to_place(means, card))
    can_score = len(goods) > 1 and any(option.vp for option in goods_options(empire, (), goods, ()))
    empty_worlds = sum(card.goods is not None and card.id not in seat.goods for card in empire.cards)
    needs = {
        "explore-5": 1.0,
        "explore-1-1": 1.5,
        "develop": 2.5 * can_develop,
        "settle": 2.7 * can_settle,
        "trade": (3.0 if len(hand) < 4 else 1.5) * bool(goods),
        "consume-x2": 2.7 * can_score,
        "produce": min(2.4, 1.2 * empty_worlds),
    }
    urges = {action: need + WHIM * rng.random() for action, need in needs.items()}
    for special, action in STRENGTHENED.items():
        urges[special] = urges[action] * STRONGER if needs[action] > 2 else 0.0
    urges[SEARCH] = 0.0 if can_develop or can_settle or goods else urges["explore-1-1"] * STRONGER
    return urges


def _option_appeal(observation: Observation, seat: PublicSeat, option: Option) -> float:
    """Rate how much an option appeals to the bot. Passing is rated 0."""
    cards = observation.cards
    if option.target:
        return _fight_appeal(observation, seat, option)
    if option.card:
        appeal = 1 + _card_appeal(observation, seat, cards[option.card]) - len(option.use) / 4
        if option.pick and option.pick.purpose == "replace":
            appeal -= min(_card_appeal(observation, seat, cards[world]) for world in option.pick.cards)
        return appeal
    if option.effect == "search":
        fitting = [card for card in cards.values() if CATEGORIES[option.id](card)]
        return sum(_card_appeal(observation, seat, card) - card.cost / 2 for card in fitting) / len(fitting)
    if option.prestige > 0 and option.pick and option.pick.zone == "hand" and seat.hand_size < SPARE_HAND / 2:
        return -1.0
    return 2 * (option.vp + PRESTIGE_VP * option.prestige) + option.cards + (0.5 if option.effect else 0)


def _fight_appeal(observation: Observation, seat: PublicSeat, option: Option) -> float:
    """Rate an option in a takeover. The bot attacks whatever it can, and defends only its own worlds, cheaply."""
    target = option.target
    assert target
    if not option.effect:
        return 0.0
    if option.effect == "prevent" and target.owner != seat.number:
        return -1.0
    world = observation.cards[target.world]
    return 2 + world.vp + len(world.powers) / 2 - len(option.use) / 4 - (option.pick.min / 2 if option.pick else 0)


def _card_appeal(observation: Observation, seat: PublicSeat, card: Card) -> float:
    if card.id in seat.tableau:
        return -OUT_OF_REACH
    appeal = (SIX_COST_VP if card.end_bonus else card.vp) + len(card.powers) / 2 + (card.kind is not None)
    if card.military and not ways_to_place(Means(seat.empire), card):
        return min(appeal, OUT_OF_REACH) - OUT_OF_REACH
    return (
        appeal + PRESTIGE_VP * (card.prestige and observation.options.box.prestige) + _goal_vp(observation, seat, card)
    )


def _goal_vp(observation: Observation, seat: PublicSeat, card: Card) -> int:
    """Return the VP of the unclaimed goals that placing this card would meet."""
    if not observation.goals:
        return 0
    before, after = Standing(seat.empire), Standing(seat.empire.plus(card))
    unclaimed = [GOALS[id] for id in observation.goals if not any(id in other.goals for other in observation.seats)]
    return sum(goal.vp for goal in unclaimed if _meets(after, goal) and not _meets(before, goal))


def _meets(standing: Standing, goal: Goal) -> bool:
    count, needed = standing.progress(goal)
    return count >= needed


def _pick(observation: Observation, seat: PublicSeat, option: Option) -> tuple[str, ...]:
    pick, cards = option.pick, observation.cards
    if pick is None:
        return ()
    if pick.zone == "goods":
        return tuple(sorted(pick.cards, key=lambda world: seat.empire.price(cards[world]))[: pick.min])
    best_first = pick.purpose in ("keep", "save")
    ranked = sorted(pick.cards, key=lambda card: _card_appeal(observation, seat, cards[card]), reverse=best_first)
    return tuple(ranked[: pick.max if seat.hand_size >= SPARE_HAND else pick.min])
