"""Phase IV."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations

from engine.cards.card import Card
from engine.cards.parts import Parts
from engine.game.dealing import discard, draw, gamble
from engine.game.empire import Empire
from engine.game.events import ChipsGained, GoodsSpent, PowerUsed
from engine.game.phases.step import OpenStep
from engine.game.prompts import PASS, Option, Pick
from engine.game.state import Seat, State

GUESSES = range(1, 8)
Used = Collection[tuple[str | None, str]]


class Consume(OpenStep):
    name = "consume"

    def begin(self, state: State) -> Sequence[Seat]:
        return [seat for seat in state.seats if self.options(state, seat)]

    def options(self, state: State, seat: Seat) -> Sequence[Option]:
        if not seat.goods:
            return _with_goodless_steps(seat, ())
        options = goods_options(
            seat.empire, seat.actions, [state.cards[world] for world in sorted(seat.goods)], seat.used
        )
        return options if _sale_is_due(seat.actions, seat.used) else _with_goodless_steps(seat, options)

    def act(self, state: State, seat: Seat, option: Option, pick: Sequence[str]) -> None:
        state.emit(PowerUsed(seat.number, *option.power))
        if option.guess:
            gamble(state, seat, option.guess)
        elif option.effect == "hand":
            discard(state, seat, pick)
        elif worlds := (*option.worlds, *pick):
            state.emit(GoodsSpent(seat.number, worlds))
        if vp := option.vp + option.vp_per_pick * len(pick):
            state.emit(ChipsGained(seat.number, vp))
        draw(state, seat, option.cards)


def _with_goodless_steps(seat: Seat, mandatory: Sequence[Option]) -> list[Option]:
    options, optional = list(mandatory), []
    for power in seat.empire.during("consume"):
        card = power.source
        if (card, power.when) in seat.used:
            continue
        if power.when == "draw":
            options.append(Option(f"{card}/draw", use=(card,), effect="draw", cards=power.gain.cards))
        elif power.when == "gamble":
            options += _gambles(card)
        elif power.when == "hand" and power.price and seat.hand:
            pick = Pick("hand", "discard", 0, min(power.price.hand, len(seat.hand)), sorted(seat.hand))
            optional.append(Option(f"{card}/hand", pick, use=(card,), effect="hand", vp_per_pick=power.gain.vp))
    return [PASS, *optional] if optional and not options else options + optional


@cache
def _gambles(card: str) -> tuple[Option, ...]:
    return tuple(Option(f"{card}/gamble:{guess}", use=(card,), effect="gamble", guess=guess) for guess in GUESSES)


def _sale_is_due(actions: Sequence[str], used: Used) -> bool:
    """For a seat that has a good."""
    return "trade" in actions and (None, "sell") not in used


def goods_options(empire: Empire, actions: Sequence[str], goods: Sequence[Card], used: Used) -> list[Option]:
    """The steps that spend goods. They follow from public facts, so shortcuts and bots can look ahead with them."""
    if not goods:
        return []
    if _sale_is_due(actions, used):
        return _sales(empire, goods, "trade", (), trade_powers=True)
    factor = 2 if "consume-x2" in actions else 1
    options = []
    for power in empire.during("consume"):
        card = power.source
        if (card, power.when) in used:
            continue
        if power.when == "sell":
            options += _sales(empire, goods, f"{card}/sell", (card,), trade_powers=power.trade_powers)
        elif power.when == "goods":
            options += _consumptions(card, power, goods, factor)
    return options


def _sales(empire: Empire, goods: Sequence[Card], id: str, use: tuple[str, ...], *, trade_powers: bool) -> list[Option]:
    # One option for each good, because each has its own price.
    return [
        Option(
            f"{id}:{world.id}",
            use=use,
            effect="sell",
            worlds=(world.id,),
            cards=empire.price(world, trade_powers=trade_powers),
        )
        for world in goods
    ]


def _consumptions(card: str, power: Parts, goods: Sequence[Card], factor: int) -> list[Option]:
    id, use = f"{card}/goods", (card,)
    price, gain = power.price, power.gain
    assert price
    if price.take in ("up_to", "exactly"):
        fitting = [world.id for world in goods if price.goods[0] in (None, world.kind)]
        count = min(len(price.goods), len(fitting))
        times = count if price.take == "up_to" else count // len(price.goods)
        if not times:
            return []
        pick = Pick("goods", "consume", count, count, fitting)
        return [Option(id, pick, use=use, effect="goods", vp=gain.vp * times * factor, cards=gain.cards * times)]
    if price.take == "different":
        sets = [
            tuple(world.id for world in worlds)
            for worlds in combinations(goods, len(price.goods))
            if len({world.kind for world in worlds}) == len(price.goods)
        ]
        vp = gain.vp * factor
        return [Option(f"{id}:{'+'.join(worlds)}", use=use, effect="goods", worlds=worlds, vp=vp) for worlds in sets]
    everything = tuple(world.id for world in goods)
    return [Option(id, use=use, effect="goods", worlds=everything, vp=(len(goods) - 1) * factor)]
