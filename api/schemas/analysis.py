"""The analysis of a finished game."""

from api.schemas.fields import Shape, choice, integer, many, nested, number, query_flag
from api.schemas.moves import PROMPT_KINDS, Move
from api.schemas.queries import KeyQuery, wait_field

ANALYSIS_STATUSES = ("queued", "done", "failed")


class AnalysisQuery(KeyQuery):
    wait = wait_field("it is no longer queued")
    optional = query_flag("If there is none, answer 204: a browser logs a 404 as an error.", load_default=False)


class Chances(Shape):
    seq = integer("The position is the one after this entry.", 41)
    round = integer(example=3)
    chances = many(number(), "Of winning, by seat.", [0.62, 0.38])


class Decision(Shape):
    seq = integer("Of the move's entry.", 42)
    seat = integer()
    round = integer(example=3)
    kind = choice(PROMPT_KINDS, "Of the prompt.")
    move = nested(Move, "As played.")
    preferred = nested(Move, "What the `hard` bot would play, from what the seat could see.")
    cost = number("The chance of winning that the played move gave up, from 0 to 1.", 0.04)


class Analysis(Shape):
    status = choice(ANALYSIS_STATUSES)
    chances = many(nested(Chances), "Once done.", null=True)
    decisions = many(
        nested(Decision), "Once done. Forced steps are left out, and so are moves before `branched_at`.", null=True
    )
