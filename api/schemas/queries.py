"""Query parameters that several routes take."""

import re
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from api.schemas.fields import Field, about, choice, number, query_integer, text
from engine.cards.expansions import EXPANSIONS
from engine.game.options import MOST_SEATS

MAX_WAIT_SECONDS = 60
MAX_SEQ = 2**31 - 1
NO_EXPANSION = "none"


class _Expansion(fields.String):
    def deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        # A game's options can be sent back whole, and these are what libraries make of its null in a query.
        named = super().deserialize(NO_EXPANSION if value in ("", "null", "None") else value, *args, **kwargs)
        return None if named == NO_EXPANSION else named


def expansion_field(description: str) -> Field:
    """Make the field that names an expansion. It loads the base game as None."""
    choices = validate.OneOf([NO_EXPANSION, *EXPANSIONS])
    return _Expansion(**about(f"{description} `{NO_EXPANSION}` is the base game.", required=False, validate=choices))


def wait_field(until: str) -> Field:
    description = f"Seconds to hold the answer, until {until}. When the time is up, the answer is still 200."
    return number(description, load_default=0, validate=validate.Range(0, MAX_WAIT_SECONDS))


def idempotency_key_field(promise: str) -> Field:
    description = f"Any text of your own. {promise}"
    return text(description, required=False, data_key="Idempotency-Key", validate=validate.Length(1, 255))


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
    key = text("From one of a private game's `links`, or the key of its tournament.", required=False)


class ViewQuery(KeyQuery):
    view = choice(["public"], "See the game as a spectator does.", required=False)


class SeatQuery(ViewQuery):
    seat = query_integer("See a game that is over as this seat saw it.", 0, MOST_SEATS - 1, required=False)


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
