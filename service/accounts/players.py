"""Players: registering, finding, renaming and forgetting them."""

import secrets
import time
from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Any

from engine.refusal import Refusal
from service import keys
from service.accounts.limits import Limits
from service.accounts.lookalikes import index_earlier_players
from service.accounts.name_index import change_name, check_free, release_name, take_name
from service.accounts.names import clean_name, name_key
from service.accounts.online_bots import take_offline
from service.accounts.tokens import add_token, new_token, revoke_all, token_made_with, unknown_token
from service.archive import careers, ratings
from service.ids import is_id, new_id
from service.notices.announcing import keys_of
from service.operations.memory import check_memory_for
from service.settings import Settings
from service.store.store import Store
from service.store.transaction import Transaction
from service.times import now_stamp

Player = dict[str, Any]


def is_bot(player: Player | None) -> bool:
    return bool(player and player.get("bot"))


def named(player: Player) -> dict[str, Any]:
    """Return what goes wherever a player is named."""
    return {"id": player["id"], "name": player["name"], "bot_account": is_bot(player)}


class Accounts:
    def __init__(self, store: Store, limits: Limits, settings: Settings) -> None:
        self.store, self.limits, self.settings = store, limits, settings
        self._cached_names = lru_cache(settings.cached_games)(lambda ids, version, minute: self.names(ids))

    def sign_up(
        self, address: str, name: str, key: str | None, retry_secret: str | None = None, *, bot: bool = False
    ) -> dict[str, Any]:
        """Register a player, within the limits of the address that asks."""
        try:
            check_memory_for(self.store, "registrations")
            self.limits.count("registrations", address)
            return self.register(name, key, retry_secret, bot=bot)
        except Refusal:
            # A retry finds its own name taken, or a limit reached by its own first try.
            if retry_secret and (earlier := self._registered(name, retry_secret)) and earlier["bot_account"] == bot:
                return earlier
            raise

    def _registered(self, name: str, retry_secret: str) -> dict[str, Any] | None:
        """Return the answer to an earlier registration of this name with this secret."""
        folded = name_key(clean_name(name))

        def find(transaction: Transaction) -> dict[str, Any] | None:
            if id := transaction.get(keys.name(folded)):
                player, records = transaction.get_all([keys.player(id), keys.tokens(id)])
                if made := token_made_with(retry_secret, records or []):
                    return named(player) | {"token": made[0]}
            return None

        # A transaction waits for the replicas, which the first try may have failed to do.
        return self.store.transact(find)

    def register(
        self, name: str, key: str | None = None, retry_secret: str | None = None, *, bot: bool = False
    ) -> dict[str, Any]:
        needed = self.settings.registration_key
        if needed and not secrets.compare_digest((key or "").encode(), needed.encode()):
            raise Refusal("registration_closed", "This server takes new players only with its `registration_key`.")
        name = clean_name(name)
        player: Player = {"id": new_id(), "name": name, "created_at": now_stamp(), "auto_pass": False}
        if bot:
            player["bot"] = True
        token, record = new_token(None, retry_secret)
        index_earlier_players(self.store)

        def add(transaction: Transaction) -> None:
            if transaction.get(keys.player(player["id"])) is None:
                check_free(transaction, name, player["id"])
                take_name(transaction, player)
                transaction.put(keys.player(player["id"]), player)
                add_token(transaction, player["id"], [], record)

        self.store.transact(add)
        return named(player) | {"token": token}

    def get(self, id: str) -> Player:
        """Return the player who has just shown a token."""
        return _still_there(self.store.get(keys.player(id)))

    def find(self, name_or_id: str, *, by_id: bool = True) -> Player | None:
        player: Player | None = self.store.get(keys.player(name_or_id)) if by_id and is_id(name_or_id) else None
        if player:
            return player
        id = self.store.get(keys.name(name_key(name_or_id.strip())))
        return self.store.get(keys.player(id)) if id else None

    def by_id(self, ids: Iterable[str]) -> dict[str, Player]:
        """Return those of these players who still have an account, in the order given."""
        return {player["id"]: player for player in self.store.get_all([*map(keys.player, ids)]) if player}

    def names(self, ids: Iterable[str]) -> dict[str, str]:
        return {id: player["name"] for id, player in self.by_id(ids).items()}

    def bots_among(self, ids: Iterable[str]) -> frozenset[str]:
        return frozenset(id for id, player in self.by_id(ids).items() if is_bot(player))

    def names_as_of(self, ids: Iterable[str], version: str | None) -> dict[str, str]:
        """Return names from this process's cache, given the version that changes whenever any name does.

        This saves a round trip. Without it, reading a game and moving cost more CPU than their targets.
        The cache also lapses each minute, because version 0.1 may run alongside and does not change the version.
        """
        return self._cached_names(frozenset(ids), version, time.time() // 60) if version else self.names(ids)

    def was_called(self, id: str, name: str) -> bool:
        """Tell whether this is one of the names that a player has lately given up."""
        player = self.store.get(keys.player(id)) or {}
        return name_key(name.strip()) in map(name_key, player.get("former_names", ()))

    def update(self, id: str, changes: dict[str, Any]) -> Player:
        """Make a player's own changes: all of them, or none."""

        def change(transaction: Transaction) -> Player:
            _check_not_banned(transaction, id)
            return _change(id, changes, transaction)

        if "name" in changes:
            index_earlier_players(self.store)
            # A trial that writes nothing, so that neither a refused name nor a retry uses up a rename.
            with self.store.transaction() as trial:
                is_new = _still_there(trial.get(keys.player(id)))["name"] != change(trial)["name"]
            if is_new:
                self.limits.count("renames", id)
        return self.store.transact(change)

    def rename(self, id: str, name: str) -> Player:
        """Rename a player for the operator, whom no limit holds."""
        index_earlier_players(self.store)
        return self.store.transact(partial(_change, id, {"name": name}))

    def forget(self, id: str) -> None:
        """Delete a player. Their games stay without the name, since logs hold only the id."""

        def erase(transaction: Transaction) -> None:
            _check_not_banned(transaction, id)
            if player := transaction.get(keys.player(id)):
                release_name(transaction, player)
                shut_out(transaction, id)
                transaction.delete(keys.player(id), keys.imports(id), keys.blocks(id), keys.holidays(id))
                careers.forget(transaction, id)
                transaction.put(keys.NAMES_VERSION, new_id())

        self.store.transact(erase)


def shut_out(transaction: Transaction, id: str) -> None:
    """End a player's tokens, hooks and push subscriptions, and take them off the lists of leaders and online bots."""
    revoke_all(transaction, id)
    transaction.delete(keys.hooks(id), *keys_of(transaction.get(keys.hooks(id)) or ()))
    ratings.take_off_board(transaction, id)
    take_offline(transaction, id)


def _change(id: str, changes: dict[str, Any], transaction: Transaction) -> Player:
    before = _still_there(transaction.get(keys.player(id)))
    player = before | changes
    # An unchanged name is not checked, since it may have passed under earlier rules.
    if player["name"] != before["name"]:
        player |= change_name(transaction, before, clean_name(player["name"]))
    transaction.put(keys.player(id), player)
    return player


def _check_not_banned(transaction: Transaction, id: str) -> None:
    """Stop a request that was under way as its player was banned, since it could free their name."""
    if transaction.get(keys.banned(id)):
        raise unknown_token()


def _still_there(player: Player | None) -> Player:
    if player is None:
        raise unknown_token()
    return player
