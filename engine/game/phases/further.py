"""Play the further steps of Settle. After the reveal, each seat may use its powers that place another world."""

from collections.abc import Sequence
from dataclasses import replace

from engine.cards.card import Card
from engine.cards.parts import Parts
from engine.cards.powers import FURTHER_STEPS
from engine.game.dealing import discard, show
from engine.game.events import PowerUsed, Replaced, ShownKept
from engine.game.means import Means, means_of, powers_of, serves_as
from engine.game.modules import takeovers
from engine.game.modules.prestige import gain_prestige
from engine.game.phases.placing import place, place_windfall, placements
from engine.game.phases.step import OpenStep, set_tasks
from engine.game.phases.tasks import holds_saved, pay_for
from engine.game.prompts import MAX_OPTIONS, PASS, Option, Pick
from engine.game.state import Seat, State, Task
from engine.game.ways import (
    Way,
    buying_powers,
    helping_powers,
    is_conquest,
    most_ways,
    ways_to_conquer,
    ways_to_place,
)


class Further(OpenStep):
    name = "further"

    def asks(self, state: State, seat: Seat) -> bool:
        return bool(_open_powers(state, seat))

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        options = [PASS]
        for power in _open_powers(state, seat):
            step = f"{power.source}/{power.when}"
            options += [
                replace(option, id=f"{step}:{option.id}", effect=power.when, source=power.source)
                for option in _uses_of(state, seat, power)
            ]
        return options

    def hangs_on_hand(self, state: State, seat: Seat) -> bool:
        return bool(seat.hand)

    def is_wide(self, state: State, seat: Seat, options: Sequence[Option]) -> bool:
        placing = len(seat.hand) * most_ways(powers_of(state, seat)) * len(_open_powers(state, seat))
        return placing + sum(option.target is not None for option in options) >= MAX_OPTIONS

    def act(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        power = next(one for one in _open_powers(state, seat) if (one.source, one.when) == option.power)
        state.emit(PowerUsed(seat.number, *option.power))
        tasks = pay_for(state, seat, [power])
        if option.target:
            tasks.append(takeovers.attack_on(option.target))
        elif option.card is None:
            tasks += _flip(state, seat, power)
        elif power.when == "upgrade":
            _upgrade(state, seat, power, option.card, pick[0])
        else:
            tasks += place(state, seat, option.card, option.use, pick)
            place_windfall(state, seat, option.card)
        set_tasks(state, seat, tasks)


def _open_powers(state: State, seat: Seat) -> list[Parts]:
    """Return the powers that could still do something, as far as the other seats can tell."""
    return [
        power
        for power in powers_of(state, seat).at_any(FURTHER_STEPS)
        if (power.source, power.when) not in seat.used
        and _is_open(state, seat, power)
        and means_of(state, seat).can_pay([power])
    ]


def _is_open(state: State, seat: Seat, power: Parts) -> bool:
    first = seat.so_far.first
    has_begun = bool(first) or any(takeover.seat == seat.number for takeover in state.takeovers)
    match power.when:
        case "flip":
            return not first
        case "second":
            return has_begun and bool(seat.hand or takeovers.targets(state, seat))
        case "conquer":
            return has_begun and bool(seat.hand)
        case "leftover":
            world = state.cards[first] if first else None
            return bool(seat.hand and world and world.military and _was_conquered(state, seat, world))
        case "upgrade":
            return bool(seat.hand and _replaceable(state, seat, power))
    return bool(seat.hand)


def _was_conquered(state: State, seat: Seat, first: Card) -> bool:
    return is_conquest(first, helping_powers(first, seat.so_far.first_use, state.cards))


def _uses_of(state: State, seat: Seat, power: Parts) -> list[Option]:
    if power.when == "flip":
        return [Option("top")]
    if power.when == "upgrade":
        return _upgrades(state, seat, power)
    means = means_of(state, seat)
    options = placements(state, seat, "world", lambda world: _ways(state, means, power, world))
    return options + takeovers.targets(state, seat) if power.when == "second" else options


def _ways(state: State, means: Means, power: Parts, world: Card) -> list[Way]:
    if not power.applies_to(world):
        return []
    match power.when:
        case "conquer":
            return ways_to_conquer(means, world)
        case "leftover":
            assert means.so_far.first
            return ways_to_conquer(means, world, _military_spent(means, state.cards[means.so_far.first], world))
        case "free":
            return [(0, ())] if not world.military or buying_powers(means, world) else []
    return ways_to_place(means, world)


def _military_spent(means: Means, first: Card, second: Card) -> int:
    """Return how much of the military that could serve against the second world was spent on the first."""
    for_first_only = [
        power
        for power in means.empire.at("military")
        if not power.price and power.applies_to(first) and not power.applies_to(second)
    ]
    return max(0, first.cost - sum(power.gain.amount * means.empire.times(power) for power in for_first_only))


def _flip(state: State, seat: Seat, power: Parts) -> list[Task]:
    for card in show(state, seat, 1):
        if power.applies_to(state.cards[card]):
            tasks = place(state, seat, card, zone="shown")
            place_windfall(state, seat, card)
            return tasks
        state.emit(ShownKept(seat.number, card))
    return []


def _replaceable(state: State, seat: Seat, power: Parts) -> list[Card]:
    return [world for world in powers_of(state, seat).cards if power.applies_to(world) and world.id in seat.tableau]


def _upgrades(state: State, seat: Seat, power: Parts) -> list[Option]:
    options = []
    for name in sorted(set(seat.hand)):
        new = state.cards[name]
        old = [
            world.id
            for world in _replaceable(state, seat, power)
            if 0 <= new.cost - world.cost <= power.gain.amount
            and (serves_as(new.kind, world) if new.kind and world.kind else new.kind == world.kind)
        ]
        if old and power.applies_to(new):
            options.append(
                Option(name, Pick("tableau", "replace", 1, 1, sorted(old)), name, prestige=power.gain.prestige)
            )
    return options


def _upgrade(state: State, seat: Seat, power: Parts, new: str, old: str) -> None:
    if holds_saved(state, old):
        discard(state, seat, seat.saved, "saved")
    state.emit(Replaced(seat.number, new, old))
    place_windfall(state, seat, new)
    gain_prestige(state, seat, state.cards[new].prestige + power.gain.prestige)
