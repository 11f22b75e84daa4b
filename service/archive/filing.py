"""Where a finished game is filed: its place in the order of finishing, and the facets that a search can ask for."""

from datetime import datetime

from engine.table.view import Json, player_ids
from service import keys
from service.store.transaction import Transaction

# These facets have no index, since games that were filed before there were expansions would be missing from it.
# A game has one of them if it is not in the index of its opposite.
OPPOSITES = {"expansion=none": "expansion=any", "goals=false": "goals=true", "takeovers=false": "takeovers=true"}


def position_at(time: datetime) -> int:
    """Turn a time into a position in the order of finishing.

    Positions are microseconds. So a search by date needs no index, and a gap does not betray a private game.
    """
    return round(time.timestamp() * 1000) * 1000


def facet(name: str, value: object) -> str:
    return f"{name}={str(value).lower()}"


def facets(head: Json) -> set[str]:
    game = head["game"]
    found = {facet("seats", len(game["seats"])), *(facet(name, on) for name, on in game["options"].items())}
    found.add(facet("origin", origin(game)))
    found.update(facet("start_world", world) for world in head["start_worlds"])
    if game["options"]["expansion"]:
        found.add(facet("expansion", "any"))
    for seat in game["seats"]:
        if seat["player_id"]:
            found.add(facet("player", seat["player_id"]))
        if seat["bot"] and not seat["left"]:
            found.add(facet("bot", seat["bot"]))
    if is_hosted(game):
        found.add(facet("host", game["creator_id"]))
    if game["tournament"]:
        found.add(facet("tournament", game["tournament"]))
    return found


def note_finished(transaction: Transaction, head: Json) -> None:
    """File a game after all that finished before it. Positions follow the commits, so no export misses one."""
    game = head["game"]
    position = max(position_at(datetime.fromisoformat(game["updated_at"])), transaction.last_finished() + 1)
    transaction.note_finished(game["id"], position)
    transaction.schedule("tally", game["id"])
    file_under_facets(transaction, head, position)


def file_under_facets(transaction: Transaction, head: Json, position: int) -> None:
    for index in indexes_of(head):
        transaction.rank(index, head["game"]["id"], position)


def indexes_of(head: Json) -> list[str]:
    game = head["game"]
    if game["visibility"] == "public":
        return [keys.replays(facet) for facet in ("all", *facets(head) - OPPOSITES.keys())]
    if game["tournament"]:
        players = filter(None, (seat["player_id"] for seat in game["seats"]))
        return [private_index(game["tournament"]), *map(keys.private_replays, players)]
    return [keys.private_replays(player) for player in player_ids(game)]


def private_index(tournament: str) -> str:
    """Name the index of a private tournament's finished games."""
    return keys.private_replays(facet("tournament", tournament))


def is_hosted(game: Json) -> bool:
    """Tell whether the game's creator has no seat in it. A tournament's games are listed there, and have no host."""
    has_host = not (game["imported"] or game["tournament"])
    return has_host and all(seat["player_id"] != game["creator_id"] for seat in game["seats"])


def origin(game: Json) -> str:
    """Return where a game began. A take-back has the origin of the game that it continues."""
    was_taken_back = game["help"] and game["help"]["take_backs"]
    is_fork = game["branched_at"] if was_taken_back else game["fork"]
    return "import" if game["imported"] else "fork" if is_fork else "here"
