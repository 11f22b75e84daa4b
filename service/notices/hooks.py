"""Each player's webhooks. One with a `game` serves that whole game; any other, all of its owner's games."""

import base64
import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from engine.refusal import Refusal
from service import keys
from service.accounts.tokens import unknown_token
from service.games.commits import Draft, Games
from service.games.listing import Listing
from service.games.unreadable import passing_over
from service.ids import new_id
from service.notices import announcing
from service.notices.announcing import Hook
from service.settings import Settings
from service.store.store import Store
from service.store.transaction import Transaction
from service.times import now_stamp

HOOK_FORMATS = ("json", "discord", "slack")
RETRY_FOR = timedelta(days=1)


class Hooks:
    def __init__(self, store: Store, games: Games, listing: Listing, settings: Settings) -> None:
        self.store, self.games, self.listing, self.settings = store, games, listing, settings

    def all_of(self, owner: str) -> list[Hook]:
        return self.store.get(keys.hooks(owner)) or []

    def find(self, owner: str, id: str) -> Hook | None:
        return next((hook for hook in self.all_of(owner) if hook["id"] == id), None)

    def add(self, owner: str, url: str, events: Sequence[str], format: str, game: str | None, language: str) -> Hook:
        self._check_address(url)
        hook: Hook = {
            "id": new_id(),
            "owner": owner,
            "url": url,
            "events": [type for type in announcing.NOTICE_TYPES if type in events],
            "format": format,
            "game": game,
            "language": language,
            "created_at": now_stamp(),
            "secret": f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}",
        }
        spent = [other["id"] for other in self.all_of(owner) if self._is_spent(other)]

        def store(transaction: Transaction) -> None:
            if transaction.get(keys.player(owner)) is None:
                raise unknown_token()
            others = _remove(transaction, owner, [*spent, hook["id"]])
            if len(others) >= self.settings.max_hooks:
                raise Refusal("too_many_hooks", f"The limit is {self.settings.max_hooks} hooks. Delete one first.")
            transaction.put(keys.hooks(owner), [*others, hook])

        def catch_up(draft: Draft) -> None:
            announcing.queue_deliveries(draft.transaction, draft.table, announcing.standing(draft.table), hook)

        self.store.transact(store)
        # A game can start as it is created, before there is any chance to give it a hook.
        for waiting in [game] if game else self.listing.inbox(owner).games:
            with passing_over(waiting, even_if_later=True):
                self.games.change(waiting, catch_up)
        return hook

    def remove(self, owner: str, id: str) -> None:
        self._get(owner, id)
        self.store.transact(lambda transaction: transaction.put(keys.hooks(owner), _remove(transaction, owner, [id])))

    def attempts(self, owner: str, id: str) -> list[dict[str, Any]]:
        """Return a hook's recent attempts, newest first."""
        return self.store.items(keys.attempts(self._get(owner, id)["id"]))[::-1]

    def _get(self, owner: str, id: str) -> Hook:
        if hook := self.find(owner, id):
            return hook
        raise Refusal("hook_not_found", f"You have no hook {id!r}.")

    def _is_spent(self, hook: Hook) -> bool:
        if hook["game"]:
            with passing_over(hook["game"], even_if_later=True):
                table = self.games.load(hook["game"])
                return table.is_over and datetime.fromisoformat(table.updated_at) + RETRY_FOR < datetime.now(UTC)
        return False

    def _check_address(self, url: str) -> None:
        """Refuse a plainly private address early. The real guard is the check as each delivery connects."""
        try:
            parts = urlsplit(url)
            host, _ = parts.hostname or "", parts.port
        except ValueError as error:
            raise Refusal("invalid_hook", f"The URL cannot be read: {error}.") from error
        private = host.rstrip(".").rpartition(".")[2] == "localhost"
        with suppress(ValueError):
            private = not ip_address(host).is_global
        if private and not self.settings.hooks_allow_private:
            raise Refusal(
                "invalid_hook", f"This server sends no hooks to a private or loopback address such as {host}."
            )


def _remove(transaction: Transaction, owner: str, ids: Sequence[str]) -> list[Hook]:
    """Drop these hooks' attempts, and return the owner's other hooks."""
    transaction.delete(*map(keys.attempts, ids))
    return [hook for hook in transaction.get(keys.hooks(owner)) or () if hook["id"] not in ids]
