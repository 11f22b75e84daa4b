"""Query parameters that several routes take."""

import re

from marshmallow import Schema, ValidationError, validate

from api.schemas.fields import Field, choice, number, query_integer, text
from engine.game.options import MAX_SEATS

MAX_WAIT_SECONDS = 60
MAX_SEQ = 2**31 - 1


def wait_field(until: str) -> Field:
    description = f"Seconds to hold the answer, until {until}. When the time is up, the answer is still 200."
    return number(description, load_default=0, validate=validate.Range(0, MAX_WAIT_SECONDS))


def limit_field(default: int = 20, most: int = 100) -> Field:
    return query_integer("The most items to give.", 1, most, load_default=default)


def next_field() -> Field:
    return text("Send it as `cursor` for the next page. Null on the last.", null=True)


def cursor_field(pattern: str, description: str = "The last page's `next`.") -> Field:
    def check(cursor: str) -> None:
        if not re.fullmatch(pattern, cursor):
            raise ValidationError("Not a cursor of this list.")

    return text(description, required=False, validate=check)


class KeyQuery(Schema):
    key = text("From one of a private game's `links`.", required=False)


class ViewQuery(KeyQuery):
    view = choice(["public"], "See the game as a spectator does.", required=False)


class SeatQuery(ViewQuery):
    seat = query_integer("See a game that is over as this seat saw it.", 0, MAX_SEATS - 1, required=False)


class WaitQuery(Schema):
    wait = wait_field("you have a prompt or the game is over")
    after = query_integer(
        "Wait instead until `seq` is greater than this, or the game is over.", 0, MAX_SEQ, required=False
    )


class GameQuery(WaitQuery, SeatQuery):
    at = query_integer("See the game as it stood after this entry, with no wait.", 1, MAX_SEQ, required=False)


class RankedQuery(Schema):
    limit = limit_field()
    cursor = cursor_field("[0-9]{1,9}")
