"""Help in a game against bots."""

from marshmallow import Schema, validate

from api.schemas.fields import Shape, nested, text
from api.schemas.moves import Move
from api.schemas.queries import wait_field


class HintQuery(Schema):
    wait = wait_field("the hint is ready")


class NewHint(Schema):
    prompt = text("The id of your open or sealed prompt.", "r3-settle-9", validate=validate.Length(max=500))


class Hint(Shape):
    bot = text("The level that advises: `hard`, or `normal` if `hard` was too slow or failed.", "hard", null=True)
    move = nested(Move, "What it would play, from what you can see. Null, like `bot`, until it is ready.", null=True)
