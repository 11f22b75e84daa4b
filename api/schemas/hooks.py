"""These schemas describe webhooks, push subscriptions, their notices and the attempts to deliver them."""

from typing import Any

from marshmallow import Schema, fields, pre_load, validate

from api.schemas.fields import Shape, about, choice, flag, integer, list_of, many, nested, number, text, time
from api.schemas.games import Result
from api.schemas.queries import idempotency_key_field
from service.games.listing import STATUSES
from service.languages import LANGUAGES
from service.notices.announcing import NOTICE_TYPES
from service.notices.feeds import TOURNAMENT_NOTICE_TYPES
from service.notices.hooks import DISABLED_REASONS, HOOK_FORMATS

EVENTS = (*NOTICE_TYPES, *TOURNAMENT_NOTICE_TYPES)


class NewHook(Schema):
    url = fields.Url(schemes={"http", "https"}, require_tld=False, **about(validate=validate.Length(max=2000)))
    events = many(
        choice(EVENTS),
        f"A hook with a `tournament` has its own, and by default all of them: {', '.join(TOURNAMENT_NOTICE_TYPES)}.",
        load_default=list(NOTICE_TYPES),
        validate=validate.Length(1, 20),
    )
    format = choice(HOOK_FORMATS, "`json` is a `Notice` or a `TournamentNotice`. Others are chat.", load_default="json")
    game = text("A game that you created, to hear of all its seats. Without it: you, in every game.", load_default=None)
    tournament = text("In place of `game`: a tournament that you organise.", load_default=None)

    @pre_load
    def default_to_a_tournaments_events(self, data: Any, **_: Any) -> Any:
        if isinstance(data, dict) and data.get("tournament") is not None:
            return {"events": list(TOURNAMENT_NOTICE_TYPES)} | data
        return data


class NewHookHeaders(Schema):
    idempotency_key = idempotency_key_field("The same request with it gives the same hook, and its secret.")


class HookChange(Schema):
    enabled = flag("Whether the hook is sent notices.")


class Hook(Shape):
    id = text()
    url = text(example="https://hook.invalid/rftg")
    events = many(choice(EVENTS))
    format = choice(HOOK_FORMATS)
    game = text(null=True)
    tournament = text(null=True)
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


class PushKey(Shape):
    public_key = text("In base64url. Give it to `pushManager.subscribe` as the `applicationServerKey`.")


class BrowserKeys(Schema):
    p256dh = text("The browser's public key, in base64url.", validate=validate.Length(max=100))
    auth = text("The browser's secret, in base64url.", validate=validate.Length(max=100))


class NewSubscription(Schema):
    """This is what a browser's `PushSubscription.toJSON()` gives."""

    endpoint = fields.Url(schemes={"http", "https"}, require_tld=False, **about(validate=validate.Length(max=2000)))
    expiration_time = number(
        "Ignored. The push service says when a subscription has ended.", data_key="expirationTime", load_default=None
    )
    keys = nested(BrowserKeys)


class Subscription(Shape):
    id = text()
    endpoint = text(example="https://push.invalid/send/c2VjcmV0")
    language = choice(LANGUAGES, "Of its messages, from `Accept-Language` when it was last subscribed.")
    created_at = time()


SubscriptionList = list_of("SubscriptionList", Subscription)


class DeliveryAttempt(Shape):
    id = text("The `webhook-id`, the same in every attempt.")
    type = choice(EVENTS)
    game = text("Null only on a tournament's hook, unless the notice is one game's result.", null=True)
    tournament = text("Null except on a tournament's hook.", null=True)
    at = time()
    attempt = integer("From 1.", 1)
    delivered = flag()
    status = integer("Of the receiver's answer.", 200, null=True)
    error = text(null=True)
    retry_at = time("When it will be tried again, if it is still true then.", null=True)


DeliveryList = list_of("DeliveryList", DeliveryAttempt)


class Opponent(Shape):
    seat = integer()
    player = text("Null for a bot, or if the account was deleted.", null=True)
    player_id = text("Of the player who holds the seat, has left it, or is invited to it.", null=True)
    bot = text("The level, if the seat was a bot's from the start.", null=True)
    bot_account = flag("Whether its player is a bot account.")


class NoticeData(Shape):
    game = text()
    title = text("A tournament's game has the tournament's name.", null=True)
    tournament = text("The id of the game's tournament.", null=True)
    url = text("The game's page. Null unless the server knows its own address.", null=True)
    seq = integer("Of the log's last entry when the notice arose.")
    status = choice(STATUSES)
    seat = integer("Null, like the player, for the end of a game on that game's own hook.", null=True)
    player = text(null=True)
    player_id = text(null=True)
    bot_account = flag("Whether that player is a bot account.")
    deadline = time(null=True)
    opponents = many(nested(Opponent), "Every seat but `seat` and those that are open.")
    result = nested(Result, "Null unless the game has finished.", null=True)


class Notice(Shape):
    type = choice(EVENTS, f"One of: {', '.join(NOTICE_TYPES)}.")
    timestamp = time()
    data = nested(NoticeData)
