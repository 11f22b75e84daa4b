"""A game's chat, which only its players read, and which no log or replay holds."""

import unicodedata
from typing import Any

from engine.refusal import Refusal
from engine.table.turns import seat_held_by
from service import keys
from service.accounts.limits import Limits
from service.games.access import Access, Visitor
from service.ids import derived_id, new_id
from service.store.store import Store
from service.store.transaction import Transaction
from service.times import now_stamp

MAX_MESSAGE_LENGTH = 500
KEYS_REMEMBERED = 100
Message = dict[str, Any]


class Chat:
    def __init__(self, store: Store, access: Access, limits: Limits) -> None:
        self.store, self.access, self.limits = store, access, limits

    def say(self, game: str, player: str, text: str, idempotency_key: str | None = None) -> Message:
        """Add a message, unless its key is that of a recent one. Then it is a retry, and gets that message."""
        self._check_seated(game, player)
        key = derived_id("message", player, idempotency_key) if idempotency_key else new_id()
        said = {"at": now_stamp(), "player_id": player, "text": _clean(text), "key": key}
        self.limits.count("messages", player)

        def append(transaction: Transaction) -> Message:
            recent: list[Message] = transaction.last_items(keys.chat(game), KEYS_REMEMBERED)
            # The key also guards against a lost reply from Redis.
            if again := next((message for message in recent if message.get("key") == key), None):
                if again["text"] != said["text"]:
                    detail = f"This Idempotency-Key sent message {again['number']}, which has another text."
                    raise Refusal("idempotency_key_reused", detail)
                return again
            message: Message = {"number": recent[-1]["number"] + 1 if recent else 1, **said}
            if message["number"] > (limit := self.limits.settings.max_chat_per_game):
                raise Refusal("chat_full", f"A game's chat holds {limit} messages.")
            transaction.push(keys.chat(game), message)
            transaction.hint(keys.chat(game))
            return message

        return _without_key(self.store.transact(append))

    def after(self, game: str, player: str, number: int, count: int) -> list[Message]:
        self._check_seated(game, player)
        return [_without_key(message) for message in self.store.items(keys.chat(game), number, count)]

    def _check_seated(self, game: str, player: str) -> None:
        seat_held_by(self.access.load(Visitor(player), game), player)


def _without_key(message: Message) -> Message:
    return {name: value for name, value in message.items() if name != "key"}


def _clean(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not 1 <= len(text) <= MAX_MESSAGE_LENGTH:
        raise Refusal("invalid_message", f"A message has 1 to {MAX_MESSAGE_LENGTH} characters, not {len(text)}.")
    for character in text:
        if unicodedata.category(character) == "Cc" and character not in "\n\t":
            raise Refusal("invalid_message", f"A message cannot hold the control character U+{ord(character):04X}.")
    return text
