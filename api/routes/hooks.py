"""These routes let players manage their webhooks and push subscriptions."""

from typing import Any

from api.problems import GAME_ERRORS, TOURNAMENT_ERRORS
from api.resource import Call, Resource
from api.schemas.hooks import (
    CreatedHook,
    DeliveryList,
    HookChange,
    HookList,
    NewHook,
    NewHookHeaders,
    NewSubscription,
    PushKey,
    Subscription,
    SubscriptionList,
)
from api.schemas.hooks import Hook as HookSchema
from service.notices.announcing import Hook
from service.notices.hooks import require_creator
from service.notices.subscriptions import subscribe, subscriptions_of, unsubscribe
from service.notices.vapid import key_pair

resource = Resource("hooks", "Webhooks, signed to the Standard Webhooks specification, and Web Push.")
_SHOWN = (
    *("id", "url", "events", "format", "game", "tournament", "language"),
    *("created_at", "disabled_reason", "disabled_at"),
)
_BROWSER = {
    "endpoint": "https://push.invalid/send/c2VjcmV0",
    "expirationTime": None,
    "keys": {
        "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
        "auth": "BTBZMqHH6r4Tts7J_aSIgg",
    },
}


@resource.operation("GET", "/v1/hooks", "listHooks", HookList, token="required")
def list_hooks(call: Call) -> dict[str, Any]:
    """List your hooks."""
    return {"items": [_shown(hook) for hook in call.service.hooks.all_of(call.me)], "next": None}


@resource.operation(
    "POST",
    "/v1/hooks",
    "createHook",
    CreatedHook,
    status=201,
    token="required",
    headers=NewHookHeaders,
    body=NewHook,
    errors=(*GAME_ERRORS, *TOURNAMENT_ERRORS, "not_creator", "not_organiser", "invalid_hook", "too_many_hooks"),
    examples={
        "my turns": {"url": "https://hook.invalid/rftg", "events": ["turn", "invited"]},
        "a group's channel": {"url": "https://hook.invalid/channel", "format": "discord", "game": "k3v8d0q5n2ra"},
        "a league's channel": {"url": "https://hook.invalid/league", "format": "slack", "tournament": "t7c2m9x4w1qe"},
    },
)
def create_hook(call: Call) -> dict[str, Any]:
    """Add a hook, for yourself in all your games, for a game that you created, or for a tournament that you organise.

    It is told at once of whatever is waiting already. Hooks that would send the same message to the same URL send it
    once.
    """
    body, key = call.body, call.headers.get("idempotency_key")
    if body["game"] is not None:
        require_creator(call.load(body["game"]), call.me)
    if body["tournament"] is not None:
        call.service.tournaments.load_as_organiser(body["tournament"], call.me)
    hook = call.service.hooks.add(
        call.me, body["url"], body["events"], body["format"], body["game"], call.language, key, body["tournament"]
    )
    return _shown(hook) | {"secret": hook["secret"]}


@resource.operation(
    "PATCH",
    "/v1/hooks/{id}",
    "updateHook",
    HookSchema,
    token="required",
    body=HookChange,
    errors=("hook_not_found",),
    examples={"turn it on again": {"enabled": True}},
)
def update_hook(call: Call, id: str) -> dict[str, Any]:
    """Turn a hook on or off.

    A hook that comes on again is told at once of whatever is waiting.
    """
    return _shown(call.service.hooks.set_enabled(call.me, id, call.body["enabled"]))


@resource.operation("DELETE", "/v1/hooks/{id}", "deleteHook", None, 204, token="required", errors=("hook_not_found",))
def delete_hook(call: Call, id: str) -> None:
    """Delete a hook, and drop what it has yet to be sent."""
    call.service.hooks.remove(call.me, id)


@resource.operation(
    "GET", "/v1/hooks/{id}/deliveries", "listDeliveries", DeliveryList, token="required", errors=("hook_not_found",)
)
def list_deliveries(call: Call, id: str) -> dict[str, Any]:
    """List a hook's last 50 attempts at delivery, newest first."""
    return {"items": call.service.hooks.attempts(call.me, id), "next": None}


@resource.operation("GET", "/v1/push", "getPushKey", PushKey, token="optional")
def get_push_key(call: Call) -> dict[str, Any]:
    """Read the key with which a browser subscribes to this server's push messages."""
    return {"public_key": key_pair(call.service.store)["public_key"]}


@resource.operation("GET", "/v1/me/push", "listSubscriptions", SubscriptionList, token="required")
def list_subscriptions(call: Call) -> dict[str, Any]:
    """List the browsers that get your notices by Web Push."""
    return {"items": [_subscription(each) for each in subscriptions_of(call.service.hooks, call.me)], "next": None}


@resource.operation(
    "POST",
    "/v1/me/push",
    "createSubscription",
    Subscription,
    status=201,
    token="required",
    body=NewSubscription,
    errors=("invalid_hook", "too_many_hooks"),
    examples={"a browser": _BROWSER},
)
def create_subscription(call: Call) -> dict[str, Any]:
    """Have your notices pushed to a browser, for as long as this request's token lasts.

    An endpoint has one subscription. Subscribing it again updates the keys, the language and the token. If another
    account had subscribed it, that account's subscription ends. A new one is told at once of whatever is waiting.
    """
    assert call.credential
    body = call.body
    return _subscription(subscribe(call.service.hooks, call.credential, body["endpoint"], body["keys"], call.language))


@resource.operation(
    "DELETE", "/v1/me/push/{id}", "deleteSubscription", None, 204, token="required", errors=("hook_not_found",)
)
def delete_subscription(call: Call, id: str) -> None:
    """Stop pushing your notices to a browser."""
    unsubscribe(call.service.hooks, call.me, id)


def _subscription(hook: Hook) -> dict[str, Any]:
    return {"id": hook["id"], "endpoint": hook["url"], "language": hook["language"], "created_at": hook["created_at"]}


def _shown(hook: Hook) -> dict[str, Any]:
    return {name: hook.get(name) for name in _SHOWN} | {"enabled": not hook.get("disabled_reason")}
