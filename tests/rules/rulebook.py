"""Lists from the rulebook, written out so that the tests do not take them from the engine."""

ACTIONS = ["explore-5", "explore-1-1", "develop", "settle", "trade", "consume-x2", "produce"]
START_WORLDS = {"alpha-centauri", "earths-lost-colony", "epsilon-eridani", "new-sparta", "old-earth"}
RED = {"abandoned-mine-squatters", "epsilon-eridani", "galactic-trade-emissaries", "new-sparta", "star-nomad-raiders"}
BLUE = {
    "alpha-centauri",
    "earths-lost-colony",
    "gateway-station",
    "industrial-robots",
    "old-earth",
    "terraforming-colonists",
}
FIRST_HANDS = {
    "epsilon-eridani": "rebel-fuel-cache public-works colony-ship gem-world",
    "alpha-centauri": "expedition-force mining-robots rebel-miners comet-zone",
    "new-sparta": "export-duties former-penal-colony malevolent-lifeforms new-military-tactics",
    "earths-lost-colony": "space-marines contact-specialist spice-world avian-uplift-race",
}
