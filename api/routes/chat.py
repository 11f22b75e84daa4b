"""Chat among a game's players."""

from typing import Any

from api.long_polls import long_poll
from api.problems import GAME_ERRORS
from api.resource import Call, Resource
from api.schemas.chat import ChatQuery, Message, MessageList, NewMessage, NewMessageHeaders
from service import keys

resource = Resource("chat", "Messages among a game's players. Spectators and replays never get them.")
_ERRORS = (*GAME_ERRORS, "not_seated")


@resource.operation(
    "GET", "/v1/games/{id}/chat", "listMessages", MessageList, token="required", query=ChatQuery, errors=_ERRORS
)
def list_messages(call: Call, id: str) -> dict[str, Any]:
    """List a game's messages, oldest first.

    The list leaves out the messages of players whom you have blocked, and those that the operator has removed.
    """
    after, size = call.query["after"], call.query["limit"]

    def read() -> list[dict[str, Any]]:
        return _named(call, id, call.service.chat.after(id, call.me, after, size + 1))

    messages = long_poll(call, keys.chat(id), read(), read, bool)
    return {"items": messages[:size], "next": messages[size - 1]["number"] if len(messages) > size else None}


@resource.operation(
    "POST",
    "/v1/games/{id}/chat",
    "sendMessage",
    Message,
    status=201,
    token="required",
    headers=NewMessageHeaders,
    body=NewMessage,
    errors=(*_ERRORS, "invalid_message", "chat_full", "idempotency_key_reused"),
    examples={"a greeting": {"text": "Good luck!"}},
)
def send_message(call: Call, id: str) -> dict[str, Any]:
    """Say something to the other players."""
    message = call.service.chat.say(id, call.me, call.body["text"], call.headers.get("idempotency_key"))
    return _named(call, id, [message])[0]


def _named(call: Call, game: str, messages: list[dict[str, Any]]) -> list[dict[str, Any]]:
    names = call.service.accounts.names({message["player_id"] for message in messages})
    # The game still knows a bot account that has been deleted.
    bots = call.service.games.load(game).bot_accounts if messages else ()
    return [
        message | {"player": names.get(message["player_id"]), "bot_account": message["player_id"] in bots}
        for message in messages
    ]
