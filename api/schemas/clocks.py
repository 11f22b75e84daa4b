"""Holidays, and time that one player gives another."""

from marshmallow import Schema, validate

from api.schemas.fields import Shape, integer, time
from api.schemas.queries import idempotency_key_field
from engine.game.options import MOST_SEATS
from engine.table.gifts import MOST_SECONDS

MOST_DAYS = 366


class NewExtension(Schema):
    seat = integer("Another player's seat, whose clock is running.", 1, validate=validate.Range(0, MOST_SEATS - 1))
    seconds = integer("How far to put its deadline back.", 3600, validate=validate.Range(1, MOST_SECONDS))


class NewExtensionHeaders(Schema):
    idempotency_key = idempotency_key_field("Your requests with it give time only once in this game.")


class NewHoliday(Schema):
    days = integer(
        "Each has 24 hours. If you are away already, the day under way is the first.",
        9,
        validate=validate.Range(1, MOST_DAYS),
    )


class Holiday(Shape):
    away_until = time("Null unless you are away.", null=True)
    days_left = integer("Of this year's allowance.", 21)
    allowance = integer("The days that each player has in a year. 0 if the server has no holidays.", 30)
