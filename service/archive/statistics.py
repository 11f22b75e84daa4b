"""How often each card is played, and how often its player wins, in the base game and in each expansion."""

from collections import Counter

import orjson

from engine.cards.catalogue import catalogue
from engine.table.view import Json
from service import keys
from service.archive.filing import origin
from service.archive.packs import Stored
from service.store.store import Store
from service.store.transaction import Transaction

_PLACING = ("placed", "replaced")  # A world that is taken over was played by its first owner.


def count_cards(transaction: Transaction, stored: Stored) -> None:
    game = stored.head["game"]
    # A fork would count its parent's cards again, and a game with help is not its players' own work.
    if game["visibility"] == "private" or origin(game) != "here" or game["help"]:
        return
    events = (event for entry in orjson.loads(stored.entries) for event in entry["events"])
    counts = Counter({"games": 1, "seats": len(game["seats"])})
    counts["seats with new_worlds"] = len(game["seats"]) * game["options"]["new_worlds"]
    for seat, card in {(event["seat"], event["card"]) for event in events if event["type"] in _PLACING}:
        counts[f"played {card}"] += 1
        counts[f"won {card}"] += seat in game["result"]["winners"]
    transaction.add(keys.card_counts(game["options"]["expansion"]), +counts)


def card_statistics(store: Store, expansion: str | None = None) -> Json:
    counts = Counter(store.counts(keys.card_counts(expansion)))
    always = catalogue(revised_cards=True, new_worlds=False, expansion=expansion)
    items = []
    for card in catalogue(revised_cards=True, new_worlds=True, expansion=expansion):
        seats = counts["seats" if card in always else "seats with new_worlds"]
        played, won = counts[f"played {card}"], counts[f"won {card}"]
        rates = {"play_rate": played / seats if seats else None, "win_rate": won / played if played else None}
        items.append({"card": card, "seats": seats, "played": played, "won": won, **rates})
    return {"items": items, "next": None, "games": counts["games"]}
