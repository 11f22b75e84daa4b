"""Prompts, and the moves that answer them."""

from marshmallow import Schema, validate

from api.schemas.fields import Shape, cards, choice, integer, many, nested, one_of, shape, text, title
from engine.game.phases.action import ACTION_PHASES

EFFECTS = ("sell", "goods", "draw", "gamble", "hand", "windfall", "paid_windfall")
PICK_ZONES = ("hand", "explored", "goods")
PICK_PURPOSES = ("pay", "discard", "keep", "consume")
_SHORT = validate.Length(max=500)


class NewMove(Schema):
    prompt = text("The id of the prompt that this answers.", validate=_SHORT)
    option = text("The id of one of its options.", validate=_SHORT)
    pick = many(text(validate=_SHORT), "Cards from the option's `pick.from`, in any order.", load_default=None)
    replaces = integer("To change a sealed move: its `you.sealed.seq`.", load_default=None)


class Move(Shape):
    prompt = text(example="r3-settle-9")
    option = text(example="gem-world")
    pick = cards("Sorted.", ["drop-ships", "rebel-base"])


Pick = shape(
    "Pick",
    {
        "zone": choice(PICK_ZONES, "Where the cards are. A good is named by its world."),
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
    actions = many(choice(ACTION_PHASES), "One, or two in the advanced game.")


class PlaceOption(Option):
    card = text("The card placed. Null if none is.", "gem-world", null=True)
    use = cards("The tableau cards whose powers this way needs.", ["colony-ship"])


class Yields(Shape):
    vp = integer("VP gained, doubled already where that applies.")
    cards = integer("Cards drawn.")
    vp_per_pick = integer("More VP for each card picked.")


class StepOption(Option):
    effect = choice(EFFECTS, "What the step does. Null for stopping.", null=True)
    use = cards("The tableau card whose power is used. Empty for the Trade action's sale, and for free windfalls.")
    worlds = cards("The worlds that lose or get a good, besides any picked.")
    guess = integer("The number named in a gamble.", null=True)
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
}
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
