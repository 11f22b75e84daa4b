"""Finding players by a part of a name. It reads every account, so it is for the operator alone."""

from itertools import islice

from service import keys
from service.accounts.names import name_key
from service.accounts.players import Player
from service.store.store import Store

BATCH = 500


def search_players(store: Store, text: str) -> list[Player]:
    """Return the players who have this id, or this text in a present or former name. Whole matches come first."""
    part, found = name_key(text.strip()), {}
    accounts = store.scan(keys.player(""))
    while batch := list(islice(accounts, BATCH)):
        for player in filter(None, store.get_all(batch)):
            names = (player["name"], *player.get("former_names", ()))
            if part == player["id"] or any(part in name_key(name) for name in names):
                found[player["id"]] = player

    def order(player: Player) -> tuple[bool, str]:
        name = name_key(player["name"])
        return part not in (player["id"], name), name

    return sorted(found.values(), key=order)
