"""Define the cards of The Gathering Storm. The two numbers are the cost or defense, and the VP."""

from engine.cards import powers as p
from engine.cards.bonuses import PerCard
from engine.cards.card import development, military_world, six_cost, world
from engine.cards.sets.counts import CHROMOSOME_WORLDS, MILITARY_WORLDS

CARDS = (
    world("separatist-colony", "Separatist Colony", 2, 1, p.SeeMore(2), p.Military(1), start="red"),
    world("ancient-race", "Ancient Race", 2, 1, p.OpeningDiscard(1), windfall="genes", start="blue"),
    military_world(
        "damaged-alien-factory",
        "Damaged Alien Factory",
        3,
        2,
        p.PaidProduction(),
        production="alien",
        start="red",
        keywords=("alien",),
    ),
    world(
        "doomed-world", "Doomed World", 1, -1, p.SeeMore(1), p.DiscardToSettleFree(except_kind="alien"), start="blue"
    ),
    six_cost(
        "terraforming-guild",
        "Terraforming Guild",
        p.DrawAfterSettle(1),
        p.Windfall(),
        bonus=(
            PerCard(2, kind="novelty", goods="windfall"),
            PerCard(2, kind="rare", goods="windfall"),
            PerCard(2, kind="genes", goods="windfall"),
            PerCard(2, kind="alien", goods="windfall"),
            PerCard(2, keyword="terraforming"),
        ),
        keywords=("terraforming",),
    ),
    six_cost(
        "galactic-genome-project",
        "Galactic Genome Project",
        p.ConsumeExactly(2, vp=3, kind="genes"),
        bonus=(
            PerCard(2, kind="genes", goods="production"),
            PerCard(2, kind="genes", goods="windfall"),
            PerCard(3, card="genetics-lab"),
        ),
    ),
    development("space-mercenaries", "Space Mercenaries", 1, 0, p.Military(1), p.HandMilitary(2)),
    development("improved-logistics", "Improved Logistics", 3, 2, p.PlaceSecond()),
    world(
        "deserted-alien-world",
        "Deserted Alien World",
        1,
        2,
        p.SeeMore(1),
        p.SettleDiscount(2, kind="alien"),
        p.Military(2, kind="alien"),
        keywords=("alien",),
    ),
    military_world("rebel-colony", "Rebel Colony", 4, 4, p.ConsumeUpTo(1, vp=1), keywords=("rebel",)),
    military_world(
        "clandestine-uplift-lab",
        "Clandestine Uplift Lab",
        3,
        2,
        p.SeeMore(1),
        p.TradeBonus(1, kind="genes", per=CHROMOSOME_WORLDS),
        p.ConsumeUpTo(1, vp=1, cards=1),
        keywords=("chromosome", "uplift"),
    ),
    six_cost(
        "imperium-lords",
        "Imperium Lords",
        p.ProduceDraw(1, per=MILITARY_WORLDS),
        bonus=(PerCard(2, keyword="imperium"), PerCard(1, military=True)),
        keywords=("imperium",),
    ),
    military_world("smuggling-lair", "Smuggling Lair", 1, 1, p.ConsumeUpTo(1, cards=2), windfall="rare"),
    world("volcanic-world", "Volcanic World", 2, 1, production="rare"),
    military_world(
        "rebel-sympathizers", "Rebel Sympathizers", 1, 1, p.DrawIfProduced(1), windfall="novelty", keywords=("rebel",)
    ),
    world(
        "galactic-bazaar",
        "Galactic Bazaar",
        3,
        2,
        p.TradeBonus(1, kind="novelty"),
        p.ConsumeHand(1, vp=1),
        windfall="novelty",
    ),
    world(
        "galactic-studios",
        "Galactic Studios",
        5,
        3,
        p.ConsumeUpTo(1, vp=1, cards=1),
        p.DrawIfProduced(1),
        production="novelty",
    ),
    world(
        "alien-toy-shop",
        "Alien Toy Shop",
        3,
        1,
        p.ConsumeUpTo(1, vp=2, this_world=True),
        windfall="alien",
        keywords=("alien",),
    ),
    military_world("hive-world", "Hive World", 3, 2, production="genes"),
)
