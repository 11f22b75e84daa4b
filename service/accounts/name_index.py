"""Who holds each name: taking one, changing it and giving it up."""

from typing import Any

from engine.refusal import Refusal
from service import keys
from service.accounts.lookalikes import index_looks, lookalike_of, unindex_looks
from service.accounts.names import name_key
from service.ids import new_id
from service.store.transaction import Transaction

# So that an operator can find a player who was reported under an earlier name.
FORMER_NAMES_KEPT = 20


def check_free(transaction: Transaction, name: str, player: str) -> None:
    """Refuse a name that equals or looks like another player's."""
    folded = name_key(name)
    # Routes take a name or an id, so a name must not be somebody's id.
    holder, namesake, importing = transaction.get_all([keys.name(folded), keys.player(folded), keys.IMPORTING])
    if importing:
        raise Refusal("unavailable", "The server's data is still being imported, and the name may be in it.")
    if namesake or holder not in (None, player):
        raise Refusal("name_taken", f"The name “{name}” is taken, in this or another letter case or form.")
    if twin := lookalike_of(transaction, name, but=player):
        raise Refusal("name_taken", f"The name “{name}” looks like “{twin['name']}”, which is taken.")


def take_name(transaction: Transaction, player: dict[str, Any]) -> None:
    transaction.put(keys.name(name_key(player["name"])), player["id"])
    index_looks(transaction, [player])


def release_name(transaction: Transaction, player: dict[str, Any]) -> None:
    # An export of a running server can hold one name twice, if it changed hands meanwhile.
    if transaction.get(key := keys.name(name_key(player["name"]))) == player["id"]:
        transaction.delete(key)
    unindex_looks(transaction, player)


def change_name(transaction: Transaction, player: dict[str, Any], name: str) -> dict[str, Any]:
    """Move a player to a clean name, and return what changes in their record."""
    if name == player["name"]:
        return {"name": name}
    check_free(transaction, name, player["id"])
    release_name(transaction, player)
    take_name(transaction, player | {"name": name})
    transaction.put(keys.NAMES_VERSION, new_id())
    former = [other for other in (*player.get("former_names", ()), player["name"]) if other != name]
    return {"name": name, "former_names": former[-FORMER_NAMES_KEPT:]}
