"""The catalogue, the goals, and the bots."""

from typing import get_args

from marshmallow import Schema

from api.schemas.fields import (
    Shape,
    choice,
    described,
    fields_of,
    flag,
    integer,
    list_of,
    many,
    nested,
    one_of,
    query_flag,
    shape,
    text,
    title,
)
from api.schemas.queries import expansion_field
from engine.cards import bonuses, parts, powers
from engine.cards.card import Colour
from engine.cards.goals import GoalType
from engine.game.options import Options

_DEFAULTS = Options()


class CardsQuery(Schema):
    revised_cards = query_flag("The second edition's five cards.", load_default=_DEFAULTS.revised_cards)
    new_worlds = query_flag("Six more start worlds.", load_default=_DEFAULTS.new_worlds)
    advanced = query_flag("Changes no card; a game's options can be sent whole.", load_default=False)
    first_game = query_flag("Changes no card.", load_default=False)
    expansion = expansion_field("Whose cards to add, with those of the expansions that it builds on.")
    goals = query_flag("Changes no card. It can be true only where there are goals.", required=False)
    takeovers = query_flag("Changes no card. It can be true only where there are takeovers.", load_default=False)


class GoalsQuery(Schema):
    expansion = expansion_field("Only the goals that a game of this expansion can deal.")


_PARTS_MEAN = {
    "on": "The card being placed or attacked, or the world of the good. Null for any.",
    "per": "How many times it gives its gain. Null for once.",
    "price": "Null if it costs nothing.",
    "this_world": "True if it applies to its own card alone, and false if to all but that.",
    "trade_powers": "Whether trade powers apply to its sale.",
    "owner_has": "The owner of a takeover's target must have such a card.",
    "owner_military": "Whether the owner of a takeover's target must have military above 0.",
    "destroys": "Whether its takeover destroys the target.",
    "in_takeovers": "Whether it also opens worlds to a takeover.",
    "gain": "`amount` is of what `when` names, such as military or a discount. `discard` follows the draw of `cards`.",
}
Parts = shape(
    "Parts",
    {"when": choice(get_args(powers.When), "The moment at which it acts."), **described(parts.Parts, _PARTS_MEAN)},
    "What a power does, in one form for every type of power.",
)
Power = one_of(
    "Power",
    "type",
    {
        cls.type: shape(
            f"{title(cls.type)}Power",
            {"type": choice([cls.type]), "phase": choice([cls.phase]), "text": text(), **fields_of(cls)}
            | {"parts": nested(Parts)},
        )
        for cls in vars(powers).values()
        if isinstance(cls, type) and issubclass(cls, powers.Power) and hasattr(cls, "type")
    },
)
_OTHERS_MEAN = "Whether an earlier line takes some of the cards that it describes, so that it counts only the others."
EndBonus = one_of(
    "EndBonus",
    "type",
    {
        cls.type: shape(
            f"{title(cls.type)}Bonus",
            {"type": choice([cls.type]), "text": text(), "others": flag(_OTHERS_MEAN), **fields_of(cls)},
        )
        for cls in bonuses.Bonus.__subclasses__()
    },
)


class Card(Shape):
    id = text(example="gem-world")
    name = text(example="Gem World")
    type = choice(get_args(bonuses.CardType))
    military = flag("Whether it is a military world.")
    cost = integer("For a military world, its defense.", 2)
    vp = integer("As printed, without any end bonus.", 1)
    copies = integer(example=1)
    kind = choice(get_args(parts.Kind), "Of the good that the world can hold.", null=True)
    goods = choice(get_args(bonuses.Goods), "How the world gets its good.", null=True)
    start_world = choice(get_args(Colour), null=True)
    keywords = many(text())
    powers = many(nested(Power))
    end_bonus = many(nested(EndBonus), "A tableau card counts once, for the first `per_card` line that it fits.")
    prestige = flag("Whether placing it gains 1 prestige, in a game that has prestige.")
    notes = many(text(), "For people: the card's rules that no power states.")


CardList = list_of("CardList", Card)


class StartWorld(Shape):
    id = text(example="old-earth")
    name = text(example="Old Earth")


StartWorldList = list_of("StartWorldList", StartWorld)


class Goal(Shape):
    id = text(example="greatest-military")
    name = text(example="Greatest Military")
    type = choice(get_args(GoalType), "A `first` goal is kept for good. A `most` goal can change hands.")
    vp = integer(example=5)
    text = text("For people.")


GoalList = list_of("GoalList", Goal)


class Bot(Shape):
    level = text("For a `bot` seat.", "normal")
    expansions = flag("Whether it plays games with an expansion. Every level does.")
    text = text("For people.")


BotList = list_of("BotList", Bot)
