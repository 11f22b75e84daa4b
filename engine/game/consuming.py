"""List what a tableau's goods can be consumed or sold for. It needs only public facts, so any seat can look ahead."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from engine.cards.card import Card, namings
from engine.cards.parts import KINDS, Parts
from engine.game.actions import plain, vp_factor
from engine.game.empire import Empire
from engine.game.means import can_pair, serves_as
from engine.game.prompts import Option, Pick

Used = Collection[tuple[str | None, str]]
Taking = Pick | tuple[str, ...]  # the goods that a power takes: picked, or fixed by the option


def goods_options(empire: Empire, actions: Sequence[str], goods: Sequence[Card], used: Used) -> list[Option]:
    """Return the moves that spend goods. `goods` has the world of each."""
    if not goods:
        return []
    if for_trade := _for_trade(empire, actions, goods, used):
        return _sales(empire, for_trade, "trade", (), trade_powers=True)
    options = []
    for power in empire.at("with_goods"):
        card = power.source
        if (card, power.when) in used:
            continue
        if power.when == "sell":
            options += _sales(empire, goods, f"{card}/sell", (card,), trade_powers=power.trade_powers)
        else:
            options += _consumptions(power, goods, vp_factor(actions))
    return options


def can_spend_goods(empire: Empire, actions: Sequence[str], goods: Sequence[Card], used: Used) -> bool:
    """Tell quickly whether `goods_options` would return any option. The seat must have a good."""
    for power in empire.at("with_goods"):
        if (power.source, power.when) not in used and _takings(power, goods):
            return True
    return bool(_for_trade(empire, actions, goods, used))


def _for_trade(empire: Empire, actions: Sequence[str], goods: Sequence[Card], used: Used) -> Sequence[Card]:
    """Return the goods that the Trade action can sell. While there are any, its sale comes before every other move."""
    if "trade" not in plain(tuple(actions)) or (None, "sell") in used:
        return ()
    for power in empire.at("no_trade"):
        goods = [world for world in goods if not power.applies_to(world)]
    return goods


def _sales(empire: Empire, goods: Sequence[Card], id: str, use: tuple[str, ...], *, trade_powers: bool) -> list[Option]:
    # One option for each good, because each has its own price.
    return [
        Option(
            f"{id}:{world.id}:{kind}" if kind else f"{id}:{world.id}",
            use=use,
            effect="sell",
            worlds=(world.id,),
            cards=empire.price(named, trade_powers=trade_powers),
            kind=kind,
        )
        for world in dict.fromkeys(goods)
        for kind, named in namings(world)
    ]


def _consumptions(power: Parts, goods: Sequence[Card], factor: int) -> list[Option]:
    price, gain, id = power.price, power.gain, f"{power.source}/goods"
    assert price
    options = []
    for taking in _takings(power, goods):
        pick, worlds = (taking, ()) if isinstance(taking, Pick) else (None, taking)
        count = pick.min if pick else len(worlds)
        times = count if price.take in ("up_to", "each_kind") else count - 1 if price.take == "all" else min(1, count)
        options.append(
            Option(
                id if pick or price.take == "all" else f"{id}:{'+'.join(worlds) or 'nothing'}",
                pick,
                use=(power.source,),
                effect="goods",
                worlds=worlds,
                vp=gain.vp * times * factor,
                cards=gain.cards * times,
                prestige=gain.prestige * times,
            )
        )
    return options


def _takings(power: Parts, goods: Sequence[Card]) -> Sequence[Taking]:
    """List the sets of goods that a power can take. A good of any kind lets some powers take fewer than they could."""
    price = power.price
    assert price
    if power.this_world:
        goods = [world for world in goods if power.applies_to(world)]
    size = len(price.goods)
    if price.take == "all":
        return [_ids(goods)]
    if price.take in ("each_kind", "different"):
        kinds = {world.kind for world in goods}
        certain = len(kinds - {"any"})
        if price.take == "each_kind":
            sizes = range(max(1, certain), min(len(kinds), len(KINDS)) + 1)
            return [worlds for size in sizes for worlds in _of_different_kinds(goods, size)]
        sets = list(_of_different_kinds(goods, size))
        return [*sets, ()] if sets and certain < size else sets
    kind = price.goods[0]
    if price.goods.count(kind) < size:
        return list(
            dict.fromkeys(_ids(one) for one in combinations(goods, size) if can_pair(price.goods, one, serves_as))
        )
    fitting = goods if kind == "any" else [world for world in goods if world.kind in (kind, "any")]
    count = min(size, len(fitting))
    if not count or (price.take == "exactly" and count < size):
        return []
    if price.take == "up_to" and kind != "any" and len(sure := [one for one in fitting if one.kind == kind]) < count:
        return [_ids(fitting), _ids(sure)]
    return [Pick("goods", "consume", count, count, [world.id for world in fitting])]


def _of_different_kinds(goods: Sequence[Card], size: int) -> Iterator[tuple[str, ...]]:
    for worlds in combinations(dict.fromkeys(goods), size):
        if len({world.kind for world in worlds}) == size:
            yield _ids(worlds)


def _ids(worlds: Sequence[Card]) -> tuple[str, ...]:
    return tuple([world.id for world in worlds])
