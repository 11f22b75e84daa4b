"""Phase IV."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations

from engine.cards import powers as p
from engine.cards.card import Card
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
    for card, power in seat.empire.consume:
        if power.effect in ("goods", "sell") or (card, power.effect) in seat.used:
            continue
        if isinstance(power, p.ConsumeDraw):
            options.append(Option(f"{card}/draw", use=(card,), effect="draw", cards=power.cards))
        elif isinstance(power, p.Gamble):
            options += _gambles(card)
        elif isinstance(power, p.ConsumeHand) and seat.hand:
            pick = Pick("hand", "discard", 0, min(power.cards, len(seat.hand)), sorted(seat.hand))
            optional.append(Option(f"{card}/hand", pick, use=(card,), effect="hand", vp_per_pick=power.vp))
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
    for card, power in empire.consume:
        if (card, power.effect) in used:
            continue
        if isinstance(power, p.Sell):
            options += _sales(empire, goods, f"{card}/sell", (card,), trade_powers=power.trade_powers)
        elif power.effect == "goods":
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


def _consumptions(card: str, power: p.ConsumePower, goods: Sequence[Card], factor: int) -> list[Option]:
    id, use = f"{card}/goods", (card,)
    if isinstance(power, (p.ConsumeUpTo, p.ConsumeExactly)):
        fitting = [world.id for world in goods if power.kind is None or power.kind == world.kind]
        count = min(power.goods, len(fitting))
        times = count if isinstance(power, p.ConsumeUpTo) else count // power.goods
        if not times:
            return []
        pick = Pick("goods", "consume", count, count, fitting)
        return [Option(id, pick, use=use, effect="goods", vp=power.vp * times * factor, cards=power.cards * times)]
    if isinstance(power, p.ConsumeDifferent):
        sets = [
            tuple(world.id for world in worlds)
            for worlds in combinations(goods, power.goods)
            if len({world.kind for world in worlds}) == power.goods
        ]
        vp = power.vp * factor
        return [Option(f"{id}:{'+'.join(worlds)}", use=use, effect="goods", worlds=worlds, vp=vp) for worlds in sets]
    assert isinstance(power, p.ConsumeAll)
    everything = tuple(world.id for world in goods)
    return [Option(id, use=use, effect="goods", worlds=everything, vp=(len(goods) - 1) * factor)]
