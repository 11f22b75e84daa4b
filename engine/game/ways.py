"""List the ways to place a card, and what each costs."""

from collections.abc import Iterable, Sequence

from engine.cards.card import Card, parts_of
from engine.cards.catalogue import Catalogue
from engine.cards.parts import Parts
from engine.cards.powers import When
from engine.game.empire import Empire
from engine.game.means import Means, amount_of, sources

Way = tuple[int, tuple[str, ...]]  # hand cards given up, tableau cards used
UNBUYABLE = "xeno"  # the keyword of worlds that can only be conquered
# The moments of the powers that a way can name. A card has at most one such power for each type of card.
_HELPING = {
    "development": ("develop_discount",),
    "world": ("settle_discount", "settle_free", "buy", "military", "conquer_peaceful"),
}
_OPENING_WAYS = (*_HELPING["world"], "hand_military")


def helping_power(helper: Card, card: Card) -> Parts:
    """Return the power that a way of placing `card` means by naming `helper`."""
    return next(
        power
        for power in parts_of(helper)
        if power.when in _HELPING[card.type] and (power.price or power.when == "buy")
    )


def helping_powers(card: Card, use: Iterable[str], cards: Catalogue) -> list[Parts]:
    return [helping_power(cards[helper], card) for helper in use] if use else []


def is_conquest(card: Card, powers: Iterable[Parts]) -> bool:
    """Tell whether placing the card with these helping powers is conquering it."""
    for power in powers:
        if power.when in ("buy", "conquer_peaceful"):
            return not card.military
    return card.military


def ways_to_develop(means: Means, card: Card, bonus: int = 0) -> list[Way]:
    cost = card.cost - bonus - means.empire.amount("develop_discount", card)
    if "develop_discount" not in means.empire.priced_moments:
        return [(max(0, cost), ())]
    return _discounted(means, "develop_discount", card, cost)


def ways_to_place(means: Means, world: Card) -> list[Way]:
    """Return every way that is open to these means, given enough cards in hand. They follow the tableau's order."""
    empire = means.empire
    if empire.priced_moments.isdisjoint(_OPENING_WAYS) and not empire.at("buy"):
        # The usual tableau has no choice of ways. Saying so first keeps the base game quick.
        if world.military:
            return [(0, ())] if empire.amount("military", world) >= world.cost else []
        return [(max(0, world.cost - empire.amount("settle_discount", world)), ())]
    if not world.military:
        ways = _ways_to_pay(means, world, world.cost, ())
        return ways + ways_to_conquer(means, world)
    ways = ways_to_reach(means, world, world.cost)
    for power in buying_powers(means, world):
        cost = world.cost - power.gain.amount - means.empire.amount("buy_discount", world)
        ways += _ways_to_pay(means, world, cost, (power,))
    if len(ways) > 1:
        order = [power.source for power in means.empire.at_any(("military", "buy"))]
        ways.sort(key=lambda way: min([order.index(card) for card in way[1] if card in order], default=-1))
    return ways


def buying_powers(means: Means, world: Card) -> list[Parts]:
    """Return the powers through which this military world can be paid for."""
    return [power for power in means.empire.at("buy") if power.applies_to(world) and UNBUYABLE not in world.keywords]


def ways_to_conquer(means: Means, world: Card, handicap: int = 0) -> list[Way]:
    if world.military:
        return ways_to_reach(means, world, world.cost + handicap)
    ways = []
    for power in means.empire.at("conquer_peaceful"):
        ways += ways_to_reach(means, world, world.cost + handicap - power.gain.amount, (power,))
    return ways


def ways_to_reach(means: Means, world: Card, strength: int, besides: Sequence[Parts] = ()) -> list[Way]:
    """Return each set of boosts that reaches this strength against a world, with the hand cards that it still needs."""
    shortfall, allowance = strength - means.strength(world), means.allowance
    if not besides and "military" not in means.empire.priced_moments:
        return [(max(0, shortfall), ())] if shortfall <= allowance else []
    ways = []
    for boosts in means.sets_of("military", world, besides):
        if (left := shortfall - amount_of(boosts)) <= allowance:
            ways.append((max(0, left), sources((*besides, *boosts))))
    return ways


def most_ways(empire: Empire) -> int:
    """Return an upper bound on the number of ways in which this empire can place any one world."""
    boosts, discounts = (_priced(empire, "military"), _priced(empire, "settle_discount"))
    paying = max(1, len(empire.at("buy"))) * ((1 << discounts) + len(empire.at("settle_free")))
    return paying + max(1, len(empire.at("conquer_peaceful"))) * (1 << boosts)


def _priced(empire: Empire, when: When) -> int:
    return sum(bool(power.price) for power in empire.at(when)) if when in empire.priced_moments else 0


def _discounted(means: Means, when: When, card: Card, cost: int, through: tuple[Parts, ...] = ()) -> list[Way]:
    """Return a way to place the card for each set of the discounts that have a price."""
    if when not in means.empire.priced_moments:
        return [(max(0, cost), sources(through))]
    return [(max(0, cost - amount_of(powers)), sources((*through, *powers))) for powers in means.sets_of(when, card)]


def _ways_to_pay(means: Means, world: Card, cost: int, through: tuple[Parts, ...]) -> list[Way]:
    cost -= means.lasting("settle_discount", world)
    ways = _discounted(means, "settle_discount", world, cost, through)
    for power in means.empire.at("settle_free"):
        if power.applies_to(world) and means.can_pay((power,)):
            ways.append((0, sources((*through, power))))
    return ways
