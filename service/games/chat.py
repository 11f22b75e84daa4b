"""A game's chat, which only its players read, and which no log or replay holds."""

import unicodedata
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

from engine.refusal import Refusal
from engine.table.turns import seat_held_by
from service import keys
from service.accounts.limits import Limits
from service.games.access import Access, Visitor
from service.games.blocks import blocked_by
from service.ids import derived_id, new_id
from service.store.store import Store
from service.store.transaction import Transaction
from service.times import now_stamp

MAX_MESSAGE_LENGTH = 500
KEYS_REMEMBERED = 100
BATCH = 250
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
                if again["text"] != said["text"] and not again.get("removed"):
                    detail = f"This Idempotency-Key sent message {again['number']}, which has another text."
                    raise Refusal("idempotency_key_reused", detail)
                return again | {"text": said["text"]}
            message: Message = {"number": recent[-1]["number"] + 1 if recent else 1, **said}
            if message["number"] > (limit := self.limits.settings.max_chat_per_game):
                raise Refusal("chat_full", f"A game's chat holds {limit} messages.")
            transaction.push(keys.chat(game), message)
            transaction.hint(keys.chat(game))
            return message

        return _shown(self.store.transact(append))

    def after(self, game: str, player: str, number: int, most: int) -> list[Message]:
        """Return the messages after a number, without those of the players whom the reader has blocked."""
        self._check_seated(game, player)
        blocked, messages = set(blocked_by(self.store, player)), messages_of(self.store, game, number)
        return list(islice((message for message in messages if message["player_id"] not in blocked), most))

    def _check_seated(self, game: str, player: str) -> None:
        seat_held_by(self.access.load(Visitor(player), game), player)


def messages_of(store: Store, game: str, after: int = 0) -> Iterator[Message]:
    for start in count(after, BATCH):
        batch = store.items(keys.chat(game), start, BATCH)
        yield from (_shown(message) for message in batch if not message.get("removed"))
        if len(batch) < BATCH:
            return


def remove_message(store: Store, game: str, number: int) -> Message | None:
    """Erase a message's text and return the message as it was. It keeps its place, so the numbers stay right."""
    found = next(messages_of(store, game, number - 1), None) if number > 0 else None
    if not found or found["number"] != number:
        return None

    def erase(transaction: Transaction) -> None:
        (last,) = transaction.last_items(keys.chat(game), 1)
        messages = transaction.last_items(keys.chat(game), last["number"])
        transaction.delete(keys.chat(game))
        for message in messages:
            erased = {"text": "", "removed": True} if message["number"] == number else {}
            transaction.push(keys.chat(game), message | erased)

    store.transact(erase)
    return found


def _shown(message: Message) -> Message:
    return {name: value for name, value in message.items() if name not in ("key", "removed")}


def _clean(text: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if not 1 <= len(text) <= MAX_MESSAGE_LENGTH:
        raise Refusal("invalid_message", f"A message has 1 to {MAX_MESSAGE_LENGTH} characters, not {len(text)}.")
    for character in text:
        if unicodedata.category(character) == "Cc" and character not in "\n\t":
            raise Refusal("invalid_message", f"A message cannot hold the control character U+{ord(character):04X}.")
    return text
