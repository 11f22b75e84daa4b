"""Tokens, and the tickets that stand in for one in a URL. Only a token's hash is stored."""

import base64
import hmac
import re
import secrets
import time
from hashlib import sha256
from typing import Any, NamedTuple

from engine.refusal import Refusal
from service import keys
from service.ids import new_id
from service.settings import Settings
from service.store.store import Store
from service.store.transaction import Transaction
from service.times import now_stamp

TICKET_SECONDS = 86400
_TICKET = re.compile(r"(?P<player>[0-9a-z]+)\.(?P<expires>[0-9]{1,12})\.(?P<signature>[0-9a-f]+)")
TokenRecord = dict[str, Any]


class Credential(NamedTuple):
    player: str
    token_hash: str


def unknown_token() -> Refusal:
    return Refusal("unauthenticated", "The token is not known to this server. It may have been revoked.")


def new_token(label: str | None, retry_secret: str | None = None) -> tuple[str, TokenRecord]:
    id = new_id()
    token = _derive(retry_secret or secrets.token_urlsafe(32), id)
    return token, {"id": id, "label": label, "created_at": now_stamp(), "hash": hash_token(token)}


def token_made_with(retry_secret: str | None, records: list[TokenRecord]) -> tuple[str, TokenRecord] | None:
    """Work out again the token that an earlier request made with this secret, unless it has been revoked."""
    if retry_secret:
        for record in records:
            token = _derive(retry_secret, record["id"])
            if hmac.compare_digest(hash_token(token), record["hash"]):
                return token, record
    return None


def _derive(secret: str, id: str) -> str:
    """Make a token from a secret that is never stored. With the random id, a revoked token cannot be made again."""
    digest = hmac.digest(secret.encode(), id.encode(), sha256)
    return f"rftg_{base64.urlsafe_b64encode(digest).decode().rstrip('=')}"


def add_token(transaction: Transaction, player: str, others: list[TokenRecord], record: TokenRecord) -> None:
    transaction.put(keys.tokens(player), [*others, record])
    transaction.put(keys.token(record["hash"]), player)


def revoke_all(transaction: Transaction, player: str) -> None:
    """End every token of a player. Without their list, no request that is under way can add another."""
    records = transaction.get(keys.tokens(player)) or ()
    transaction.delete(keys.tokens(player), *(keys.token(record["hash"]) for record in records))


class Tokens:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store, self.settings = store, settings

    def check(self, token_hash: str) -> Credential:
        player = self.store.get(keys.token(token_hash))
        if player is None:
            raise unknown_token()
        return Credential(player, token_hash)

    def all_of(self, player: str) -> list[TokenRecord]:
        return self.store.get(keys.tokens(player)) or []

    def issue(self, player: str, label: str | None, retry_secret: str | None = None) -> tuple[str, TokenRecord]:
        token, record = new_token(label, retry_secret)

        def add(transaction: Transaction) -> tuple[str, TokenRecord]:
            others = transaction.get(keys.tokens(player))
            if others is None:
                raise unknown_token()
            if earlier := token_made_with(retry_secret, others):
                return earlier
            if record not in others:
                if len(others) >= (limit := self.settings.max_tokens):
                    raise Refusal("too_many_tokens", f"The limit is {limit} tokens. Revoke one first.", limit=limit)
                add_token(transaction, player, others, record)
            return token, record

        return self.store.transact(add)

    def revoke(self, player: str, id: str) -> None:
        record = next((record for record in self.all_of(player) if record["id"] == id), None)
        if record is None:
            raise Refusal("token_not_found", f"You have no token {id!r}.")

        def remove(transaction: Transaction) -> None:
            others = [other for other in transaction.get(keys.tokens(player)) or () if other != record]
            if not others:
                raise Refusal("last_token", "This is your only token. Make another first, or delete the account.")
            transaction.put(keys.tokens(player), others)
            transaction.delete(keys.token(record["hash"]))

        self.store.transact(remove)

    def issue_ticket(self, credential: Credential, game: str, expires: int) -> str:
        """Make a ticket to read one game's log. The token's hash signs it, so revoking the token ends it."""
        return f"{credential.player}.{expires}.{_signature(credential.token_hash, game, str(expires))}"

    def redeem(self, ticket: str, game: str) -> Credential:
        if (parts := _TICKET.fullmatch(ticket)) and int(parts["expires"]) > time.time():
            for record in self.all_of(parts["player"]):
                if hmac.compare_digest(_signature(record["hash"], game, parts["expires"]), parts["signature"]):
                    return Credential(parts["player"], record["hash"])
        raise Refusal("unauthenticated", "The ticket has expired, is for another game, or its token was revoked.")


def _signature(token_hash: str, game: str, expires: str) -> str:
    return hmac.new(token_hash.encode(), f"{game} {expires}".encode(), sha256).hexdigest()[:32]


def hash_token(token: str) -> str:
    return sha256(token.encode()).hexdigest()
