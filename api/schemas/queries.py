"""Query parameters that several routes take."""

from marshmallow import Schema, validate

from api.schemas.fields import Field, choice, number, query_integer, text

MAX_WAIT_SECONDS = 60
MAX_SEQ = 2**31 - 1


def wait_field(until: str) -> Field:
    description = f"Seconds to hold the answer, until {until}. When the time is up, the answer is still 200."
    return number(description, load_default=0, validate=validate.Range(0, MAX_WAIT_SECONDS))


def limit_field(default: int = 20, most: int = 100) -> Field:
    return query_integer("The most items to give.", 1, most, load_default=default)


def next_field() -> Field:
    return text("Send it as `cursor` for the next page. Null on the last.", null=True)


class KeyQuery(Schema):
    key = text("From one of a private game's `links`.", required=False)


class ViewQuery(KeyQuery):
    view = choice(["public"], "See the game as a spectator does.", required=False)


class WaitQuery(Schema):
    wait = wait_field("you have a prompt or the game is over")
    after = query_integer(
        "Wait instead until `seq` is greater than this, or the game is over.", 0, MAX_SEQ, required=False
    )


class GameQuery(WaitQuery, ViewQuery):
    pass


class RankedQuery(Schema):
    limit = limit_field()
    cursor = query_integer("The last page's `next`.", 0, MAX_SEQ, load_default=0)
