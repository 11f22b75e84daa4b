"""The catalogue, and the bots."""

from typing import get_args

from marshmallow import Schema

from api.schemas.fields import (
    Shape,
    choice,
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
from engine.cards import bonuses, powers
from engine.cards.card import Colour
from engine.game.options import Options

_DEFAULTS = Options()


class CardsQuery(Schema):
    revised_cards = query_flag("The second edition's five cards.", load_default=_DEFAULTS.revised_cards)
    new_worlds = query_flag("Six more start worlds.", load_default=_DEFAULTS.new_worlds)
    advanced = query_flag("Changes no card; a game's options can be sent whole.", load_default=False)
    first_game = query_flag("Changes no card.", load_default=False)


Power = one_of(
    "Power",
    "type",
    {
        cls.type: shape(
            f"{title(cls.type)}Power",
            {"type": choice([cls.type]), "phase": choice([cls.phase]), "text": text(), **fields_of(cls)},
        )
        for cls in vars(powers).values()
        if isinstance(cls, type) and issubclass(cls, powers.Power) and hasattr(cls, "type")
    },
)
EndBonus = one_of(
    "EndBonus",
    "type",
    {
        cls.type: shape(f"{title(cls.type)}Bonus", {"type": choice([cls.type]), "text": text(), **fields_of(cls)})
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
    kind = choice(powers.KINDS, "Of the good that the world can hold.", null=True)
    goods = choice(get_args(bonuses.Goods), "How the world gets its good.", null=True)
    start_world = choice(get_args(Colour), null=True)
    keywords = many(text())
    powers = many(nested(Power))
    end_bonus = many(nested(EndBonus), "A tableau card counts once, for the first `per_card` line that it fits.")


CardList = list_of("CardList", Card)


class Bot(Shape):
    level = text("For a `bot` seat.", "normal")
    text = text("For people.")


BotList = list_of("BotList", Bot)
