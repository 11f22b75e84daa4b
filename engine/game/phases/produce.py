"""Phase V."""

from collections.abc import Sequence
from itertools import combinations

from engine.cards.card import Card, parts_of
from engine.game.dealing import discard, draw, place_good
from engine.game.events import PowerUsed
from engine.game.phases.step import OpenStep
from engine.game.prompts import PASS, Option, Pick
from engine.game.state import Seat, State


class Produce(OpenStep):
    name = "produce"

    def begin(self, state: State) -> Sequence[Seat]:
        for seat in state.seats:
            empire = seat.empire
            for world in empire.cards:
                if world.goods == "production" and world.id not in seat.goods:
                    _produce_on(state, seat, world)
            for power in empire.at("production"):
                draw(state, seat, power.gain.cards * empire.times(power))
        return [seat for seat in state.seats if self.options(state, seat)]

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        empty = [world for world in seat.empire.cards if world.goods == "windfall" and world.id not in seat.goods]
        if not empty:
            return ()
        empty.sort(key=lambda world: world.id)
        if (None, "windfall") not in seat.used and (free := _free_windfalls(seat, empty)):
            return free
        paid = [
            Option(
                f"{power.source}/paid_windfall:{world.id}",
                Pick("hand", "discard", 1, 1, sorted(seat.hand)),
                use=(power.source,),
                effect="paid_windfall",
                worlds=(world.id,),
                cards=_draw_on(world),
            )
            for power in seat.empire.at("paid_windfall")
            if seat.hand and (power.source, "paid_windfall") not in seat.used
            for world in empty
        ]
        return [PASS, *paid] if paid else ()

    def act(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        state.emit(PowerUsed(seat.number, *option.power))
        discard(state, seat, pick)
        for world in option.worlds:
            _produce_on(state, seat, state.cards[world])

    def resolve(self, state: State) -> None:
        produced = [[state.cards[world] for world in seat.produced] for seat in state.seats]
        for seat, own in zip(state.seats, produced, strict=True):
            for power in seat.empire.at("after_produce"):
                assert power.per
                draw(state, seat, power.gain.cards * power.per.times(own, (one for one in produced if one is not own)))


def _free_windfalls(seat: Seat, empty: list[Card]) -> list[Option]:
    """Each set of worlds that the windfall powers and the bonus can fill, so that one answer covers them all."""
    powers = [power.on.kind if power.on else None for power in seat.empire.at("windfall")]
    any_kind = powers.count(None) + ("produce" in seat.actions)
    if not powers and not any_kind:
        return []
    kinds = [world.kind for world in empty]
    tied = {kind: min(powers.count(kind), kinds.count(kind)) for kind in powers if kind}
    count = min(sum(tied.values()) + any_kind, len(empty))
    options = []
    for worlds in combinations(empty, count) if count else ():
        if not tied or all(sum(world.kind == kind for world in worlds) >= least for kind, least in tied.items()):
            ids = tuple(world.id for world in worlds)
            cards = sum(map(_draw_on, worlds))
            options.append(Option(f"windfall:{'+'.join(ids)}", effect="windfall", worlds=ids, cards=cards))
    return options


def _produce_on(state: State, seat: Seat, world: Card) -> None:
    if place_good(state, seat, world.id):
        draw(state, seat, _draw_on(world))


def _draw_on(world: Card) -> int:
    return sum([power.gain.cards for power in parts_of(world) if power.when == "good_placed"])
