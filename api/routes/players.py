"""Players, as everyone sees them, and blocking them."""

from typing import Any

from api.resource import Call, Resource
from api.schemas.players import BlockList, Leaderboard, NewPlayer, Profile, Registration
from api.schemas.queries import RankedQuery
from engine.refusal import Refusal
from service.accounts.players import Player
from service.archive import ratings
from service.games import blocks, holidays

resource = Resource("players", "Registering, profiles, ratings and blocks.")


@resource.operation(
    "POST",
    "/v1/players",
    "createPlayer",
    Registration,
    status=201,
    body=NewPlayer,
    errors=("invalid_name", "name_taken", "registration_closed", "rate_limited", "store_full"),
    examples={"ada": {"name": "ada"}},
)
def create_player(call: Call) -> dict[str, Any]:
    """Register a player.

    Keep the token: the server stores only its hash. With a `retry_secret`, the request is safe to send again.
    """
    body = call.body
    return call.service.accounts.sign_up(call.caller, body["name"], body["registration_key"], body["retry_secret"])


@resource.operation("GET", "/v1/players/{name}", "getPlayer", Profile, token="optional", errors=("player_not_found",))
def get_player(call: Call, name: str) -> dict[str, Any]:
    """Read a player's profile, by name or by id."""
    return profile(call, find_player(call, name))


@resource.operation("GET", "/v1/leaderboard", "listLeaders", Leaderboard, token="optional", query=RankedQuery)
def list_leaders(call: Call) -> dict[str, Any]:
    """List the players who have finished a rated game, best first.

    Players with a provisional rating come after all the others. A banned player is not listed.
    """
    store, start, size = call.service.store, int(call.query.get("cursor", 0)), call.query["limit"]
    ids = ratings.leaders(store, start, size + 1)
    names = call.service.accounts.names(ids)
    items = [
        {"rank": rank, "id": id, "name": names[id], "rating": rating}
        for rank, (id, rating) in enumerate(zip(ids[:size], ratings.ratings_of(store, ids), strict=False), start + 1)
        if id in names
    ]
    return {"items": items, "next": str(start + size) if len(ids) > size else None}


@resource.operation("GET", "/v1/me/blocks", "listBlocks", BlockList, token="required")
def list_blocks(call: Call) -> dict[str, Any]:
    """List the players whom you have blocked, the latest first."""
    names = call.service.accounts.names(reversed(blocks.blocked_by(call.service.store, call.me)))
    return {"items": [{"id": id, "name": name} for id, name in names.items()], "next": None}


@resource.operation(
    "PUT",
    "/v1/me/blocks/{name}",
    "blockPlayer",
    None,
    status=204,
    token="required",
    errors=("player_not_found", "too_many_blocks"),
)
def block_player(call: Call, name: str) -> None:
    """Block a player, by name or by id.

    Neither of you can then invite the other or sit down at a table with them, and you are not shown their chat. You
    are parted at every table that has not started. Games that have started go on.
    """
    blocks.block(call.service.listing, call.me, find_player(call, name)["id"], call.service.settings.max_blocks)


@resource.operation(
    "DELETE", "/v1/me/blocks/{name}", "unblockPlayer", None, status=204, token="required", errors=("player_not_found",)
)
def unblock_player(call: Call, name: str) -> None:
    """Lift your block on a player, by name or by id."""
    blocks.unblock(call.service.store, call.me, find_player(call, name)["id"])


def find_player(call: Call, name_or_id: str) -> Player:
    if player := call.service.accounts.find(name_or_id):
        return player
    raise Refusal("player_not_found", f"There is no player “{name_or_id}”.")


def profile(call: Call, player: Player) -> dict[str, Any]:
    (rating,) = ratings.ratings_of(call.service.store, [player["id"]])
    shown = {name: player[name] for name in ("id", "name", "created_at")}
    return shown | {"rating": rating, "away_until": holidays.away_until(call.service.store, player["id"])}
