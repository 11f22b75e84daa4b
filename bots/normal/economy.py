"""Estimate what a tableau's powers earn in an average round."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from bots.normal import weights as w
from engine.cards.card import Card
from engine.cards.parts import KINDS, Count, Kind, Parts
from engine.cards.powers import When
from engine.game.empire import Empire
from engine.game.means import Means, serves_as
from engine.game.phases.produce import free_windfalls, producing_worlds
from engine.game.scoring import score

EARLY_MILITARY, HIGHEST_DEFENSE = 2, 7
GAMBLE_ODDS = 0.3
MOST_ODDS = 0.4  # for each good of the kind, of producing more than every rival
SALE_PRICE = 3  # of the good that a power sells, seldom the best one
FULL_SET = 4  # the goods that "consume all" is expected to take


@dataclass(frozen=True, slots=True)
class Slot:
    """Describe room for one good in a consume power, and what that good yields."""

    vp: float
    cards: float
    kind: Kind = "any"
    needs: int = 1  # goods in all
    prestige: float = 0


@dataclass(frozen=True)
class Economy:
    empire: Empire
    points: int  # without chips and goods
    vp: float  # a round
    cards: float  # a round
    reserve: float  # the cards that its one-time powers will save
    capacity: int  # the goods that it can turn into VP
    prestige: float  # a round
    warfare: float  # in VP a round, where takeovers are on

    def price(self, world: Card) -> int:
        return _trade_price(self.empire, world)

    @cached_property
    def prestige_vp(self) -> int:
        """Return what each prestige scores."""
        return score(self.empire, 0, 0, prestige=1) - self.points


@lru_cache(maxsize=2048)
def economy_of(tableau: tuple[Card, ...]) -> Economy:
    empire = Empire(tableau)
    supply = _supply(empire)
    slots = [slot for power in empire.at_any(("goods", "sell")) for slot in _slots(power)]
    vp, cards, prestige = _consuming(supply, slots)
    cards += w.CONSUMES * (empire.gain("draw").cards + GAMBLE_ODDS * len(empire.at("gamble")))
    vp += w.HAND_VP * sum(power.price.hand * power.gain.vp for power in empire.at("hand") if power.price)
    vp += w.CONSUMED_VP * empire.gain("vp").vp
    draws, produced_prestige = produce_gains(empire, supply)
    cards += _building(empire) + _trading(empire, supply) + w.PRODUCES * draws
    cards += sum([w.CARDS_A_ROUND.get(power.when, 0.0) for power in empire.powers])
    return Economy(
        empire,
        score(empire, 0, 0),
        vp,
        cards,
        reserve=sum([_one_time_saving(power) for power in empire.powers if not _lasts(power)]),
        capacity=sum(slot.vp + slot.prestige > 0 for slot in slots),
        prestige=prestige + w.PRODUCES * produced_prestige + _occasional_prestige(empire),
        warfare=_warfare(empire),
    )


def _lasts(power: Parts) -> bool:
    return not (power.price and power.price.discard_self)


def _one_time_saving(power: Parts) -> float:
    if power.when == "military":
        return w.BORROWED_MILITARY * power.gain.amount
    if power.when == "develop_discount":
        return w.BORROWED_DISCOUNT * power.gain.amount
    return 0.0 if power.when == "takeover" else w.FREE_SETTLE


def _occasional_prestige(empire: Empire) -> float:
    """Return the prestige that the empire gains in an average round from placing cards and giving them up."""
    return sum(
        w.USES_A_ROUND.get(power.when, 0.0) * power.gain.prestige * (w.SPECIALIZED if power.on else 1)
        for power in empire.powers
        if power.gain.prestige
    )


def _warfare(empire: Empire) -> float:
    """Return the VP a round that takeover powers are worth. An attacking power is worth more with more military."""
    attack = bool(empire.at("takeover")) and min(max(0, empire.military), HIGHEST_DEFENSE)
    return w.ATTACK * attack + w.DEFENSE * bool(empire.at_any(("defense", "prevent")))


def produce_gains(empire: Empire, produced: dict[Card, float]) -> tuple[float, float]:
    """Return the cards and the prestige gained in a Produce phase, given each world's chance of getting a good."""
    cards = prestige = 0.0
    for power in empire.at_any(("production", "good_placed", "after_produce")):
        if power.this_world:
            times = sum(chance for world, chance in produced.items() if power.applies_to(world))
        elif power.per and power.per.among == "produced":
            times = _times_produced(power.per, produced)
        else:
            times = empire.times(power)
        cards += power.gain.cards * times
        prestige += power.gain.prestige * times
    return cards, prestige


def _times_produced(count: Count, produced: dict[Card, float]) -> float:
    if count.how == "kinds":
        return sum(min(1.0, sum(chance for world, chance in produced.items() if world.kind == kind)) for kind in KINDS)
    goods = sum(chance for world, chance in produced.items() if count.cards.admits(world))
    return min(1.0, MOST_ODDS * goods) if count.how == "most" else goods / count.every


def refilled(empire: Empire, empty: Sequence[Card], actions: Sequence[str] = ()) -> list[Card]:
    """Return the empty worlds that a Produce phase would fill. `empty` must list the dearest first."""
    producing = producing_worlds(empire)
    fillings = free_windfalls(empire, actions, [world for world in empty if world not in producing])
    return [world for world in empty if world in producing or (fillings and world.id in fillings[0].worlds)]


def _supply(empire: Empire) -> dict[Card, float]:
    """Return each world's chance of getting a good in a Produce phase, with the dearest world first."""
    worlds = sorted([card for card in empire.cards if card.goods], key=empire.price, reverse=True)
    sure, chance = refilled(empire, worlds), w.WINDFALL_SUPPLY
    supply = {}
    for world in worlds:
        if world in sure:
            supply[world] = 1.0
        else:
            # The Produce bonus fills only one windfall world, and the dearest is filled first.
            supply[world], chance = chance, chance * w.WINDFALL_SUPPLY
    return supply


def _trading(empire: Empire, supply: dict[Card, float]) -> float:
    price, unsold = 0.0, 1.0
    for world, chance in supply.items():
        if sale := _trade_price(empire, world):
            price += unsold * chance * sale
            unsold *= 1 - chance
    return w.TRADES * price


@lru_cache(maxsize=4096)
def _trade_price(empire: Empire, world: Card) -> int:
    """Return the price of this world's good, or 0 if the Trade action cannot sell it."""
    for power in empire.at("no_trade"):
        if power.applies_to(world):
            return 0
    return empire.price(world)


def _slots(power: Parts) -> list[Slot]:
    price, gain = power.price, power.gain
    assert price
    if power.when == "sell":
        return [Slot(0, SALE_PRICE)]
    if price.take == "up_to":
        return [Slot(gain.vp, gain.cards, kind, prestige=gain.prestige) for kind in price.goods]
    if price.take == "each_kind":
        return [Slot(gain.vp, gain.cards, kind) for kind in KINDS]
    if price.take == "all":
        return [Slot(gain.vp * (1 - 1 / FULL_SET), 0, needs=FULL_SET - 1)] * FULL_SET
    size = len(price.goods)
    # Goods of different kinds are harder to come by than as many of any kind.
    needs = size + (price.take == "different")
    return [Slot(gain.vp / size, gain.cards / size, kind, needs, gain.prestige / size) for kind in price.goods]


def _consuming(supply: dict[Card, float], slots: list[Slot]) -> tuple[float, float, float]:
    """Return the VP, cards and prestige consumed a round, if the cheapest goods go to the best powers."""
    left, total = dict(reversed(supply.items())), sum(supply.values())
    vp = cards = prestige = idle = 0.0
    for slot in sorted(slots, key=lambda slot: (-slot.vp - slot.prestige - slot.cards / 2, slot.kind == "any")):
        room = usable = min(1.0, (total / slot.needs) ** 2) if slot.needs > 1 else 1.0
        for world, chance in left.items():
            if chance and room and serves_as(slot.kind, world):
                taken = min(room, chance)
                left[world] -= taken
                room -= taken
        vp += slot.vp * (usable - room)
        cards += slot.cards * (usable - room)
        prestige += slot.prestige * (usable - room)
        idle += room * (1 if slot.kind == "any" else w.SPECIALIZED)
    # Idle powers count for less and less, since only some of them will ever get a good.
    promise = w.IDLE_POWER * idle**0.5 + w.IDLE_GOOD * sum(left.values())
    return w.CONSUMED_VP * vp + w.ENGINE * vp**2 + promise, w.CONSUMES * cards, w.CONSUMES * prestige


def _building(empire: Empire) -> float:
    """Return the cards gained or saved in Explore, Develop and Settle."""
    military = min(_breadth(empire, "military") + w.HAND_MILITARY * Means(empire).allowance, HIGHEST_DEFENSE)
    buying = max([w.SPECIALIZED if _is_specialized(power) else 1 for power in empire.at("buy")], default=0)
    before_develop, after_settle = empire.gain("before_develop"), empire.gain("after_settle")
    return (
        w.SEE * empire.amount("see")
        + w.KEEP * empire.amount("keep")
        + w.DEVELOP_DISCOUNT * (_breadth(empire, "develop_discount") + empire.gain("after_develop").cards)
        + w.DEVELOP_DRAW * (before_develop.cards - w.DRAWN_AND_DISCARDED * before_develop.discard)
        + w.SETTLE_DISCOUNT * _breadth(empire, "settle_discount")
        + w.SETTLE_DRAW * (after_settle.cards - w.DRAWN_AND_DISCARDED * after_settle.discard)
        + w.PAY_FOR_MILITARY * buying * (1 + empire.amount("buy_discount") / 2)
        + (w.FIRST_MILITARY if military > 0 else w.NEGATIVE_MILITARY) * min(military, EARLY_MILITARY)
        + w.FURTHER_MILITARY * max(0, military - EARLY_MILITARY)
    )


def _breadth(empire: Empire, when: When) -> float:
    """Add up a moment's lasting powers. Those that have a price or suit only some cards count for less."""
    limited = [power for power in empire.at(when) if (power.on or power.price) and _lasts(power)]
    return empire.amount(when) + w.SPECIALIZED * sum([power.gain.amount * empire.times(power) for power in limited])


def _is_specialized(power: Parts) -> bool:
    return power.on is not None and bool(power.on.kind or power.on.keyword)
