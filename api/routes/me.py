"""The caller's own account."""

import time
from contextlib import suppress
from functools import partial
from typing import Any

from api import views
from api.long_polls import long_poll
from api.resource import Call, Resource
from api.routes.players import profile
from api.schemas.lobby import TurnList, TurnsQuery
from api.schemas.players import IssuedToken, Me, NewToken, Preferences, TokenList
from service import keys
from service.accounts.players import Player
from service.accounts.tokens import TokenRecord
from service.games.inbox import inbox_page
from service.store.connection import StoreError

resource = Resource("me", "Your account, its tokens, and what waits for you.")


@resource.operation("GET", "/v1/me", "getMe", Me, token="required")
def get_me(call: Call) -> dict[str, Any]:
    """Read your account."""
    return _me(call, call.service.accounts.get(call.me))


@resource.operation(
    "PATCH",
    "/v1/me",
    "updateMe",
    Me,
    token="required",
    body=Preferences,
    errors=("invalid_name", "name_taken"),
    examples={"auto_pass": {"auto_pass": True}},
)
def update_me(call: Call) -> dict[str, Any]:
    """Change your name or your preferences.

    A new name shows at once, in past games too, and the old one becomes free. The server limits how often a day you
    can change it. Preferences apply from the next phase of each game.
    """
    return _me(call, call.service.accounts.update(call.me, call.body))


@resource.operation("DELETE", "/v1/me", "deleteMe", None, status=204, token="required", errors=("unsupported_log",))
def delete_me(call: Call) -> None:
    """Delete your account.

    You resign from your running games and withdraw from those that wait. Your games stay, without your name, which
    becomes free.
    """
    call.service.closing.close_account(call.me)


@resource.operation("GET", "/v1/me/turns", "listTurns", TurnList, token="required", query=TurnsQuery)
def list_turns(call: Call) -> dict[str, Any]:
    """List the games and invitations that wait for you.

    The nearest deadline comes first. Turns with no clock come last, the oldest first.
    Asking keeps a bot account online.
    """
    # A store that takes no writes can still be read.
    with suppress(StoreError):
        call.service.online_bots.note(call.me, time.time())
    cursor, size, after = call.query.get("cursor", ""), call.query["limit"], call.query.get("after")
    read = partial(inbox_page, call.service.listing, call.me, cursor, size, partial(views.game_view, call))
    return long_poll(
        call, keys.inbox(call.me), read(), read, lambda page: page["version"] != after if after else page["items"]
    )


@resource.operation("GET", "/v1/me/tokens", "listTokens", TokenList, token="required")
def list_tokens(call: Call) -> dict[str, Any]:
    """List your tokens."""
    return {"items": [_token(call, record) for record in call.service.tokens.all_of(call.me)], "next": None}


@resource.operation(
    "POST",
    "/v1/me/tokens",
    "createToken",
    IssuedToken,
    status=201,
    token="required",
    body=NewToken,
    errors=("too_many_tokens",),
    examples={"for a phone": {"label": "phone"}},
)
def create_token(call: Call) -> dict[str, Any]:
    """Make another token, for another device or program."""
    token, record = call.service.tokens.issue(call.me, call.body["label"], call.body["retry_secret"])
    return _token(call, record) | {"token": token}


@resource.operation(
    "DELETE", "/v1/me/tokens/{id}", "revokeToken", None, 204, token="required", errors=("token_not_found", "last_token")
)
def revoke_token(call: Call, id: str) -> None:
    """Revoke a token, with its tickets and its event streams."""
    call.service.tokens.revoke(call.me, id)


def _me(call: Call, player: Player) -> dict[str, Any]:
    return profile(call, player) | {"auto_pass": player["auto_pass"]}


def _token(call: Call, record: TokenRecord) -> dict[str, Any]:
    current = call.credential is not None and record["hash"] == call.credential.token_hash
    return {"id": record["id"], "label": record["label"], "created_at": record["created_at"], "current": current}
