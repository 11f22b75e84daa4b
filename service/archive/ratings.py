"""Ratings and the leaderboard, from the finished games in the order in which they ended."""

from typing import Any

from engine.table.view import Json
from service import keys
from service.archive import rating_rules
from service.archive.rating_rules import NEWCOMER, Skill
from service.archive.rating_rules import ordinal as ordinal
from service.store.store import Store
from service.store.transaction import Transaction

Rating = dict[str, Any]
# Each opponent who has moved in a player's rated games, with the first game that they left early, if any.
Opponents = dict[str, str | None]
UNRATED: Rating = NEWCOMER | {"games": 0, "wins": 0, "opponents": 0}
OPPONENTS_NEEDED = 5
# More than any rating. Established players get it, so that those whom an earlier version listed come after them.
_HEAD_START = 10_000


def rate(transaction: Transaction, game: Json) -> None:
    if not rating_rules.counts(game):
        return
    players = [seat["player_id"] for seat in game["seats"]]
    before = [UNRATED | (rating or {}) for rating in transaction.get_all([*map(keys.rating, players)])]
    accounts, bans = (transaction.get_all([*map(key, players)]) for key in (keys.player, keys.banned))
    met = _opponents(transaction, game)
    for seat, skill in enumerate(_skills_after(game, before, met)):
        won, opponents = seat in game["result"]["winners"], _with_game(met[seat], game, seat)
        totals = {"games": before[seat]["games"] + 1, "wins": before[seat]["wins"] + won, "opponents": len(opponents)}
        # A deleted account keeps its rating, unseen, so that all ratings follow from the games alone.
        transaction.put(keys.rating(players[seat]), skill | totals)
        if opponents != met[seat]:
            transaction.put(_opponents_key(players[seat]), opponents)
        if accounts[seat] and bans[seat] is None:
            _list(transaction, players[seat], skill | totals)


def skills_after(transaction: Transaction, game: Json, before: list[Skill]) -> list[Skill]:
    """Return the skills that `rate` gives for a game, whether or not it has rated this game and later ones yet."""
    return _skills_after(game, before, _opponents(transaction, game))


def take_off_board(transaction: Transaction, player: str) -> None:
    transaction.unrank(keys.LEADERBOARD, player)


def put_on_board(transaction: Transaction, player: str) -> None:
    """List a player whose ban is being lifted, if they have a rating."""
    account, rating = transaction.get_all([keys.player(player), keys.rating(player)])
    if account and rating:
        _list(transaction, player, UNRATED | rating)


def ratings_of(store: Store, players: list[str]) -> list[Rating]:
    ratings = (UNRATED | (rating or {}) for rating in store.get_all([*map(keys.rating, players)]))
    return [{"rating": ordinal(rating), **rating, "provisional": _is_provisional(rating)} for rating in ratings]


def leaders(store: Store, start: int, count: int) -> list[str]:
    return [player for player, _ in store.ranked(keys.LEADERBOARD, start, count)]


def _is_provisional(rating: Rating) -> bool:
    return bool(rating["opponents"] < OPPONENTS_NEEDED)


def _list(transaction: Transaction, player: str, rating: Rating) -> None:
    transaction.rank(keys.LEADERBOARD, player, -ordinal(rating) - (0 if _is_provisional(rating) else _HEAD_START))


def _opponents_key(player: str) -> str:
    return f"{keys.rating(player)}:opponents"


def _opponents(transaction: Transaction, game: Json) -> list[Opponents]:
    return [met or {} for met in transaction.get_all([_opponents_key(seat["player_id"]) for seat in game["seats"]])]


def _with_game(met: Opponents, game: Json, seat: int) -> Opponents:
    early = rating_rules.early_leavers(game, seat)
    return met | {
        who["player_id"]: met.get(who["player_id"]) or (game["id"] if other in early else None)
        for other, who in enumerate(game["seats"])
        if who["moved"] and other != seat
    }


def _skills_after(game: Json, before: list[Skill], met: list[Opponents]) -> list[Skill]:
    def repeaters(seat: int) -> list[int]:
        early = rating_rules.early_leavers(game, seat)
        return [other for other in early if met[seat].get(game["seats"][other]["player_id"]) not in (None, game["id"])]

    return rating_rules.skills_after(game, before, [repeaters(seat) for seat in range(len(before))])
