"""Keep out a name that looks like a taken one, by the confusables data of Unicode's UTS #39."""

import unicodedata
from collections.abc import Iterable
from functools import cache, partial
from itertools import islice
from typing import Any

from service import keys
from service.accounts.names import name_key
from service.store.store import Store
from service.store.transaction import Transaction

BATCH = 500
# The library wraps right-to-left characters in this mark.
_LEFT_TO_RIGHT = "\u200e"


def lookalike_of(transaction: Transaction, name: str, but: str | None = None) -> dict[str, Any] | None:
    """Return a player whose name looks like this one. `but` is the id of a player who does not count."""
    ids = [id for holders in transaction.get_all(_keys(name)) for id in holders or () if id != but]
    return next(filter(None, transaction.get_all([keys.player(id) for id in ids])), None)


def index_looks(transaction: Transaction, players: Iterable[dict[str, Any]]) -> None:
    """File players under the look of their names. Those of an earlier version may share a look."""
    looks = [(key, player["id"]) for player in players for key in _keys(player["name"])]
    holders = _holders(transaction, [key for key, _ in looks])
    for key, id in looks:
        holders[key].add(id)
    for key, ids in holders.items():
        transaction.put(key, sorted(ids))


def unindex_looks(transaction: Transaction, player: dict[str, Any]) -> None:
    for key, ids in _holders(transaction, _keys(player["name"])).items():
        if others := ids - {player["id"]}:
            transaction.put(key, sorted(others))
        else:
            transaction.delete(key)


def index_earlier_players(store: Store) -> None:
    """File the players of a store that an earlier version filled. It is done once, so an upgrade needs no reindex."""
    if not store.get(keys.LOOKS_INDEXED):
        players = store.scan(keys.player(""))
        while batch := list(islice(players, BATCH)):
            store.transact(partial(_index_batch, batch))
        store.transact(lambda transaction: transaction.put(keys.LOOKS_INDEXED, True))


def _index_batch(players: list[str], transaction: Transaction) -> None:
    index_looks(transaction, filter(None, transaction.get_all(players)))


def _holders(transaction: Transaction, looks: list[str]) -> dict[str, set[str]]:
    return {key: set(ids or ()) for key, ids in zip(looks, transaction.get_all(looks), strict=True)}


def _keys(name: str) -> list[str]:
    """Key a name by its look as typed and in lower case, since a letter's two cases resemble different letters."""
    forms = (unicodedata.normalize("NFKC", name), name_key(name), name)
    return sorted({keys.look(name_key(_skeleton(name_key(_skeleton(form))))) for form in forms})


def _skeleton(name: str) -> str:
    seen = (character for character in unicodedata.normalize("NFD", name) if unicodedata.category(character) != "Cf")
    return "".join(seen).translate(_prototypes())


@cache
def _prototypes() -> dict[int, str]:
    """Map each confusable character to the text that stands for all that look like it."""
    # Here, so that only a process that registers players holds the data.
    from confusable_homoglyphs.confusables import confusables_data

    twins = {
        text.strip(_LEFT_TO_RIGHT): [twin["c"].strip(_LEFT_TO_RIGHT) for twin in found]
        for text, found in confusables_data.items()
    }
    prototypes = {ord("\u2800"): " "}  # Blank Braille, which earlier names may hold.
    # The library lists each pair both ways. The prototype is the side that is longer, or has more twins.
    for text, found in twins.items():
        if len(text) == 1:
            prototypes[ord(text)] = max(text, *found, key=lambda side: (len(side) > 1, len(twins[side]), side))
    return prototypes
