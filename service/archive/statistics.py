"""How often each card is played, and how often its player wins, in the base game and in each expansion.

One hash holds an expansion's totals, such as `played gem-world`, and its counts by kind of player, such as
`person later played gem-world`. They are counted apart, because a store from an earlier version has only the totals.
"""

from collections import Counter
from collections.abc import Iterator

import orjson

from engine.cards.catalogue import catalogue
from engine.table.players import KINDS_OF_PLAYER, kind_of_player
from engine.table.view import Json
from service import keys
from service.archive.filing import origin
from service.archive.packs import Stored
from service.store.store import Store
from service.store.transaction import Transaction

# The kinds of player that each value of `played_by` takes in.
PLAYED_BY = {kind: (kind,) for kind in KINDS_OF_PLAYER} | {"bot": ("built_in", "bot_account")}
_STAND_IN = "stand_in"  # places the cards of a seat that was given up, which say nothing of any kind of player
_PLACING = ("placed", "replaced")  # A world that is taken over was played by its first owner.
_STAGES = {"as_start_world": "start", "placed_later": "later"}


def count_cards(transaction: Transaction, stored: Stored) -> None:
    game = stored.head["game"]
    if not _is_counted(game):
        return
    counts = Counter({"games": 1, "seats": len(game["seats"])})
    counts["seats with new_worlds"] = len(game["seats"]) * game["options"]["new_worlds"]
    for seat, card, _, _ in _placements(stored):
        counts[f"played {card}"] += 1
        counts[f"won {card}"] += seat in game["result"]["winners"]
    transaction.add(keys.card_counts(game["options"]["expansion"]), +counts)


def count_cards_by_player(transaction: Transaction, stored: Stored) -> None:
    game = stored.head["game"]
    if not _is_counted(game):
        return
    kinds = [kind_of_player(seat) for seat in game["seats"]]
    counts = Counter(f"{name} games" for name, taken_in in PLAYED_BY.items() if set(taken_in) & set(kinds))
    for kind in kinds:
        counts[f"{kind} seats"] += 1
        counts[f"{kind} seats with new_worlds"] += game["options"]["new_worlds"]
    for seat, card, stage, was_given_up in _placements(stored):
        kind = _STAND_IN if was_given_up else kinds[seat]
        counts[f"{kind} {stage} played {card}"] += 1
        counts[f"{kind} {stage} won {card}"] += seat in game["result"]["winners"]
    transaction.add(keys.card_counts(game["options"]["expansion"]), +counts)


def card_statistics(store: Store, expansion: str | None = None, played_by: str | None = None) -> Json:
    counted, tallied = store.get_all([keys.CARDS_CURSOR, keys.TALLY_CURSOR])
    counts = Counter(store.counts(keys.card_counts(expansion)))
    kinds = PLAYED_BY[played_by] if played_by else (*KINDS_OF_PLAYER, _STAND_IN)

    def of_kinds(name: str) -> int:
        return sum(counts[f"{kind} {name}"] for kind in kinds)

    always = catalogue(revised_cards=True, new_worlds=False, expansion=expansion)
    items = []
    for card in catalogue(revised_cards=True, new_worlds=True, expansion=expansion):
        dealt = "seats" if card in always else "seats with new_worlds"
        stages = {
            field: _rates(of_kinds(dealt), of_kinds(f"{stage} played {card}"), of_kinds(f"{stage} won {card}"))
            for field, stage in _STAGES.items()
        }
        if played_by:
            seats = of_kinds(dealt)
            played, won = (sum(stage[count] for stage in stages.values()) for count in ("played", "won"))
        else:
            seats, played, won = counts[dealt], counts[f"played {card}"], counts[f"won {card}"]
        items.append({"card": card, "seats": seats, **_rates(seats, played, won), **stages})
    games = counts[f"{played_by} games" if played_by else "games"]
    return {"items": items, "next": None, "games": games, "complete": (counted or 0) >= (tallied or 0)}


def _is_counted(game: Json) -> bool:
    # A fork would count its parent's cards again, and a game with help is not its players' own work.
    return game["visibility"] != "private" and origin(game) == "here" and not game["help"]


def _placements(stored: Stored) -> Iterator[tuple[int, str, str, bool]]:
    """Yield each seat's first placing of each card: the seat, the card, the stage, and if the seat was given up."""
    placed, given_up = set(), set()
    for event in (event for entry in orjson.loads(stored.entries) for event in entry["events"]):
        if event["type"] == "resigned":
            given_up.add(event["seat"])
        elif event["type"] in _PLACING and (placing := (event["seat"], event["card"])) not in placed:
            placed.add(placing)
            yield *placing, "start" if event.get("zone") == "start_worlds" else "later", event["seat"] in given_up


def _rates(seats: int, played: int, won: int) -> Json:
    rates = {"play_rate": played / seats if seats else None, "win_rate": won / played if played else None}
    return {"played": played, "won": won, **rates}
