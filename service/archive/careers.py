"""What a profile shows: a player's rating over time, and results, counted from the finished games in their order.

A career has four parts: `ratings`, the results of `public` and of `private` games, and a record `against` each player.
"""

from collections import Counter
from itertools import permutations

from engine.table.view import Json
from service import keys
from service.archive import rating_rules, ratings
from service.archive.filing import origin
from service.store.store import Store
from service.store.transaction import Transaction

PARTS = ("ratings", "public", "private", "against")
RATINGS_SHOWN = 500
BASE_GAME = "none"


def count(transaction: Transaction, head: Json) -> None:
    game = head["game"]
    # Such a game is not its players' own work.
    if origin(game) != "here" or game["help"]:
        return
    people = {seat["seat"]: seat["player_id"] for seat in game["seats"] if seat["player_id"]}
    ranks = game["result"]["ranks"]
    accounts = {account["id"] for account in transaction.get_all([*map(keys.player, people.values())]) if account}
    for seat, player in people.items():
        if player in accounts:
            transaction.add(keys.career(player, game["visibility"]), _results(head, seat))
    # With no winner everybody left, and the equal ranks are no tie.
    for seat, other in permutations(people if game["result"]["winners"] else (), 2):
        outcome = "ahead" if ranks[seat] < ranks[other] else "behind" if ranks[seat] > ranks[other] else "tied"
        if people[seat] in accounts:
            transaction.add(keys.career(people[seat], "against"), {f"{people[other]} {outcome}": 1})
    if rating_rules.counts(game):
        _note_ratings(transaction, game, accounts)


def forget(transaction: Transaction, player: str) -> None:
    """Delete a career. Its last rating stays, unseen, since the histories of its opponents follow from that."""
    for last in transaction.last_items(keys.career(player, "ratings"), 1):
        transaction.put(keys.deleted_rating(player), {name: last[name] for name in last.keys() - {"game", "at"}})
    transaction.delete(*(keys.career(player, part) for part in PARTS))


def career(store: Store, player: str, reader: str | None) -> Json:
    """Return a career as the reader may see it. Private games count only for those who sat in them."""
    counts = Counter(store.counts(keys.career(player, "public")))
    if reader == player:
        counts.update(store.counts(keys.career(player, "private")))
    history = store.items(keys.career(player, "ratings"), -RATINGS_SHOWN)
    counted, tallied = store.get_all([keys.CAREERS_CURSOR, keys.TALLY_CURSOR])
    return {
        "rating_history": [point | {"rating": rating_rules.ordinal(point)} for point in history],
        "results": {"games": counts["games"], "wins": counts["wins"]},
        "by_start_world": _grouped(counts, "start_world"),
        "by_expansion": [
            row | {"expansion": None} if row["expansion"] == BASE_GAME else row for row in _grouped(counts, "expansion")
        ],
        "by_bot": _grouped(counts, "bot"),
        "head_to_head": _record(store, reader, player) if reader and reader != player else None,
        "complete": (counted or 0) >= (tallied or 0),
    }


def _results(head: Json, seat: int) -> dict[str, int]:
    """Return what one seat's game adds: to `games` and `wins`, and to each group's, such as `bot easy wins`."""
    game = head["game"]
    groups = {"", f"expansion {game['options']['expansion'] or BASE_GAME} "}
    groups.update(f"bot {other['bot']} " for other in game["seats"] if other["bot"] and not other["left"])
    # A game can end before its start worlds are chosen.
    if head["start_worlds"]:
        groups.add(f"start_world {head['start_worlds'][seat]} ")
    totals = ("games", "wins") if seat in game["result"]["winners"] else ("games",)
    return {group + total: 1 for group in groups for total in totals}


def _grouped(counts: Counter[str], kind: str) -> list[Json]:
    """Return the games and wins of each group of a kind, the most played first."""
    values = sorted({name.split()[1] for name in counts if name.startswith(f"{kind} ")})
    rows = [
        {kind: value, "games": counts[f"{kind} {value} games"], "wins": counts[f"{kind} {value} wins"]}
        for value in values
    ]
    return sorted(rows, key=lambda row: counts[f"{kind} {row[kind]} games"], reverse=True)


def _record(store: Store, reader: str, player: str) -> Json:
    outcomes = ("ahead", "behind", "tied")
    counts = store.some_counts(keys.career(reader, "against"), [f"{player} {outcome}" for outcome in outcomes])
    return {"games": sum(counts), **dict(zip(outcomes, counts, strict=True))}


def _note_ratings(transaction: Transaction, game: Json, accounts: set[str]) -> None:
    """Rate the game again from the histories, since the ratings themselves are ahead while old games are counted."""
    players = [seat["player_id"] for seat in game["seats"]]
    before = [_last_rating(transaction, player) if player else rating_rules.NEWCOMER for player in players]
    for player, skill in zip(players, ratings.skills_after(transaction, game, before), strict=True):
        if player in accounts:
            transaction.push(keys.career(player, "ratings"), {"game": game["id"], "at": game["updated_at"], **skill})
        elif player:  # A built-in level's rating stands still.
            transaction.put(keys.deleted_rating(player), skill)


def _last_rating(transaction: Transaction, player: str) -> Json:
    history = transaction.last_items(keys.career(player, "ratings"), 1)
    last: Json = history[0] if history else transaction.get(keys.deleted_rating(player)) or rating_rules.NEWCOMER
    return last
