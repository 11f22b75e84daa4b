"""Define the base game's worlds. The two numbers are the cost or defense, and the VP."""

from engine.cards.card import military_world, world
from engine.cards.powers import (
    ConsumeAll,
    ConsumeExactly,
    ConsumeHand,
    ConsumeUpTo,
    DrawIfProduced,
    Gamble,
    Military,
    ProduceDraw,
    SeeMore,
    Sell,
    SettleDiscount,
    TradeBonus,
    Windfall,
)

START_WORLDS = (
    military_world("new-sparta", "New Sparta", 2, 1, Military(2), start="red"),
    world(
        "alpha-centauri",
        "Alpha Centauri",
        2,
        0,
        SettleDiscount(1, kind="rare"),
        Military(1, kind="rare"),
        windfall="rare",
        start="blue",
    ),
    world("earths-lost-colony", "Earth's Lost Colony", 2, 1, ConsumeUpTo(1, vp=1), production="novelty", start="blue"),
    world("epsilon-eridani", "Epsilon Eridani", 2, 1, Military(1), ConsumeUpTo(1, vp=1, cards=1), start="red"),
    world("old-earth", "Old Earth", 3, 2, TradeBonus(1), ConsumeUpTo(2, vp=1), start="blue"),
)

MILITARY_WORLDS = (
    military_world(
        "new-survivalists", "New Survivalists", 1, 1, ConsumeUpTo(1, cards=1, kind="novelty"), production="novelty"
    ),
    military_world("outlaw-world", "Outlaw World", 1, 1, ConsumeUpTo(1, vp=1, cards=1)),
    military_world("rebel-fuel-cache", "Rebel Fuel Cache", 1, 1, windfall="rare", keywords=("rebel",)),
    military_world("runaway-robots", "Runaway Robots", 1, 1, DrawIfProduced(1), windfall="rare"),
    military_world(
        "star-nomad-lair", "Star Nomad Lair", 1, 1, SeeMore(1), TradeBonus(1, this_world=True), windfall="novelty"
    ),
    military_world(
        "the-last-of-the-uplift-gnarssh",
        "The Last of the Uplift Gnarssh",
        1,
        0,
        windfall="genes",
        keywords=("chromosome", "uplift"),
    ),
    military_world("alien-robot-sentry", "Alien Robot Sentry", 2, 2, windfall="alien", keywords=("alien",)),
    military_world(
        "aquatic-uplift-race", "Aquatic Uplift Race", 2, 2, windfall="genes", keywords=("chromosome", "uplift")
    ),
    military_world("avian-uplift-race", "Avian Uplift Race", 2, 2, windfall="genes", keywords=("chromosome", "uplift")),
    military_world("former-penal-colony", "Former Penal Colony", 2, 1, Military(1), windfall="novelty"),
    military_world("rebel-miners", "Rebel Miners", 2, 1, production="rare", keywords=("rebel",)),
    military_world(
        "reptilian-uplift-race", "Reptilian Uplift Race", 2, 2, windfall="genes", keywords=("chromosome", "uplift")
    ),
    military_world("pirate-world", "Pirate World", 3, 2, TradeBonus(3, this_world=True), windfall="novelty"),
    military_world("rebel-underground", "Rebel Underground", 3, 4, ProduceDraw(1), keywords=("rebel",)),
    military_world(
        "rebel-warrior-race", "Rebel Warrior Race", 3, 2, Military(1), windfall="genes", keywords=("rebel",)
    ),
    military_world(
        "alien-robot-scout-ship", "Alien Robot Scout Ship", 4, 2, Military(1), windfall="alien", keywords=("alien",)
    ),
    military_world("malevolent-lifeforms", "Malevolent Lifeforms", 4, 2, SeeMore(1), production="genes"),
    military_world(
        "lost-alien-warship", "Lost Alien Warship", 5, 3, Military(2), windfall="alien", keywords=("alien",)
    ),
    military_world("rebel-outpost", "Rebel Outpost", 5, 5, Military(1), keywords=("rebel",)),
    military_world(
        "lost-alien-battle-fleet", "Lost Alien Battle Fleet", 6, 4, Military(3), production="alien", keywords=("alien",)
    ),
    military_world("rebel-base", "Rebel Base", 6, 6, keywords=("rebel",)),
    military_world("rebel-homeworld", "Rebel Homeworld", 7, 7, keywords=("rebel",)),
)

OTHER_WORLDS = (
    world("pilgrimage-world", "Pilgrimage World", 0, 2, ConsumeAll()),
    world("refugee-world", "Refugee World", 0, 1, Military(-1), windfall="novelty"),
    world("artist-colony", "Artist Colony", 1, 1, production="novelty"),
    world("destroyed-world", "Destroyed World", 1, 0, windfall="rare"),
    world("empath-world", "Empath World", 1, 1, Military(-1), windfall="genes"),
    world("expanding-colony", "Expanding Colony", 1, 1, ConsumeUpTo(1, vp=1), Windfall("novelty")),
    world("gambling-world", "Gambling World", 1, 1, ConsumeUpTo(1, vp=1), Gamble()),
    world("secluded-world", "Secluded World", 1, 1, ConsumeUpTo(1, cards=1), production="novelty"),
    world("asteroid-belt", "Asteroid Belt", 2, 1, windfall="rare"),
    world("galactic-engineers", "Galactic Engineers", 2, 1, TradeBonus(1), Windfall()),
    world("gem-world", "Gem World", 2, 1, DrawIfProduced(1), production="novelty"),
    world("new-vinland", "New Vinland", 2, 1, ConsumeUpTo(1, cards=2), production="novelty"),
    world("pre-sentient-race", "Pre-Sentient Race", 2, 1, windfall="genes"),
    world("radioactive-world", "Radioactive World", 2, 1, windfall="rare"),
    world("space-port", "Space Port", 2, 1, TradeBonus(2, kind="rare"), production="novelty"),
    world("spice-world", "Spice World", 2, 1, TradeBonus(2, kind="novelty"), production="novelty"),
    world(
        "alien-rosetta-stone-world",
        "Alien Rosetta Stone World",
        3,
        3,
        SettleDiscount(2, kind="alien"),
        Military(2, kind="alien"),
        Windfall("alien"),
        keywords=("alien",),
    ),
    world("bio-hazard-mining-world", "Bio-Hazard Mining World", 3, 2, TradeBonus(2, kind="genes"), production="rare"),
    world("black-market-trading-world", "Black Market Trading World", 3, 2, Sell(trade_powers=False)),
    world("blaster-gem-mines", "Blaster Gem Mines", 3, 2, Military(1), windfall="rare"),
    world("comet-zone", "Comet Zone", 3, 2, DrawIfProduced(1), production="rare"),
    world("galactic-resort", "Galactic Resort", 3, 2, ConsumeUpTo(1, vp=1, cards=1), windfall="novelty"),
    world("mining-world", "Mining World", 3, 2, DrawIfProduced(1), production="rare"),
    world("plague-world", "Plague World", 3, 0, ConsumeUpTo(1, vp=1, cards=1, kind="genes"), production="genes"),
    world("prosperous-world", "Prosperous World", 3, 2, ConsumeUpTo(1, vp=1), production="novelty"),
    world("deserted-alien-outpost", "Deserted Alien Outpost", 4, 3, windfall="alien", keywords=("alien",)),
    world("distant-world", "Distant World", 4, 2, TradeBonus(3, kind="novelty"), production="genes"),
    world(
        "imperium-armaments-world",
        "Imperium Armaments World",
        4,
        2,
        Military(1),
        production="rare",
        keywords=("imperium",),
    ),
    world("merchant-world", "Merchant World", 4, 2, TradeBonus(2), ConsumeHand(2, vp=1)),
    world("tourist-world", "Tourist World", 4, 2, ConsumeExactly(2, vp=3)),
    world("deserted-alien-colony", "Deserted Alien Colony", 5, 4, windfall="alien", keywords=("alien",)),
    world("galactic-trendsetters", "Galactic Trendsetters", 5, 3, ConsumeUpTo(1, vp=2)),
    world("lost-species-ark-world", "Lost Species Ark World", 5, 3, DrawIfProduced(2), production="genes"),
    world("new-earth", "New Earth", 5, 3, ConsumeUpTo(1, vp=1, cards=1), production="rare"),
    world("terraformed-world", "Terraformed World", 5, 5, ConsumeUpTo(1, vp=1)),
    world("alien-robotic-factory", "Alien Robotic Factory", 6, 5, production="alien", keywords=("alien",)),
    world("deserted-alien-library", "Deserted Alien Library", 6, 5, windfall="alien", keywords=("alien",)),
)
