"""Define the base game's developments. The two numbers are the cost and the VP."""

from engine.cards.bonuses import PerCard, PerChips, PerMilitary
from engine.cards.card import development, six_cost
from engine.cards.powers import (
    ConsumeDifferent,
    ConsumeDraw,
    ConsumeExactly,
    ConsumeHand,
    ConsumeUpTo,
    DevelopDiscount,
    DiscardForMilitary,
    DiscardToSettleFree,
    DrawAfterDevelop,
    DrawAfterSettle,
    DrawBeforeDevelop,
    DrawIfMost,
    DrawPerGood,
    DrawPerKind,
    DrawPerWorld,
    KeepMore,
    Military,
    PayForMilitary,
    ProduceDraw,
    SeeMore,
    Sell,
    SettleDiscount,
    TradeBonus,
    Windfall,
)

DEVELOPMENTS = (
    development("contact-specialist", "Contact Specialist", 1, 1, Military(-1), PayForMilitary(1, except_kind="alien")),
    development("expedition-force", "Expedition Force", 1, 1, SeeMore(1), Military(1)),
    development("export-duties", "Export Duties", 1, 1, TradeBonus(1)),
    development("investment-credits", "Investment Credits", 1, 1, DevelopDiscount(1)),
    development("new-military-tactics", "New Military Tactics", 1, 1, DiscardForMilitary(3)),
    development("public-works", "Public Works", 1, 1, DrawAfterDevelop(1), ConsumeUpTo(1, vp=1)),
    development("colony-ship", "Colony Ship", 2, 1, DiscardToSettleFree(except_kind="alien")),
    development("deficit-spending", "Deficit Spending", 2, 1, ConsumeHand(2, vp=1)),
    development("genetics-lab", "Genetics Lab", 2, 1, TradeBonus(1, kind="genes"), Windfall("genes")),
    development("interstellar-bank", "Interstellar Bank", 2, 1, DrawBeforeDevelop(1)),
    development("mining-robots", "Mining Robots", 2, 1, SettleDiscount(1, kind="rare"), Windfall("rare")),
    development("space-marines", "Space Marines", 2, 1, Military(2)),
    development(
        "mining-conglomerate",
        "Mining Conglomerate",
        3,
        2,
        TradeBonus(1, kind="rare"),
        ConsumeUpTo(2, vp=1, kind="rare"),
        DrawIfMost(2, "rare"),
    ),
    development(
        "terraforming-robots",
        "Terraforming Robots",
        3,
        2,
        DrawAfterSettle(1),
        ConsumeUpTo(1, vp=1, cards=1, kind="rare"),
        keywords=("terraforming",),
    ),
    development("diversified-economy", "Diversified Economy", 4, 2, ConsumeDifferent(3, vp=3), DrawPerKind()),
    development("drop-ships", "Drop Ships", 4, 2, Military(3)),
    development("replicant-robots", "Replicant Robots", 4, 2, SettleDiscount(2)),
    development(
        "research-labs", "Research Labs", 4, 2, KeepMore(1), ConsumeUpTo(1, vp=1, kind="genes"), DrawPerGood("alien")
    ),
    development(
        "consumer-markets", "Consumer Markets", 5, 3, ConsumeUpTo(3, vp=1, kind="novelty"), DrawPerGood("novelty")
    ),
)

SIX_COST_DEVELOPMENTS = (
    six_cost(
        "alien-tech-institute",
        "Alien Tech Institute",
        SettleDiscount(2, kind="alien"),
        Military(2, kind="alien"),
        bonus=(
            PerCard(3, kind="alien", goods="production"),
            PerCard(2, kind="alien", goods="windfall"),
            PerCard(2, keyword="alien"),
        ),
        keywords=("alien",),
    ),
    six_cost(
        "free-trade-association",
        "Free Trade Association",
        ConsumeUpTo(3, vp=1, cards=1, kind="novelty"),
        Windfall("novelty"),
        bonus=(
            PerCard(2, kind="novelty", goods="production"),
            PerCard(1, kind="novelty", goods="windfall"),
            PerCard(2, card="consumer-markets"),
            PerCard(2, card="expanding-colony"),
        ),
    ),
    six_cost(
        "galactic-federation",
        "Galactic Federation",
        DevelopDiscount(2),
        bonus=(PerCard(2, "development", cost=6), PerCard(1, "development")),
    ),
    six_cost(
        "galactic-imperium",
        "Galactic Imperium",
        Military(4, keyword="rebel"),
        bonus=(PerCard(2, military=True, keyword="rebel"), PerCard(1, military=True)),
        keywords=("imperium",),
    ),
    six_cost(
        "galactic-renaissance",
        "Galactic Renaissance",
        SeeMore(2),
        KeepMore(1),
        bonus=(
            PerChips(1, chips=3),
            PerCard(3, card="research-labs"),
            PerCard(3, card="galactic-trendsetters"),
            PerCard(3, card="artist-colony"),
        ),
    ),
    six_cost(
        "galactic-survey-seti",
        "Galactic Survey: SETI",
        SeeMore(2),
        bonus=(
            PerCard(1, "development", power_phase="explore"),
            PerCard(2, "world", power_phase="explore"),
            PerCard(1, "world"),
        ),
    ),
    six_cost(
        "merchant-guild",
        "Merchant Guild",
        ProduceDraw(2),
        bonus=(
            PerCard(2, kind="novelty", goods="production"),
            PerCard(2, kind="rare", goods="production"),
            PerCard(2, kind="genes", goods="production"),
            PerCard(2, kind="alien", goods="production"),
        ),
    ),
    six_cost(
        "mining-league",
        "Mining League",
        ConsumeExactly(2, vp=3, kind="rare"),
        Windfall("rare"),
        bonus=(
            PerCard(2, kind="rare", goods="production"),
            PerCard(1, kind="rare", goods="windfall"),
            PerCard(2, card="mining-robots"),
            PerCard(2, card="mining-conglomerate"),
        ),
    ),
    six_cost(
        "new-economy",
        "New Economy",
        ConsumeDraw(1),
        bonus=(PerCard(2, "development", power_phase="consume"), PerCard(1, "world", power_phase="consume")),
    ),
    six_cost("new-galactic-order", "New Galactic Order", Military(2), bonus=(PerMilitary(1),)),
    six_cost(
        "pan-galactic-league",
        "Pan-Galactic League",
        Military(-1),
        DrawPerWorld("genes"),
        bonus=(
            PerCard(2, kind="genes", goods="production"),
            PerCard(2, kind="genes", goods="windfall"),
            PerCard(1, military=True),
            PerCard(3, card="contact-specialist"),
        ),
    ),
    six_cost(
        "trade-league",
        "Trade League",
        TradeBonus(1),
        Sell(trade_powers=True),
        bonus=(PerCard(2, "development", power_phase="trade"), PerCard(1, "world", power_phase="trade")),
    ),
)
