"""The games that the properties are checked on.

Random play seldom reaches a takeover or a rare prompt. So some games are steered: their seats start with cards that
lead there, and lean towards using them.
"""

import random
from dataclasses import dataclass

from engine.game import flow
from engine.game.events import Drew, Placed, PrestigeGained
from engine.game.options import Options
from engine.game.prompts import Move
from tests.support.tables import EXPANSION_VARIANTS, NOW, VARIANTS, new_table, random_move, steps, variant_name

# The kinds of prompt whose answer stays secret until everyone has answered.
SEALED_KINDS = {"setup", "action", "late-action", "explore", "mix", "develop", "settle", "hand-limit"}


def eager_move(prompt, rng):
    """Leans towards Settle, towards attacking, and away from passing."""

    def weight(option):
        if (option.target and option.effect) or "settle" in option.actions:
            return 8
        return 0.2 if option.id == "pass" else 1

    (option,) = rng.choices(prompt.options, [weight(option) for option in prompt.options])
    pick = option.pick
    return Move(prompt.id, option.id, rng.sample(pick.cards, rng.randint(pick.min, pick.max)) if pick else ())


def give(state, seat, cards, *, placed=True):
    """Deal these cards to the seat, as far as the deck still has them. Events do it, so a log tells it too."""
    for card in cards:
        if card in state.deck.cards and card not in state.seats[seat].tableau:
            state.emit(Drew(seat, "hand", 1, [card]))
            if placed:
                state.emit(Placed(seat, "hand", card, ()))


def in_a_rare_step(state):
    return state.step not in (None, state.phase) or any(seat.tasks or seat.narrowed for seat in state.seats)


@dataclass(frozen=True)
class Scenario:
    seats: int
    options: Options
    title: str = ""
    tableaus: tuple[str, ...] = ()  # a head start for each seat
    hands: tuple[str, ...] = ()

    def __str__(self):
        return self.title or variant_name((self.seats, self.options))

    @property
    def choose(self):
        return eager_move if self.tableaus else random_move

    def head_start(self, state):
        for seat, cards in enumerate(self.tableaus):
            give(state, seat, cards.split())
            if state.rules.prestige:
                state.emit(PrestigeGained(seat, 3))
        for seat, cards in enumerate(self.hands):
            give(state, seat, cards.split(), placed=False)

    def table(self, purpose):
        table = new_table(self.seats, self.options, f"{purpose} {self}")
        if self.tableaus:
            self.head_start(table.state)
            table.record("resolved", "rules", NOW)
        return table

    @property
    def share(self):
        """Return the share of steps that get the costly checks. Expansion games are too many and long to check all."""
        return (0.3 if self.tableaus else 0.15) / self.seats if self.options.expansion else 1

    def steps(self, purpose, often=in_a_rare_step):
        """Yields the table before a share of its steps, five times that share where `often` holds, and at the end.

        Each purpose has a game of its own.
        """
        sampling = random.Random(purpose)
        for table in steps(self.table(purpose), random.Random(f"{purpose} {self}"), self.choose):
            if table.is_over or sampling.random() < self.share * (5 if often(table.state) else 1):
                yield table

    def finished(self, purpose):
        *_, table = self.steps(purpose)
        return table

    def turns(self, purpose):
        return turns(self.table(purpose).state, random.Random(f"{purpose} {self}"), self.choose)


def turns(state, rng, choose):
    """Plays with no table and no shortcuts. Yields the state with each prompt and move, or two Nones to advance."""
    while state.phase:
        waiting = [seat.number for seat in state.seats if seat.waiting]
        prompt = flow.prompt_for(state, rng.choice(waiting)) if waiting else None
        move = prompt and choose(prompt, rng)
        yield state, prompt, move
        take_turn(state, prompt, move)


def take_turn(state, prompt, move):
    if prompt:
        flow.answer(state, prompt, move.option, move.pick)
    else:
        flow.advance(state)


WAR = Options(expansion="brink-of-war", takeovers=True)
STEERED = [
    Scenario(
        3,
        WAR,
        "war",
        (
            "interstellar-casus-belli improved-logistics imperium-invasion-fleet space-mercenaries outlaw-world",
            "imperium-planet-buster imperium-seat rebel-convict-mines new-military-tactics space-mercenaries",
            "pan-galactic-security-council rebel-sneak-attack primitive-rebel-world alien-booby-trap rebel-miners",
        ),
    ),
    Scenario(
        2,
        Options(advanced=True, expansion="rebel-vs-imperium", takeovers=True),
        "skirmish",
        (
            "imperium-seat imperium-cloaking-technology drop-ships runaway-robots mercenary-fleet",
            "rebel-alliance rebel-convict-mines primitive-rebel-world space-mercenaries new-military-tactics",
        ),
    ),
    Scenario(
        2,
        Options(advanced=True, expansion="brink-of-war"),
        "peace",
        (
            "psi-crystal-world galactic-scavengers gambling-world golden-age-of-terraforming hive-world",
            "terraforming-engineers alien-oort-cloud-refinery alien-departure-point galactic-power-brokers",
        ),
    ),
    Scenario(
        3,
        WAR,
        "salvage",
        (
            "retrofit-and-salvage-inc alien-oort-cloud-refinery galactic-engineers trade-league",
            "galactic-renaissance black-hole-miners galactic-advertisers gambling-world interstellar-bank",
            "merchant-guild research-labs galactic-markets information-hub new-economy",
        ),
    ),
    Scenario(
        2,
        Options(expansion="alien-artifacts"),
        "boosts",
        (
            "new-military-tactics imperium-stealth-tactics rebel-gem-smugglers imperium-war-faction "
            "self-repairing-alien-artillery imperium-supply-convoy",
            "wormhole-prospectors terraforming-project tranship-point comet-zone mining-world",
        ),
        ("outlaw-world runaway-robots star-nomad-lair rebel-fuel-cache", "ore-rich-world"),
    ),
    Scenario(
        4,
        Options(expansion="alien-artifacts"),
        "freight",
        ("tranship-point asteroid-belt comet-zone", "galactic-renaissance", "galactic-survey-seti", "merchant-guild"),
    ),
    Scenario(
        2,
        Options(expansion="xeno-invasion"),
        "stock",
        ("replicant-robots mining-robots", "imperium-arms-factory comet-zone rebel-black-market-gangs"),
        ("pan-galactic-disease-center", ""),
    ),
]
BASE = [Scenario(*variant) for variant in VARIANTS]
EXPANDED = [Scenario(*variant) for variant in EXPANSION_VARIANTS]
SCENARIOS = [*BASE, *EXPANDED, *STEERED]
