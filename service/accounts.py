"""Registering players, and knowing them by their tokens."""

import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from hashlib import sha256

from engine.refusal import Refusal
from engine.table.times import stamp
from service.ids import new_id
from service.names import clean_name, name_key
from service.store.players import Players


class Accounts:
    def __init__(self, players: Players) -> None:
        self.players = players

    def register(self, name: str) -> dict[str, str]:
        name = clean_name(name)
        player = {"id": new_id(), "name": name, "created_at": stamp(datetime.now(UTC))}
        token = f"rftg_{secrets.token_urlsafe(32)}"
        if not self.players.add(player, name_key(name), _hash(token)):
            raise Refusal("name_taken", f"The name {name!r} is taken, in this or another letter case or form.")
        return {"id": player["id"], "name": name, "token": token}

    def authenticate(self, token: str) -> str | None:
        """The id of the player whose token it is."""
        return self.players.id_for_token(_hash(token))

    def names(self, ids: Iterable[str | None]) -> dict[str, str]:
        return {player["id"]: player["name"] for player in self.players.get([id for id in ids if id])}


def _hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()
