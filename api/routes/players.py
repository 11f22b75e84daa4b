"""Players."""

from typing import Any

from api.resource import Call, Resource
from api.schemas.players import NewPlayer, Registration

resource = Resource("players", "Accounts and their tokens.")


@resource.operation(
    "POST",
    "/v1/players",
    "createPlayer",
    Registration,
    status=201,
    body=NewPlayer,
    errors=("invalid_name", "name_taken"),
    examples={"ada": {"name": "ada"}},
)
def create_player(call: Call) -> dict[str, Any]:
    """Register a player.

    Keep the token: the server stores only its hash.
    """
    return call.service.accounts.register(call.body["name"])
