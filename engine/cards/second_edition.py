"""Define the second edition's cards: five that replace their namesakes, and the New Worlds start worlds."""

from engine.cards.bonuses import PerCard, PerGood
from engine.cards.card import military_world, six_cost, world
from engine.cards.powers import (
    ConsumeDraw,
    ConsumeExactly,
    ConsumeUpTo,
    DrawAfterDevelop,
    DrawAfterSettle,
    Military,
    PaidWindfall,
    PayForMilitary,
    ProduceDraw,
    Sell,
    TradeBonus,
)

REVISED = (
    six_cost(
        "merchant-guild",
        "Merchant Guild",
        ProduceDraw(2),
        bonus=(
            PerCard(2, kind="novelty", goods="production"),
            PerCard(2, kind="rare", goods="production"),
            PerCard(2, kind="genes", goods="production"),
            PerCard(2, kind="alien", goods="production"),
            PerGood(1),
        ),
    ),
    military_world("outlaw-world", "Outlaw World", 1, 1, Military(1), ConsumeUpTo(1, vp=1, cards=1)),
    world("black-market-trading-world", "Black Market Trading World", 2, 1, Sell(trade_powers=False)),
    world(
        "imperium-armaments-world",
        "Imperium Armaments World",
        3,
        2,
        Military(1),
        production="rare",
        keywords=("imperium",),
    ),
    world("bio-hazard-mining-world", "Bio-Hazard Mining World", 2, 0, TradeBonus(2, kind="genes"), production="rare"),
)

NEW_WORLDS = (
    world(
        "gateway-station", "Gateway Station", 2, 1, ConsumeExactly(2, vp=1, cards=3), windfall="novelty", start="blue"
    ),
    military_world(
        "abandoned-mine-squatters", "Abandoned Mine Squatters", 2, 0, Military(1), production="rare", start="red"
    ),
    world(
        "terraforming-colonists",
        "Terraforming Colonists",
        2,
        1,
        DrawAfterSettle(1),
        PaidWindfall(),
        start="blue",
        keywords=("terraforming",),
    ),
    world(
        "galactic-trade-emissaries",
        "Galactic Trade Emissaries",
        2,
        1,
        PayForMilitary(1, except_kind="alien"),
        ConsumeDraw(1),
        start="red",
    ),
    world("industrial-robots", "Industrial Robots", 2, 1, DrawAfterDevelop(1), ProduceDraw(1), start="blue"),
    military_world("star-nomad-raiders", "Star Nomad Raiders", 2, 1, Military(1), TradeBonus(2), start="red"),
)
