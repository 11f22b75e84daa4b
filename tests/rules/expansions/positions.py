"""Positions of the expansions that the tests of the rules and of the bots share."""

from tests.rules.position import ARTIFACTS, WAR, Player, Position

CASUS, CLOAK, FLEET = "interstellar-casus-belli", "imperium-cloaking-technology", "imperium-invasion-fleet"
BOOSTS = "new-military-tactics imperium-stealth-tactics rebel-gem-smugglers imperium-war-faction"
BOOSTS += " self-repairing-alien-artillery"
FUEL = "comet-zone mining-world self-repairing-alien-artillery"
WEAK_WORLDS = (
    "new-survivalists outlaw-world rebel-fuel-cache runaway-robots star-nomad-lair sentient-robots frontier-capital "
    "rebel-uplift-world"
)
NOVELTY = "gem-world spice-world artist-colony space-port"
RARE = "comet-zone mining-world asteroid-belt volcanic-world"
GENES = "hive-world empath-world pre-sentient-race distant-world"
ALIEN = "alien-monolith deserted-alien-colony deserted-alien-library deserted-alien-outpost"


def wide_settle(hand=WEAK_WORLDS):
    return Position("settle", Player(f"drop-ships imperium-supply-convoy {BOOSTS}", hand, FUEL), **ARTIFACTS)


def revealed(*players, **position):
    """Return a Settle phase just after the reveal, in which nobody has placed a world."""
    return Position("settle", *players, **(WAR | position)).next_step()


def attacker(tableau="", **player):
    """Return a player with a takeover power that can aim at anybody, and the prestige for it."""
    return Player(f"{CASUS} {tableau}", **({"prestige": 1} | player))


def gem_world_at_stake():
    return revealed(attacker(FLEET), Player("terraforming-engineers gem-world", hand="spice-world"))


def replace_it(game):
    return game.play("terraforming-engineers/upgrade:spice-world", "gem-world", seat=1)
