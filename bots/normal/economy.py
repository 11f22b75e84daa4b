"""What a tableau's powers earn in an average round."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from bots.normal import weights as w
from engine.cards import powers as p
from engine.cards.card import Card
from engine.game.empire import Empire
from engine.game.scoring import score

EARLY_MILITARY, HIGHEST_DEFENSE = 2, 7
GAMBLE_ODDS = 0.3
MOST_ODDS = 0.4  # for each good of the kind, of producing more than every rival
SALE_PRICE = 3  # of the good that a power sells, seldom the best one
FULL_SET = 4  # the goods that "consume all" is expected to take


@dataclass(frozen=True, slots=True)
class Slot:
    """Room for one good in a consume power, and what it yields."""

    vp: float
    cards: float
    kind: p.Kind | None = None
    needs: int = 1  # goods in all


@dataclass(frozen=True, slots=True)
class Economy:
    empire: Empire
    points: int  # without chips and goods
    vp: float  # a round
    cards: float  # a round
    reserve: float  # the cards that its one-time powers will save
    capacity: int  # the goods that it can turn into VP


@lru_cache(maxsize=2048)
def economy_of(tableau: tuple[Card, ...]) -> Economy:
    empire = Empire(tableau)
    supply = _supply(empire)
    slots = [slot for _, power in empire.consume for slot in _slots(power)]
    vp, cards = _consuming(supply, slots)
    for _, power in empire.consume:
        if isinstance(power, p.ConsumeDraw):
            cards += w.CONSUMES * power.cards
        elif isinstance(power, p.Gamble):
            cards += w.CONSUMES * GAMBLE_ODDS
        elif isinstance(power, p.ConsumeHand):
            vp += w.HAND_VP * power.cards * power.vp
    cards += _building(empire) + _trading(empire, supply) + w.PRODUCES * produce_draws(empire, supply)
    reserve = sum(one_time_saving(power) for _, power in empire.settle)
    return Economy(empire, score(empire, 0, 0), vp, cards, reserve, sum(slot.vp > 0 for slot in slots))


def one_time_saving(power: p.Power) -> float:
    if isinstance(power, p.DiscardForMilitary):
        return w.BORROWED_MILITARY * power.amount
    return w.FREE_SETTLE if isinstance(power, p.DiscardToSettleFree) else 0.0


def produce_draws(empire: Empire, produced: dict[Card, float]) -> float:
    """The cards drawn in a Produce phase, given each world's chance of getting a good."""
    cards = 0.0
    for source, power in empire.produce:
        if isinstance(power, p.DrawIfProduced):
            cards += power.cards * sum(chance for world, chance in produced.items() if world.id == source)
        elif isinstance(power, p.ProduceDraw):
            cards += power.cards
        elif isinstance(power, p.DrawPerWorld):
            cards += sum(world.kind == power.kind for world in empire.cards)
        elif isinstance(power, p.DrawPerKind):
            cards += sum(min(1.0, _of_kind(produced, kind)) for kind in p.KINDS)
        elif isinstance(power, p.DrawPerGood):
            cards += _of_kind(produced, power.kind)
        elif isinstance(power, p.DrawIfMost):
            cards += power.cards * min(1.0, MOST_ODDS * _of_kind(produced, power.kind))
    return cards


def refilled(empire: Empire, empty: Sequence[Card], *, bonus: bool = False) -> list[Card]:
    """Those of the empty worlds, given dearest first, that a Produce phase fills."""
    powers = [power.kind for _, power in empire.produce if isinstance(power, p.Windfall)] + [None] * bonus
    filled = []
    for world in empty:
        if world.goods == "production":
            filled.append(world)
        elif world.kind in powers or None in powers:
            powers.remove(world.kind if world.kind in powers else None)
            filled.append(world)
    return filled


def _of_kind(supply: dict[Card, float], kind: p.Kind) -> float:
    return sum(chance for world, chance in supply.items() if world.kind == kind)


def _supply(empire: Empire) -> dict[Card, float]:
    """Each world's chance of a good in a Produce phase, dearest first."""
    worlds = sorted([card for card in empire.cards if card.kind], key=empire.price, reverse=True)
    sure, chance = refilled(empire, worlds), w.WINDFALL_SUPPLY
    supply = {}
    for world in worlds:
        if world in sure:
            supply[world] = 1.0
        else:
            # The Produce bonus fills only one, and the dearest has first call on it.
            supply[world], chance = chance, chance * w.WINDFALL_SUPPLY
    return supply


def _trading(empire: Empire, supply: dict[Card, float]) -> float:
    price, unsold = 0.0, 1.0
    for world, chance in supply.items():
        price += unsold * chance * empire.price(world)
        unsold *= 1 - chance
    return w.TRADES * price


def _slots(power: p.ConsumePower) -> list[Slot]:
    if isinstance(power, p.ConsumeUpTo):
        return [Slot(power.vp, power.cards, power.kind)] * power.goods
    if isinstance(power, p.ConsumeExactly):
        return [Slot(power.vp / power.goods, power.cards / power.goods, power.kind, power.goods)] * power.goods
    if isinstance(power, p.ConsumeDifferent):
        # Goods of different kinds are harder to come by than as many of any kind.
        return [Slot(power.vp / power.goods, 0, needs=power.goods + 1)] * power.goods
    if isinstance(power, p.ConsumeAll):
        return [Slot(1 - 1 / FULL_SET, 0, needs=FULL_SET - 1)] * FULL_SET
    return [Slot(0, SALE_PRICE)] if isinstance(power, p.Sell) else []


def _consuming(supply: dict[Card, float], slots: list[Slot]) -> tuple[float, float]:
    """VP and cards a round, with the cheapest goods going to the best powers."""
    left, total = dict(reversed(supply.items())), sum(supply.values())
    vp = cards = idle = 0.0
    for slot in sorted(slots, key=lambda slot: (-slot.vp - slot.cards / 2, slot.kind is None)):
        room = usable = min(1.0, (total / slot.needs) ** 2) if slot.needs > 1 else 1.0
        for world, chance in left.items():
            if chance and room and slot.kind in (None, world.kind):
                taken = min(room, chance)
                left[world] -= taken
                room -= taken
        vp += slot.vp * (usable - room)
        cards += slot.cards * (usable - room)
        idle += room * (w.SPECIALIZED if slot.kind else 1)
    # Diminishing, since only so many of the missing partners will turn up.
    promise = w.IDLE_POWER * idle**0.5 + w.IDLE_GOOD * sum(left.values())
    return w.CONSUMED_VP * vp + w.ENGINE * vp**2 + promise, w.CONSUMES * cards


def _building(empire: Empire) -> float:
    """The cards gained or saved in Explore, Develop and Settle."""
    military = min(empire.military + w.SPECIALIZED * sum(power.amount for power in empire.specialized), HIGHEST_DEFENSE)
    return (
        w.SEE * empire.see
        + w.KEEP * empire.keep
        + w.DEVELOP_DISCOUNT * (empire.develop_discount + empire.draw_after_develop)
        + w.DEVELOP_DRAW * empire.draw_before_develop
        + w.SETTLE_DISCOUNT * sum(power.amount * (w.SPECIALIZED if power.kind else 1) for power in empire.discounts)
        + w.SETTLE_DRAW * empire.draw_after_settle
        + w.PAY_FOR_MILITARY * any(isinstance(power, p.PayForMilitary) for _, power in empire.settle)
        + (w.FIRST_MILITARY if military > 0 else w.NEGATIVE_MILITARY) * min(military, EARLY_MILITARY)
        + w.FURTHER_MILITARY * max(0, military - EARLY_MILITARY)
    )
