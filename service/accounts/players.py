"""Players: registering, finding and forgetting them."""

import secrets
import time
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from engine.refusal import Refusal
from service import keys
from service.accounts.limits import Limits
from service.accounts.lookalikes import index_earlier_players, index_looks, lookalike_of, unindex_looks
from service.accounts.names import clean_name, name_key
from service.accounts.tokens import add_token, new_token, token_made_with, unknown_token
from service.archive import careers
from service.ids import is_id, new_id
from service.operations.memory import check_memory_for
from service.settings import Settings
from service.store.store import Store
from service.store.transaction import Transaction
from service.times import now_stamp

Player = dict[str, Any]


class Accounts:
    def __init__(self, store: Store, limits: Limits, settings: Settings) -> None:
        self.store, self.limits, self.settings = store, limits, settings
        self._cached_names = lru_cache(settings.cached_games)(lambda ids, version, minute: self.names(ids))

    def sign_up(self, address: str, name: str, key: str | None, retry_secret: str | None = None) -> dict[str, str]:
        """Register a player, within the limits of the address that asks."""
        try:
            check_memory_for(self.store, "registrations")
            self.limits.count("registrations", address)
            return self.register(name, key, retry_secret)
        except Refusal:
            # A retry finds its own name taken, or a limit reached by its own first try.
            if retry_secret and (earlier := self._registered(name, retry_secret)):
                return earlier
            raise

    def _registered(self, name: str, retry_secret: str) -> dict[str, str] | None:
        """Return the answer to an earlier registration of this name with this secret."""
        folded = name_key(clean_name(name))

        def find(transaction: Transaction) -> dict[str, str] | None:
            if id := transaction.get(keys.name(folded)):
                player, records = transaction.get_all([keys.player(id), keys.tokens(id)])
                if made := token_made_with(retry_secret, records or []):
                    return {"id": id, "name": player["name"], "token": made[0]}
            return None

        # A transaction waits for the replicas, which the first try may have failed to do.
        return self.store.transact(find)

    def register(self, name: str, key: str | None = None, retry_secret: str | None = None) -> dict[str, str]:
        needed = self.settings.registration_key
        if needed and not secrets.compare_digest((key or "").encode(), needed.encode()):
            raise Refusal("registration_closed", "This server takes new players only with its `registration_key`.")
        name = clean_name(name)
        folded = name_key(name)
        player: Player = {"id": new_id(), "name": name, "created_at": now_stamp(), "auto_pass": False}
        token, record = new_token(None, retry_secret)
        index_earlier_players(self.store)

        def add(transaction: Transaction) -> None:
            # Routes take a name or an id, so a name must not be somebody's id.
            holder, namesake, importing = transaction.get_all([keys.name(folded), keys.player(folded), keys.IMPORTING])
            if importing:
                raise Refusal("unavailable", "The server's data is still being imported, and the name may be in it.")
            if holder is None and namesake is None:
                if twin := lookalike_of(transaction, name):
                    raise Refusal("name_taken", f"The name “{name}” looks like “{twin['name']}”, which is taken.")
                index_looks(transaction, [player])
                transaction.put(keys.player(player["id"]), player)
                transaction.put(keys.name(folded), player["id"])
                add_token(transaction, player["id"], [], record)
            elif holder != player["id"]:
                raise Refusal("name_taken", f"The name “{name}” is taken, in this or another letter case or form.")

        self.store.transact(add)
        return {"id": player["id"], "name": name, "token": token}

    def get(self, id: str) -> Player:
        """Return the player who has just shown a token."""
        return _still_there(self.store.get(keys.player(id)))

    def find(self, name_or_id: str, *, by_id: bool = True) -> Player | None:
        player: Player | None = self.store.get(keys.player(name_or_id)) if by_id and is_id(name_or_id) else None
        if player:
            return player
        id = self.store.get(keys.name(name_key(name_or_id.strip())))
        return self.store.get(keys.player(id)) if id else None

    def names(self, ids: Iterable[str]) -> dict[str, str]:
        players = self.store.get_all([keys.player(id) for id in ids])
        return {player["id"]: player["name"] for player in players if player}

    def names_as_of(self, ids: Iterable[str], version: str | None) -> dict[str, str]:
        """Return names from this process's cache, given the version that changes whenever any name does.

        This saves a round trip. Without it, reading a game and moving cost more CPU than their targets.
        The cache also lapses each minute, because version 0.1 may run alongside and does not change the version.
        """
        return self._cached_names(frozenset(ids), version, time.time() // 60) if version else self.names(ids)

    def update(self, id: str, preferences: dict[str, Any]) -> Player:
        def change(transaction: Transaction) -> Player:
            player = _still_there(transaction.get(keys.player(id))) | preferences
            transaction.put(keys.player(id), player)
            return player

        return self.store.transact(change)

    def forget(self, id: str) -> None:
        """Delete a player. Their games stay without the name, since logs hold only the id."""

        def erase(transaction: Transaction) -> None:
            own = [keys.player(id), keys.tokens(id), keys.hooks(id)]
            player, tokens, hooks = transaction.get_all(own)
            if player:
                transaction.delete(*own, keys.name(name_key(player["name"])))
                unindex_looks(transaction, player)
                transaction.delete(*(keys.token(token["hash"]) for token in tokens or ()))
                transaction.delete(*(keys.attempts(hook["id"]) for hook in hooks or ()))
                transaction.unrank(keys.LEADERBOARD, id)
                transaction.delete(keys.imports(id))
                careers.forget(transaction, id)
                transaction.put(keys.NAMES_VERSION, new_id())

        self.store.transact(erase)


def _still_there(player: Player | None) -> Player:
    if player is None:
        raise unknown_token()
    return player
