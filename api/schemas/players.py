"""Players."""

from marshmallow import Schema

from api.schemas.fields import Shape, text
from service.names import MAX_NAME_LENGTH


class NewPlayer(Schema):
    name = text(f"1 to {MAX_NAME_LENGTH} characters in any script. Unique whatever its letter case or Unicode form.")


class Registration(Shape):
    id = text("Never changes.", "7gq2m4xw9c1d")
    name = text(example="ada")
    token = text("Send it as `Authorization: Bearer <token>`. It is shown only this once.")
