"""Prompts, and the moves that answer them."""

from typing import get_args

from marshmallow import Schema, validate

from api.schemas.fields import Shape, cards, choice, integer, many, nested, one_of, shape, text, title
from engine.cards.parts import Kind
from engine.game.actions import ALL_ACTION_PHASES
from engine.game.modules.search import CATEGORIES

EFFECTS = (
    *("sell", "goods", "draw", "gamble", "hand", "windfall", "paid_windfall"),
    *("vp", "ante", "prestige", "paid_production", "before_explore", "search", "stock"),
    *("second", "conquer", "leftover", "free", "flip", "upgrade", "takeover", "prevent", "defend"),
)
PICK_ZONES = ("hand", "explored", "goods", "mixed", "tableau", "paid", "shown")
PICK_PURPOSES = ("pay", "discard", "keep", "consume", "military", "spend", "save", "ante", "replace")
_SHORT = validate.Length(max=500)


class NewMove(Schema):
    prompt = text("The id of the prompt that this answers.", validate=_SHORT)
    option = text("The id of one of its options.", validate=_SHORT)
    pick = many(
        text(validate=_SHORT), "Cards from the option's `pick.from`, in any order.", load_default=None, validate=_SHORT
    )
    replaces = integer("To change a sealed move: its `you.sealed.seq`.", load_default=None)


class Move(Shape):
    prompt = text(example="r3-settle-9")
    option = text(example="gem-world")
    pick = cards("Sorted.", ["drop-ships", "rebel-base"])


Pick = shape(
    "Pick",
    {
        "zone": choice(
            PICK_ZONES, "Where the cards are. A good is named by its world. `mixed` is the hand and the explored cards."
        ),
        "purpose": choice(PICK_PURPOSES),
        "min": integer(example=2),
        "max": integer(example=2),
        "from": cards("A multiset: name a card at most as often as it is here.", ["drop-ships", "rebel-base"]),
    },
)


class Option(Shape):
    id = text("Opaque. What the option does is in the other fields.", "discard")
    text = text("For people.", "Discard 2 cards")
    pick = nested(Pick, "The cards that the move must name, if any.", null=True)


class ActionOption(Option):
    actions = many(choice(ALL_ACTION_PHASES), "One, or two in the advanced game.")


class PlaceOption(Option):
    card = text("The card placed. Null if none is.", "gem-world", null=True)
    use = cards("The tableau cards whose powers this way needs.", ["colony-ship"])


class Yields(Shape):
    vp = integer("VP gained, doubled already where that applies.")
    cards = integer("Cards drawn.")
    vp_per_pick = integer("More VP for each card picked.")
    cards_per_pick = integer("More cards drawn for each card picked.")
    prestige = integer("Prestige gained or, below 0, spent.")


class StepOption(Option):
    effect = choice(EFFECTS, "What the step does. Null for stopping.", null=True)
    use = cards("The tableau card whose power is used. Empty for the Trade action's sale, and for free windfalls.")
    worlds = cards("The worlds that lose or get a good, besides any picked.")
    guess = integer("The number named in a gamble.", null=True)
    kind = choice(get_args(Kind), "The kind named for a world of the kind `any`.", null=True)
    yields = nested(Yields)


class Target(Shape):
    """A takeover as the option would leave it. Each card picked adds 1 to the side that picks."""

    seat = integer("The attacker.")
    owner = integer()
    world = text(example="rebel-base")
    attack = integer("Where the option only chooses the world: the most that the seat could reach.", 7)
    defense = integer("The attack succeeds if it is at least this.", 6)


class PowerOption(Option):
    """An option of one of the prompts that expansions add."""

    effect = choice(EFFECTS, "What it does. Null for passing, and where the prompt's kind says it all.", null=True)
    source = text("The card whose power offers it.", null=True)
    card = text("The card placed, or the card kept from a search.", null=True)
    use = cards("The tableau cards whose powers this way needs.")
    worlds = cards("The worlds that lose or get a good, besides any picked.")
    kind = choice(get_args(Kind), "The kind named for a world of the kind `any`.", null=True)
    category = choice(CATEGORIES, "Of a search.", null=True)
    target = nested(Target, null=True)
    yields = nested(Yields)


_OPTIONS = {
    "setup": PlaceOption,
    "action": ActionOption,
    "explore": Option,
    "develop": PlaceOption,
    "settle": PlaceOption,
    "consume": StepOption,
    "produce": StepOption,
    "hand-limit": Option,
    "late-action": ActionOption,
    "mix": Option,
    **dict.fromkeys(("search", "found", "before-explore", "discard", "save", "spend", "stock", "further"), PowerOption),
    **dict.fromkeys(("takeover", "attack", "prevent", "defend", "winnings", "narrow"), PowerOption),
}
PROMPT_KINDS = tuple(_OPTIONS)
Prompt = one_of(
    "Prompt",
    "kind",
    {
        kind: shape(
            f"{title(kind)}Prompt",
            {
                "id": text("Opaque. It never repeats for one seat in one game.", f"r3-{kind}-9"),
                "kind": choice([kind]),
                "text": text("For people."),
                "options": many(nested(option), "Never empty."),
            },
        )
        for kind, option in _OPTIONS.items()
    },
)
