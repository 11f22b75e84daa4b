"""Players, by id, by name and by the hash of a token."""

from collections.abc import Sequence
from typing import Any

import orjson

from service.store.connection import Store


class Players:
    def __init__(self, store: Store) -> None:
        self.store = store

    def add(self, player: dict[str, Any], name_key: str, token_hash: str) -> bool:
        """False, with nothing written, if the name is taken."""
        key, id = self.store.key, player["id"]
        records = {key("player", id): orjson.dumps(player), key("name", name_key): id, key("token", token_hash): id}
        return bool(self.store.redis.msetnx(records))

    def id_for_token(self, token_hash: str) -> str | None:
        id = self.store.redis.get(self.store.key("token", token_hash))
        return id.decode() if id else None

    def get(self, ids: Sequence[str]) -> list[dict[str, Any]]:
        records = self.store.redis.mget([self.store.key("player", id) for id in ids]) if ids else []
        return [orjson.loads(record) for record in records if record]
