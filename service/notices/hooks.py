"""Keep players' webhooks.

A hook with a `game` or a `tournament` serves the whole of that. Any other serves all its owner's games.
"""

import base64
import secrets
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from engine.refusal import Refusal
from engine.table.table import Table
from service import keys
from service.accounts.tokens import unknown_token
from service.games.commits import Draft, Games
from service.games.listing import Listing
from service.games.unreadable import passing_over
from service.ids import derived_id, new_id
from service.notices import announcing, feeds
from service.notices.addresses import is_public, plain_url
from service.notices.announcing import PUSH, Hook, keys_of
from service.notices.news import Notice, standing
from service.notices.seen import SeenPrompts
from service.settings import Settings
from service.store.store import Store
from service.store.transaction import Transaction
from service.times import now_stamp

HOOK_FORMATS = ("json", "discord", "slack")
DISABLED_REASONS = ("gone", "not_found", "by_owner")
RETRY_FOR = timedelta(days=1)


class Hooks:
    def __init__(self, store: Store, games: Games, listing: Listing, settings: Settings) -> None:
        self.store, self.games, self.listing, self.settings = store, games, listing, settings
        self.seen_prompts = SeenPrompts(store)

    def all_of(self, owner: str) -> list[Hook]:
        """Return a player's webhooks, without the push subscriptions that are stored among them."""
        return _webhooks(self.store.get(keys.hooks(owner)) or ())

    def twins(self, owner: str, id: str, table: Table, notice: Notice) -> list[Hook]:
        """Return the hooks that would send this hook's very message to its receiver, itself among them.

        The first has been enabled longest, and sends for them all. The list is empty if the hook wants no such notice.
        """
        owners = sorted({owner, table.creator, notice.player or owner})
        stored = self.store.get_all([keys.hooks(each) for each in owners])
        hooks = [hook for each in stored for hook in each or () if announcing.wants(hook, table, notice)]
        return twins_among(hooks, id)

    def add(
        self,
        owner: str,
        url: str,
        events: Sequence[str],
        format: str,
        game: str | None,
        language: str,
        idempotency_key: str | None = None,
        tournament: str | None = None,
    ) -> Hook:
        """Store a new hook, and tell it of whatever is waiting already. A retry with the key finds the same hook."""
        self.check_address(url)
        request = (owner, url, format, game or tournament or "", *events)
        hook: Hook = {
            "id": derived_id("hook", idempotency_key, *request) if idempotency_key else new_id(),
            "owner": owner,
            "url": url,
            "events": _checked_events(events, game, tournament),
            "format": format,
            "game": game,
            "tournament": tournament,
            "language": language,
            "secret": f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}",
        }
        spent = [other["id"] for other in self.all_of(owner) if self._is_spent(other)]

        def store(transaction: Transaction) -> Hook:
            if transaction.get(keys.tokens(owner)) is None:
                raise unknown_token()
            stored: list[Hook] = transaction.get(keys.hooks(owner)) or []
            if earlier := next((other for other in stored if other["id"] == hook["id"]), None):
                return earlier
            others = remove(transaction, owner, spent)
            if len(_webhooks(others)) >= (limit := self.settings.max_hooks):
                raise Refusal("too_many_hooks", f"The limit is {limit} hooks. Delete one first.", limit=limit)
            # Stamped here, so that of two twins that are added at once, the one stored first is the older.
            hook["created_at"] = now_stamp()
            transaction.put(keys.hooks(owner), [*others, hook])
            feeds.catch_up(transaction, hook)
            return hook

        added = self.store.transact(store)
        # A game can start as it is created, before there is any chance to give it a hook.
        self.catch_up(added)
        return added

    def set_enabled(self, owner: str, id: str, enabled: bool) -> Hook:
        """Turn a hook on or off. A hook that comes on again is told of whatever is waiting."""
        hook = self._get(owner, id)
        was_enabled = not hook.get("disabled_reason")

        def enable(transaction: Transaction) -> None:
            update(transaction, owner, [id], disabled_reason=None, disabled_at=None, enabled_at=now_stamp())
            feeds.catch_up(transaction, hook)

        if enabled and not was_enabled:
            self.store.transact(enable)
            self.catch_up(self._get(owner, id))
        elif was_enabled and not enabled:
            self.store.transact(lambda transaction: disable(transaction, owner, [id], "by_owner"))
        return self._get(owner, id)

    def remove(self, owner: str, id: str) -> None:
        self._get(owner, id)
        self.store.transact(lambda transaction: end(transaction, owner, id))

    def attempts(self, owner: str, id: str) -> list[dict[str, Any]]:
        """Return a hook's recent attempts, newest first."""
        attempts = self.store.items(keys.attempts(self._get(owner, id)["id"]))
        return [{"tournament": None} | attempt for attempt in reversed(attempts)]

    def _get(self, owner: str, id: str) -> Hook:
        for hook in self.all_of(owner):
            if hook["id"] == id:
                return hook
        raise Refusal("hook_not_found", f"You have no hook {id!r}.")

    def catch_up(self, hook: Hook) -> None:
        """Tell a hook of whatever is waiting already in games."""
        if hook.get("tournament"):
            return

        def queue(draft: Draft) -> None:
            announcing.queue_deliveries(draft.transaction, draft.table, standing(draft.table), [hook])

        for game in [hook["game"]] if hook["game"] else self.listing.inbox(hook["owner"]).games:
            with passing_over(game, even_if_later=True):
                self.games.change(game, queue)

    def _is_spent(self, hook: Hook) -> bool:
        if tournament := hook.get("tournament"):
            over_since = self.store.transact(partial(feeds.over_since, tournament))
            return over_since is not None and _is_long_past(over_since)
        if hook["game"]:
            with passing_over(hook["game"], even_if_later=True):
                table = self.games.find(hook["game"])
                if table is None:  # a deleted import
                    return True
                return table.is_over and _is_long_past(table.updated_at)
        return False

    def check_address(self, url: str) -> None:
        """Refuse a plainly private address early. The real guard is the check as each delivery connects."""
        try:
            parts = urlsplit(url)
            host, _ = parts.hostname or "", parts.port
        except ValueError as error:
            raise Refusal("invalid_hook", f"The URL cannot be read: {error}.") from error
        private = host.rstrip(".").rpartition(".")[2] == "localhost"
        with suppress(ValueError):
            private = not is_public(host)
        if private and not self.settings.hooks_allow_private:
            detail = f"This server sends no hooks to a private or loopback address such as {host}."
            raise Refusal("invalid_hook", detail, reason="private_address")


def require_creator(table: Table, player: str) -> None:
    """Refuse anyone but a game's creator, who alone may give that game a hook."""
    if table.creator != player:
        raise Refusal("not_creator", f"Only its creator can give game {table.id} a hook.")


def disable(transaction: Transaction, owner: str, ids: Collection[str], reason: str) -> None:
    """Turn off these hooks of one owner, for one of the `DISABLED_REASONS`."""
    update(transaction, owner, ids, disabled_reason=reason, disabled_at=now_stamp())


def update(transaction: Transaction, owner: str, ids: Collection[str], **changes: object) -> None:
    if hooks := transaction.get(keys.hooks(owner)):
        transaction.put(keys.hooks(owner), [hook | changes if hook["id"] in ids else hook for hook in hooks])


def end(transaction: Transaction, owner: str, id: str) -> None:
    """Delete a hook, if it is still there."""
    if others := remove(transaction, owner, [id]):
        transaction.put(keys.hooks(owner), others)
    else:
        transaction.delete(keys.hooks(owner))


def remove(transaction: Transaction, owner: str, ids: Collection[str]) -> list[Hook]:
    """Drop what belongs to these hooks, and return the owner's other hooks."""
    hooks = transaction.get(keys.hooks(owner)) or ()
    transaction.delete(*keys_of(hook for hook in hooks if hook["id"] in ids))
    return [hook for hook in hooks if hook["id"] not in ids]


def twins_among(hooks: Sequence[Hook], id: str) -> list[Hook]:
    """Return the hook with this id and those that share its destination. The first has been enabled longest."""
    own = [_destination(hook) for hook in hooks if hook["id"] == id]
    return sorted((hook for hook in hooks if _destination(hook) in own), key=announcing.enabled_at)


def _checked_events(events: Sequence[str], game: str | None, tournament: str | None) -> list[str]:
    if game and tournament:
        raise Refusal("invalid_hook", "A hook serves a `game` or a `tournament`, not both.")
    types = feeds.TOURNAMENT_NOTICE_TYPES if tournament else announcing.NOTICE_TYPES
    if odd := next((event for event in events if event not in types), None):
        kind = "with" if tournament else "without"
        raise Refusal("invalid_hook", f"A hook {kind} a `tournament` has no event `{odd}`. It has {', '.join(types)}.")
    return [type for type in types if type in events]


def _is_long_past(at: str) -> bool:
    return datetime.fromisoformat(at) + RETRY_FOR < datetime.now(UTC)


def _destination(hook: Hook) -> tuple[str, str, str | None]:
    """Return all that decides where a notice goes and how it reads. JSON is the same in every language."""
    return plain_url(hook["url"]), hook["format"], None if hook["format"] == "json" else hook["language"]


def _webhooks(hooks: Iterable[Hook]) -> list[Hook]:
    return [hook for hook in hooks if hook["format"] != PUSH]
