"""Ratings, by openskill's Plackett-Luce model, from the finished games in the order in which they ended."""

from typing import Any

from openskill.models import PlackettLuce

from engine.table.view import Json
from service import keys
from service.store.store import Store
from service.store.transaction import Transaction

_MODEL = PlackettLuce()
Rating = dict[str, Any]
UNRATED: Rating = {"mu": _MODEL.mu, "sigma": _MODEL.sigma, "games": 0, "wins": 0}


def ordinal(rating: Rating) -> float:
    """Return a skill that the player almost surely has."""
    return float(rating["mu"] - 3 * rating["sigma"])


def counts(game: Json) -> bool:
    # With no winner nobody played on, and counting it would still raise every rating.
    return bool(game["rated"] and game["result"]["winners"])


def skills_after(game: Json, before: list[Rating]) -> list[Rating]:
    """Return each seat's `mu` and `sigma` after the game."""
    teams = [[_MODEL.rating(rating["mu"], rating["sigma"])] for rating in before]
    rated = _MODEL.rate(teams, ranks=list(game["result"]["ranks"]))
    return [{"mu": skill.mu, "sigma": skill.sigma} for (skill,) in rated]


def rate(transaction: Transaction, game: Json) -> None:
    if not counts(game):
        return
    players = [seat["player_id"] for seat in game["seats"]]
    before = [rating or UNRATED for rating in transaction.get_all([keys.rating(player) for player in players])]
    accounts = transaction.get_all([keys.player(player) for player in players])
    bans = transaction.get_all([keys.banned(player) for player in players])
    for seat, skill in enumerate(skills_after(game, before)):
        won = seat in game["result"]["winners"]
        rating = skill | {"games": before[seat]["games"] + 1, "wins": before[seat]["wins"] + won}
        # A deleted account keeps its rating, unseen, so that all ratings follow from the games alone.
        transaction.put(keys.rating(players[seat]), rating)
        if accounts[seat] and bans[seat] is None:
            transaction.rank(keys.LEADERBOARD, players[seat], -ordinal(rating))


def take_off_board(transaction: Transaction, player: str) -> None:
    transaction.unrank(keys.LEADERBOARD, player)


def put_on_board(transaction: Transaction, player: str) -> None:
    """List a player whose ban is being lifted, if they have a rating."""
    account, rating = transaction.get_all([keys.player(player), keys.rating(player)])
    if account and rating:
        transaction.rank(keys.LEADERBOARD, player, -ordinal(rating))


def ratings_of(store: Store, players: list[str]) -> list[Rating]:
    ratings = (rating or UNRATED for rating in store.get_all([keys.rating(player) for player in players]))
    return [{"rating": ordinal(rating), **rating} for rating in ratings]


def leaders(store: Store, start: int, count: int) -> list[str]:
    return [player for player, _ in store.ranked(keys.LEADERBOARD, start, count)]
