"""Room in the spec for what later releases add to answers, so that a generated client outlives its server's version."""

from typing import Any, get_args

from api.schemas.analysis import ANALYSIS_STATUSES
from api.schemas.fields import Shape, many, nested, text
from api.schemas.games import END_REASONS, WAYS_TO_LEAVE
from api.schemas.home import WAITING_FOR
from api.schemas.hooks import EVENTS
from api.schemas.lobby import TURN_TYPES
from api.schemas.logs import AUTHORS, BaseEntry
from api.schemas.moves import EFFECTS, PICK_PURPOSES, PICK_ZONES, PROMPT_KINDS, Option
from api.schemas.tournaments import ENTRANT_STATUSES, HISTORY_TYPES, TABLE_OUTCOMES, TOURNAMENT_CANCEL_REASONS
from engine.cards import bonuses, parts, powers
from engine.cards.card import Colour
from engine.cards.expansions import EXPANSIONS
from engine.cards.goals import GoalType
from engine.game.actions import ALL_ACTION_PHASES
from engine.game.events import Zone
from engine.game.flow import STEPS
from engine.game.modules.search import CATEGORIES
from engine.game.ruleset import ALL_PHASES
from engine.game.state import Outcome
from engine.table.lobby import CANCEL_REASONS
from engine.table.plans import OBSTACLES, PLANNED_PHASES
from engine.table.turns import VIAS
from service.languages import LANGUAGES
from service.notices.hooks import DISABLED_REASONS, HOOK_FORMATS
from service.tournaments.terms import FORMATS

# Not a game's status or visibility: no client could ignore a new one.
ENUMERATIONS = {
    "Action": ALL_ACTION_PHASES,
    "AnalysisStatus": ANALYSIS_STATUSES,
    "Author": AUTHORS,
    "CancelReason": CANCEL_REASONS,
    "CardType": get_args(bonuses.CardType),
    "CountedAmong": get_args(parts.Among),
    "CountedHow": get_args(parts.How),
    "DisabledReason": DISABLED_REASONS,
    "Effect": EFFECTS,
    "EndReason": END_REASONS,
    "EntrantStatus": ENTRANT_STATUSES,
    "Expansion": EXPANSIONS,
    "GoalType": get_args(GoalType),
    "GoodKind": get_args(parts.Kind),
    "GoodSource": get_args(bonuses.Goods),
    "HistoryType": HISTORY_TYPES,
    "HookFormat": HOOK_FORMATS,
    "Language": LANGUAGES,
    "Moment": get_args(powers.When),
    "NoticeType": EVENTS,
    "ObstacleReason": OBSTACLES,
    "Outcome": get_args(Outcome),
    "Phase": ALL_PHASES,
    "PickPurpose": PICK_PURPOSES,
    "PickZone": PICK_ZONES,
    "PlannedPhase": PLANNED_PHASES,
    "PromptKind": PROMPT_KINDS,
    "SearchCategory": CATEGORIES,
    "StartColour": get_args(Colour),
    "Step": STEPS,
    "TableOutcome": TABLE_OUTCOMES,
    "Take": get_args(parts.Take),
    "TournamentCancelReason": TOURNAMENT_CANCEL_REASONS,
    "TournamentFormat": FORMATS,
    "TurnType": TURN_TYPES,
    "Via": VIAS,
    "WayToLeave": WAYS_TO_LEAVE,
    "Zone": get_args(Zone),
    "WaitingFor": WAITING_FOR,
}
_NAMES = {tuple(values): name for name, values in ENUMERATIONS.items()}


class UnknownPrompt(Shape):
    """A prompt of a kind that a later server has. It is answered like any other."""

    id = text()
    kind = text()
    text = text("For people.")
    options = many(nested(Option), "Never empty.")


class UnknownEntry(BaseEntry):
    """An entry of a type that a later server has."""

    type = text()


class UnknownEvent(Shape):
    """An event of a type that a later server has."""

    type = text()
    text = text("For people. Not in replays.", required=False)


class UnknownPower(Shape):
    """A power of a type that a later server has."""

    type = text()
    phase = text()
    text = text()


class UnknownBonus(Shape):
    """A bonus of a type that a later server has."""

    type = text()
    text = text()


FALLBACKS = {
    "Prompt": UnknownPrompt,
    "Entry": UnknownEntry,
    "Event": UnknownEvent,
    "Power": UnknownPower,
    "EndBonus": UnknownBonus,
}


def leave_room(schemas: dict[str, Any]) -> None:
    """Open the spec's components to later additions. They must hold the fallbacks already."""
    for schema in schemas.values():
        # Requests refuse unknown fields, and unknown values too.
        if schema.get("additionalProperties") is not False:
            for field in schema.get("properties", {}).values():
                _open_enumeration(field.get("items", field))
    # It was released as a `Phase`, when only the base game's prompts were analysed.
    schemas["Decision"]["properties"]["kind"]["anyOf"].insert(1, _reference("Phase"))
    for union, fallback in FALLBACKS.items():
        discriminator = schemas[union]["discriminator"]
        # Last, for clients that try the variants in turn; and no known one fits it, or `oneOf` would match twice.
        schemas[union]["oneOf"].append(_reference(fallback.__name__))
        tag = schemas[fallback.__name__]["properties"][discriminator["propertyName"]]
        tag["not"] = {"enum": list(discriminator["mapping"])}
    for values, name in _NAMES.items():
        schemas[name] = {"type": "string", "description": "The values so far.", "enum": list(values)}


def _open_enumeration(field: dict[str, Any]) -> None:
    if name := _NAMES.get(tuple(value for value in field.get("enum", ()) if value is not None)):
        null = [{"type": "null"}] if None in field.pop("enum") else []
        del field["type"]
        field["anyOf"] = [_reference(name), {"type": "string"}, *null]


def _reference(name: str) -> dict[str, str]:
    return {"$ref": f"#/components/schemas/{name}"}
