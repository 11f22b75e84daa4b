"""Play phase V, Produce."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from engine.cards.card import Card, as_kind, namings, parts_of
from engine.cards.parts import Kind, Parts
from engine.game.actions import plain
from engine.game.dealing import discard, draw, move, place_good
from engine.game.empire import Empire
from engine.game.events import GoodsGathered, KindNamed, PowerUsed
from engine.game.means import can_pair, most_pairs, powers_of
from engine.game.modules.prestige import gain_prestige
from engine.game.phases.step import OpenStep
from engine.game.prompts import MAX_OPTIONS, PASS, Option, Pick, hand_pick
from engine.game.state import Seat, State

_BONUS = Parts("windfall")


class Produce(OpenStep):
    name = "produce"

    def begin(self, state: State) -> Sequence[Seat]:
        for seat in state.seats:
            empire = powers_of(state, seat)
            for power in empire.at("gather"):
                if worlds := [world for world in seat.goods_held if power.applies_to(state.cards[world])]:
                    state.emit(GoodsGathered(seat.number, worlds, power.source))
            for world in producing_worlds(empire):
                if world.id not in seat.goods:
                    _produce_on(state, seat, world)
            for power in empire.at("production"):
                _gain(
                    state, seat, power, empire.cards, (rival.empire.cards for rival in state.seats if rival is not seat)
                )
            if empire.at("take_saved"):
                move(state, seat, seat.saved, "saved", "hand")
        return super().begin(state)

    def asks(self, state: State, seat: Seat) -> bool:
        empire = powers_of(state, seat)
        free = _windfall_powers(empire, seat.actions) if (None, "windfall") not in seat.used else ()
        for power in (*free, *_paying(empire, seat)):
            for world in empire.cards:
                if world.goods and world.id not in seat.goods and _fills(world, power):
                    return True
        return False

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        empire = powers_of(state, seat)
        empty = [world for world in empire.cards if world.goods and world.id not in seat.goods]
        empty.sort(key=lambda world: world.id)
        if (None, "windfall") not in seat.used and (free := free_windfalls(empire, seat.actions, empty)):
            return free
        paid = [
            _filling(
                f"{power.source}/{power.when}",
                power.when,
                [named],
                kind,
                (power.source,),
                hand_pick(seat.hand, "discard", 1),
            )
            for power in _paying(empire, seat)
            for world in empty
            for kind, named in namings(world)
            if _fills(named, power)
        ]
        return [PASS, *paid] if paid else ()

    def is_wide(self, state: State, seat: Seat, options: Sequence[Option]) -> bool:
        return len(options) > MAX_OPTIONS

    def act(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        state.emit(PowerUsed(seat.number, *option.power))
        discard(state, seat, pick)
        for world in option.worlds:
            if option.kind and state.cards[world].kind == "any":
                state.emit(KindNamed(seat.number, world, option.kind))
            _produce_on(state, seat, state.cards[world])

    def resolve(self, state: State) -> None:
        def produced(seat: Seat) -> list[Card]:
            return [as_kind(state.cards[world], seat.so_far.named_kind) for world in seat.produced]

        for seat in state.seats:
            for power in seat.empire.at("after_produce"):
                _gain(
                    state, seat, power, produced(seat), (produced(rival) for rival in state.seats if rival is not seat)
                )


def producing_worlds(empire: Empire) -> list[Card]:
    """Return the worlds that get a good for free in every Produce phase."""
    worlds = [world for world in empire.cards if world.goods == "production"]
    for power in empire.at("paid_production"):
        worlds = [world for world in worlds if not power.applies_to(world)]
    return worlds


def free_windfalls(empire: Empire, actions: Sequence[str], empty: Sequence[Card]) -> list[Option]:
    """Return an option for each largest set of these worlds that the windfall powers and the bonus can fill."""
    powers = _windfall_powers(empire, tuple(actions))
    empty = [world for world in empty if world.goods == "windfall"]
    for size in range(min(len(powers), len(empty)), 0, -1):
        sets = [
            (kind, named)
            for worlds in combinations(empty, size)
            for kind, named in _namings_of(worlds)
            if can_pair(named, powers, _fills)
        ]
        if any(kind for kind, _ in sets):
            # Powers tied to a kind go first, which can settle the kind of a world of any kind.
            tied = [most_pairs(worlds, [power for power in powers if power.on], _fills) for _, worlds in sets]
            sets = [one for one, count in zip(sets, tied, strict=True) if count == max(tied)]
        if sets:
            return [_filling("windfall", "windfall", worlds, kind) for kind, worlds in sets]
    return []


def _windfall_powers(empire: Empire, actions: tuple[str, ...]) -> tuple[Parts, ...]:
    return (*empire.at("windfall"), _BONUS) if "produce" in plain(actions) else empire.at("windfall")


def _paying(empire: Empire, seat: Seat) -> Sequence[Parts]:
    """Return the powers that the seat can still pay a hand card for."""
    powers = empire.at_any(("paid_windfall", "paid_production"))
    return [power for power in powers if (power.source, power.when) not in seat.used] if powers and seat.hand else ()


def _namings_of(worlds: Sequence[Card]) -> list[tuple[Kind | None, Sequence[Card]]]:
    for world in worlds:
        if world.kind == "any":
            return [(kind, [as_kind(one, kind) for one in worlds]) for kind, _ in namings(world)]
    return [(None, worlds)]


def _fills(world: Card, power: Parts) -> bool:
    if world.kind == "any":
        return any(_fills(named, power) for _, named in namings(world))
    return bool(power.this_world or world.goods == "windfall") and power.applies_to(world)


def _filling(
    id: str, effect: str, worlds: Sequence[Card], kind: Kind | None, use: tuple[str, ...] = (), pick: Pick | None = None
) -> Option:
    ids = tuple([world.id for world in worlds])
    id = f"{id}:{'+'.join(ids)}:{kind}" if kind else f"{id}:{'+'.join(ids)}"
    cards = sum([power.gain.cards for world in worlds for power in _on_good(world)])
    return Option(id, pick, use=use, effect=effect, worlds=ids, cards=cards, kind=kind)


def _produce_on(state: State, seat: Seat, world: Card) -> None:
    if place_good(state, seat, world.id):
        for power in _on_good(world):
            _gain(state, seat, power)


@cache
def _on_good(world: Card) -> list[Parts]:
    return [power for power in parts_of(world) if power.when == "good_placed"]


def _gain(
    state: State, seat: Seat, power: Parts, own: Iterable[Card] = (), rivals: Iterable[Iterable[Card]] = ()
) -> None:
    times = power.per.times(own, rivals) if power.per else 1
    draw(state, seat, power.gain.cards * times)
    gain_prestige(state, seat, power.gain.prestige * times)
