"""Turn a game's options into its ruleset: the version, cards, seats, actions, phases and format of its log."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cache
from typing import Any

from engine.cards.catalogue import Catalogue
from engine.cards.goals import Goal
from engine.cards.powers import FURTHER_STEPS
from engine.game.actions import ACTION_PHASES, ALL_ACTION_PHASES
from engine.game.options import InvalidSetup, Options
from engine.refusal import UnsupportedLog

# Raise it when the same seed and moves would give other events. Rules read a game's own in `state.rules.version`.
RULES_VERSION = 1
# The options that each format of log writes. One that a format lacks has its default.
LOGGED_OPTIONS = {
    1: ("advanced", "revised_cards", "new_worlds", "first_game"),
    2: ("advanced", "revised_cards", "new_worlds", "first_game", "expansion", "goals", "takeovers"),
}
LOG_FORMAT = max(LOGGED_OPTIONS)
POOL_PER_SEAT, POOL_FOR_PRESTIGE = 12, 5
ALL_PHASES = ("setup", "action", "search", "explore", "develop", "settle", "consume", "produce", "hand-limit")


@dataclass(frozen=True, slots=True)
class Ruleset:
    version: int
    options: Options
    cards: Catalogue = field(compare=False, repr=False)
    seats: range
    actions: tuple[str, ...]
    steps: Mapping[str, tuple[str, ...]]  # by phase; its main step has its name
    log_format: int
    goals: tuple[Goal, ...] = field(compare=False, repr=False)  # those that can be dealt
    prestige: bool  # and search
    two_start_worlds: bool
    always_mix: bool
    actions_a_round: int
    narrows: bool  # whether long prompts are split; never in a base game, whose old replays must still verify

    def pool(self, seats: int) -> int:
        return POOL_PER_SEAT * seats + POOL_FOR_PRESTIGE * self.prestige

    @property
    def logged_options(self) -> dict[str, Any]:
        return {name: getattr(self.options, name) for name in LOGGED_OPTIONS[self.log_format]}


@cache
def ruleset(options: Options, version: int = RULES_VERSION) -> Ruleset:
    box = options.box
    return Ruleset(
        version,
        options,
        options.cards,
        options.seats,
        tuple(ALL_ACTION_PHASES if box.prestige else ACTION_PHASES),
        _steps(options),
        _log_format(options),
        box.goals if options.goals else (),
        box.prestige,
        box.two_start_worlds or options.new_worlds,
        box.always_mix,
        2 if options.advanced else 1,
        options.expansion is not None,
    )


def ruleset_of(created: Mapping[str, Any]) -> Ruleset:
    """Return the ruleset that a log's first entry names."""
    if created["format"] > LOG_FORMAT:
        raise UnsupportedLog(f"The log has format {created['format']}; this version reads up to {LOG_FORMAT}.")
    if created["rules"] > RULES_VERSION:
        raise UnsupportedLog(f"The game has rules {created['rules']}; this version plays up to {RULES_VERSION}.")
    try:
        return ruleset(Options(**created["options"]), created["rules"])
    except (TypeError, InvalidSetup) as error:
        raise UnsupportedLog(f"This version does not know how the game was set up: {error}") from error


def _steps(options: Options) -> dict[str, tuple[str, ...]]:
    """Return the steps of each phase, leaving out those that no card of the game can need."""

    def having(module: object, *steps: str) -> tuple[str, ...]:
        return steps if module else ()

    moments = {power.when for card in options.cards.values() for power in card.powers}
    prestige, goals = options.box.prestige, having(options.goals, "check-goals")
    follow_ups = having(options.expansion, "follow-ups")
    after_reveal = having(moments.intersection(FURTHER_STEPS), "further") or follow_ups
    ending, strengthen = (*having(prestige, "fade-prestige"), *goals), having(prestige, "strengthen")
    late = having("choose_late" in moments, "late-action", *strengthen)
    return {
        "setup": (*having(options.goals, "deal-goals"), "setup", *follow_ups),
        "action": (*having(prestige, "reward-leader", *goals), "action", *strengthen, *late),
        "search": ("search",),
        "explore": (*having("before_explore" in moments, "before-explore"), "explore", *ending),
        "develop": ("develop", *follow_ups, *ending),
        "settle": ("settle", *after_reveal, *having(options.takeovers, "prevent", "defend"), *ending),
        "consume": ("consume", *ending),
        "produce": ("produce", *ending),
        "hand-limit": ("hand-limit", *goals),
    }


def _log_format(options: Options) -> int:
    """Return the oldest log format that can hold these options, so that a game is written as earlier releases did."""
    changed = dict(asdict(options).items() - asdict(Options()).items())
    return min(format for format, names in LOGGED_OPTIONS.items() if changed.keys() <= set(names))
