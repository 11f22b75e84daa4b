"""The problem document."""

from api.schemas.fields import Shape, integer, many, nested, text
from api.schemas.moves import Move


class FieldError(Shape):
    field = text("The path to the field, with dots.", "seats.1.level")
    detail = text(example="Must be one of: easy, casual, normal, hard, random.")


class StandingMove(Shape):
    seq = integer("The log entry that holds it.", 41)
    move = nested(Move)


class Problem(Shape):
    type = text(example="about:blank")
    title = text(example="Unprocessable Entity")
    status = integer(example=422)
    code = text("Stable. New codes may appear.", "illegal_pick")
    detail = text("The cause, for people.", "Option 'gem-world' takes a pick of 2, not 1.")
    reason = text("Which of the code's causes it is. New reasons may appear.", "private_address", required=False)
    limit = integer("The limit that was reached.", 20, required=False)
    name = text("With `unknown_player` and `too_many_invitations`: the name of the guest.", required=False)
    character = text("With `invalid_name`: the character that is not allowed.", "U+200B", required=False)
    errors = many(nested(FieldError), "With `invalid_request`.", required=False)
    seq = integer("With `invalid_replay`: the first entry that fails, if it is an entry.", null=True, required=False)
    standing = nested(StandingMove, "With `already_answered` and `too_many_replacements`.", required=False)
