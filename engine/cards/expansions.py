"""Define what each expansion brings to a game."""

from dataclasses import dataclass

from engine.cards import goals
from engine.cards.card import Card
from engine.cards.goals import Goal
from engine.cards.sets import alien_artifacts, brink_of_war, gathering_storm, rebel_vs_imperium, xeno_invasion


@dataclass(frozen=True, slots=True, eq=False)
class Expansion:
    name: str
    max_seats: int
    cards: tuple[Card, ...] = ()  # one replaces any earlier card of its id
    extra_copies: tuple[str, ...] = ()  # of the base game's cards
    goals: tuple[Goal, ...] = ()
    two_start_worlds: bool = False  # each seat chooses between a red and a blue one
    takeovers: bool = False
    prestige: bool = False  # and search
    always_mix: bool = False


BASE_GAME = Expansion("the base game", 4)
EXPANSIONS = {
    "gathering-storm": Expansion(
        "The Gathering Storm", 5, gathering_storm.CARDS, ("contact-specialist",), goals.GATHERING_STORM
    ),
    "rebel-vs-imperium": Expansion(
        "Rebel vs Imperium",
        6,
        gathering_storm.CARDS + rebel_vs_imperium.CARDS,
        ("contact-specialist", "research-labs"),
        goals.GATHERING_STORM + goals.REBEL_VS_IMPERIUM,
        two_start_worlds=True,
        takeovers=True,
    ),
    "brink-of-war": Expansion(
        "The Brink of War",
        6,
        gathering_storm.CARDS + rebel_vs_imperium.CARDS + brink_of_war.CARDS,
        ("contact-specialist", "research-labs"),
        goals.GATHERING_STORM + goals.REBEL_VS_IMPERIUM + goals.BRINK_OF_WAR,
        two_start_worlds=True,
        takeovers=True,
        prestige=True,
    ),
    "alien-artifacts": Expansion("Alien Artifacts", 5, alien_artifacts.CARDS, two_start_worlds=True),
    "xeno-invasion": Expansion("Xeno Invasion", 5, xeno_invasion.CARDS, two_start_worlds=True, always_mix=True),
}
