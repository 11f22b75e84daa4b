"""Chat."""

from marshmallow import Schema

from api.schemas.fields import Shape, flag, integer, list_of, query_integer, text, time
from api.schemas.queries import MAX_SEQ, idempotency_key_field, limit_field, wait_field
from service.games.chat import KEYS_REMEMBERED, MAX_MESSAGE_LENGTH


class NewMessage(Schema):
    text = text(f"1 to {MAX_MESSAGE_LENGTH} characters.")


class NewMessageHeaders(Schema):
    idempotency_key = idempotency_key_field(
        f"A retry with it posts nothing, while the message is among the last {KEYS_REMEMBERED}."
    )


class ChatQuery(Schema):
    after = query_integer("Give the messages whose `number` is greater than this.", 0, MAX_SEQ, load_default=0)
    limit = limit_field(100, 1000)
    wait = wait_field("there is a message to give")


class Message(Shape):
    number = integer("Counts from 1. A list skips the numbers of hidden messages.", 1)
    at = time()
    player = text("Null if the account was deleted.", "ada", null=True)
    player_id = text()
    bot_account = flag("Whether a bot account wrote it.")
    text = text("Plain text: never show it as markup.", "Good luck!")


MessageList = list_of("MessageList", Message, integer("Send it as `after` for the next page.", null=True))
