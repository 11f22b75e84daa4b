"""Players, as everyone sees them, and blocking them."""

import time
from typing import Any

from api.resource import Call, Resource
from api.schemas.players import BlockList, BotLeaderboard, Leaderboard, NewPlayer, OnlineBotList, Profile, Registration
from api.schemas.queries import RankedQuery
from engine.refusal import Refusal
from engine.text.bots import bot_name
from service.accounts.players import Player, named
from service.archive import levels, ratings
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
    examples={"ada": {"name": "ada"}, "a bot account": {"name": "deep-space", "bot": True}},
)
def create_player(call: Call) -> dict[str, Any]:
    """Register a player.

    Keep the token: the server stores only its hash. With a `retry_secret`, the request is safe to send again.
    """
    body = call.body
    return call.service.accounts.sign_up(
        call.caller, body["name"], body["registration_key"], body["retry_secret"], bot=body["bot"]
    )


@resource.operation("GET", "/v1/players/{name}", "getPlayer", Profile, token="optional", errors=("player_not_found",))
def get_player(call: Call, name: str) -> dict[str, Any]:
    """Read a player's profile, by name or by id."""
    return profile(call, find_player(call, name))


@resource.operation("GET", "/v1/leaderboard", "listLeaders", Leaderboard, token="optional", query=RankedQuery)
def list_leaders(call: Call) -> dict[str, Any]:
    """List the people who have finished a rated game, best first.

    Players with a provisional rating come after all the others. A banned player is not listed.
    """
    start = int(call.query.get("cursor", 0))
    ids = ratings.leaders(call.service.store, start, call.query["limit"] + 1)
    return _board(call, start, ids, _with_ratings(call, ids))


@resource.operation(
    "GET", "/v1/leaderboard/bots", "listBotLeaders", BotLeaderboard, token="optional", query=RankedQuery
)
def list_bot_leaders(call: Call) -> dict[str, Any]:
    """List the built-in levels, and the bot accounts that have finished a rated game, best first.

    Accounts with a provisional rating come after all the others. A banned account is not listed.
    """
    start = int(call.query.get("cursor", 0))
    ids = ratings.bot_leaders(call.service.store, start, call.query["limit"] + 1)
    rows = {id: row | {"level": None} for id, row in _with_ratings(call, ids).items()}
    for id in ids:
        if level := levels.level_of(id):
            shown = {"id": None, "name": bot_name(level, call.words), "bot_account": False}
            rows[id] = shown | {"rating": ratings.level_rating(id), "level": level}
    return _board(call, start, ids, rows)


@resource.operation("GET", "/v1/online-bots", "listOnlineBots", OnlineBotList, token="optional")
def list_online_bots(call: Call) -> dict[str, Any]:
    """List up to 100 bot accounts that are online, best first. Invite one to play it.

    A bot is online for 90 seconds after it asks for its inbox, unless it has left a turn or an invitation unanswered
    for 2 minutes. The list leaves out those that you have blocked.
    """
    blocked = blocks.blocked_by(call.service.store, call.player) if call.player else ()
    bots = _with_ratings(call, [id for id in call.service.online_bots.ids(time.time()) if id not in blocked]).values()
    items = sorted(bots, key=lambda bot: (bot["rating"]["provisional"], -bot["rating"]["rating"], bot["name"]))
    return {"items": items, "next": None}


@resource.operation("GET", "/v1/me/blocks", "listBlocks", BlockList, token="required")
def list_blocks(call: Call) -> dict[str, Any]:
    """List the players whom you have blocked, the latest first."""
    players = call.service.accounts.by_id(reversed(blocks.blocked_by(call.service.store, call.me)))
    return {"items": [*map(named, players.values())], "next": None}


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
    shown = named(player) | {"created_at": player["created_at"]}
    return shown | {"rating": rating, "away_until": holidays.away_until(call.service.store, player["id"])}


def _with_ratings(call: Call, ids: list[str]) -> dict[str, dict[str, Any]]:
    players = call.service.accounts.by_id(ids)
    rated = zip(players.values(), ratings.ratings_of(call.service.store, [*players]), strict=True)
    return {player["id"]: named(player) | {"rating": rating} for player, rating in rated}


def _board(call: Call, start: int, ids: list[str], rows: dict[str, dict[str, Any]]) -> dict[str, Any]:
    """Return a page of a leaderboard. `ids` has one more than fits, if there is another page."""
    size = call.query["limit"]
    items = [{"rank": rank, **rows[id]} for rank, id in enumerate(ids[:size], start + 1) if id in rows]
    return {"items": items, "next": str(start + size) if len(ids) > size else None}
