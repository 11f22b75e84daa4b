"""These schemas describe webhooks, their notices and the attempts to deliver them."""

from marshmallow import Schema, fields, validate

from api.schemas.fields import Shape, about, choice, flag, integer, list_of, many, nested, text, time
from api.schemas.queries import idempotency_key_field
from service.games.listing import STATUSES
from service.languages import LANGUAGES
from service.notices.announcing import NOTICE_TYPES
from service.notices.hooks import DISABLED_REASONS, HOOK_FORMATS


class NewHook(Schema):
    url = fields.Url(schemes={"http", "https"}, require_tld=False, **about(validate=validate.Length(max=2000)))
    events = many(choice(NOTICE_TYPES), load_default=list(NOTICE_TYPES), validate=validate.Length(1, 20))
    format = choice(HOOK_FORMATS, "`json` is a `Notice`. The others are chat messages.", load_default="json")
    game = text("A game that you created, to hear of all its seats. Without it: you, in every game.", load_default=None)


class NewHookHeaders(Schema):
    idempotency_key = idempotency_key_field("The same request with it gives the same hook, and its secret.")


class HookChange(Schema):
    enabled = flag("Whether the hook is sent notices.")


class Hook(Shape):
    id = text()
    url = text(example="https://example.com/rftg")
    events = many(choice(NOTICE_TYPES))
    format = choice(HOOK_FORMATS)
    game = text(null=True)
    language = choice(LANGUAGES, "Of chat messages, from `Accept-Language` when the hook was made.")
    created_at = time()
    enabled = flag("A hook that is not enabled is sent nothing.")
    disabled_reason = choice(
        DISABLED_REASONS,
        "`gone`: the receiver answered 410. `not_found`: Discord or Slack answered 404. `by_owner`: you turned it off.",
        null=True,
    )
    disabled_at = time(null=True)


class CreatedHook(Hook):
    secret = text("For any Standard Webhooks library to verify with. Only a retry shows it again.", "whsec_c2VjcmV0")


HookList = list_of("HookList", Hook)


class DeliveryAttempt(Shape):
    id = text("The `webhook-id`, the same in every attempt.")
    type = choice(NOTICE_TYPES)
    game = text()
    at = time()
    attempt = integer("From 1.", 1)
    delivered = flag()
    status = integer("Of the receiver's answer.", 200, null=True)
    error = text(null=True)
    retry_at = time("When it will be tried again, if it is still true then.", null=True)


DeliveryList = list_of("DeliveryList", DeliveryAttempt)


class NoticeData(Shape):
    game = text()
    seq = integer("Of the log's last entry when the notice arose.")
    status = choice(STATUSES)
    seat = integer("Null, like the player, for the end of a game on that game's own hook.", null=True)
    player = text(null=True)
    player_id = text(null=True)
    deadline = time(null=True)


class Notice(Shape):
    type = choice(NOTICE_TYPES)
    timestamp = time()
    data = nested(NoticeData)
