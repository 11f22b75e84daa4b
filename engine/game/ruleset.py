"""All that a game knows of variants: its version, cards, seats, actions and phases, and how its log is written."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cache
from typing import Any

from engine.cards.catalogue import Catalogue
from engine.game.actions import ACTION_PHASES
from engine.game.options import Options
from engine.refusal import UnsupportedLog

# Raise it when the same seed and moves would give other events. Rules read a game's own in `state.rules.version`.
RULES_VERSION = 1
# The options that each format of log writes. One that a format lacks has its default.
LOGGED_OPTIONS = {1: ("advanced", "revised_cards", "new_worlds", "first_game")}
LOG_FORMAT = max(LOGGED_OPTIONS)
POOL_PER_SEAT = 12
PHASES = ("setup", "action", "explore", "develop", "settle", "consume", "produce", "hand-limit")


@dataclass(frozen=True, slots=True)
class Ruleset:
    version: int
    options: Options
    cards: Catalogue = field(compare=False, repr=False)
    seats: range
    actions: tuple[str, ...]
    steps: Mapping[str, tuple[str, ...]]  # by phase; its main step has its name
    log_format: int

    def pool(self, seats: int) -> int:
        return POOL_PER_SEAT * seats

    @property
    def logged_options(self) -> dict[str, Any]:
        return {name: getattr(self.options, name) for name in LOGGED_OPTIONS[self.log_format]}


@cache
def ruleset(options: Options, version: int = RULES_VERSION) -> Ruleset:
    return Ruleset(version, options, options.cards, options.seats, tuple(ACTION_PHASES), _steps(), _log_format(options))


def ruleset_of(created: Mapping[str, Any]) -> Ruleset:
    """The ruleset that a log's first entry names."""
    if created["format"] > LOG_FORMAT:
        raise UnsupportedLog(f"The log has format {created['format']}; this version reads up to {LOG_FORMAT}.")
    if created["rules"] > RULES_VERSION:
        raise UnsupportedLog(f"The game has rules {created['rules']}; this version plays up to {RULES_VERSION}.")
    try:
        return ruleset(Options(**created["options"]), created["rules"])
    except TypeError as error:
        raise UnsupportedLog(f"This version does not know how the game was set up: {error}.") from error


def _steps() -> dict[str, tuple[str, ...]]:
    return {phase: (phase,) for phase in PHASES}


def _log_format(options: Options) -> int:
    """The oldest format that can tell these options, so that a game is written as earlier releases wrote it."""
    changed = dict(asdict(options).items() - asdict(Options()).items())
    return min(format for format, names in LOGGED_OPTIONS.items() if changed.keys() <= set(names))
