"""Ratings and the leaderboards, from the finished games in the order in which they ended.

No rated game has both people and bots, so each kind has its own scale and its own board.
"""

from typing import Any

from engine.table.view import Json
from service import keys
from service.archive import levels, rating_rules
from service.archive.rating_rules import NEWCOMER, Skill
from service.archive.rating_rules import ordinal as ordinal
from service.store.store import Store
from service.store.transaction import Transaction

Rating = dict[str, Any]
# Each opponent who has moved in a player's rated games, with the first game that they left early, if any.
Opponents = dict[str, str | None]
UNRATED: Rating = NEWCOMER | {"games": 0, "wins": 0, "opponents": 0}
OPPONENTS_NEEDED = 5
BOT_LEADERBOARD = f"{keys.LEADERBOARD}:bots"
# More than any rating. Established players get it, so that those whom an earlier version listed come after them.
_HEAD_START = 10_000


def rate(transaction: Transaction, game: Json) -> None:
    if not rating_rules.counts(game):
        return
    game = levels.as_entrants(game)
    players = [seat["player_id"] for seat in game["seats"]]
    before = [UNRATED | (rating or {}) for rating in transaction.get_all([*map(keys.rating, players)])]
    accounts, bans = (transaction.get_all([*map(key, players)]) for key in (keys.player, keys.banned))
    met = _opponents(transaction, game)
    for seat, skill in enumerate(_skills_after(game, before, met)):
        if players[seat] in levels.SKILLS:
            continue
        won, opponents = seat in game["result"]["winners"], _with_game(met[seat], game, seat)
        totals = {"games": before[seat]["games"] + 1, "wins": before[seat]["wins"] + won, "opponents": len(opponents)}
        # A deleted account keeps its rating, unseen, so that all ratings follow from the games alone.
        transaction.put(keys.rating(players[seat]), skill | totals)
        if opponents != met[seat]:
            transaction.put(_opponents_key(players[seat]), opponents)
        if accounts[seat] and bans[seat] is None:
            _list(transaction, accounts[seat], skill | totals)


def skills_after(transaction: Transaction, game: Json, before: list[Skill]) -> list[Skill]:
    """Return the skills that `rate` gives for a game, whether or not it has rated this game and later ones yet."""
    game = levels.as_entrants(game)
    return _skills_after(game, before, _opponents(transaction, game))


def take_off_board(transaction: Transaction, player: str) -> None:
    for board in (keys.LEADERBOARD, BOT_LEADERBOARD):
        transaction.unrank(board, player)


def put_on_board(transaction: Transaction, player: str) -> None:
    """List a player whose ban is being lifted, if they have a rating."""
    account, rating = transaction.get_all([keys.player(player), keys.rating(player)])
    if account and rating:
        _list(transaction, account, UNRATED | rating)


def ratings_of(store: Store, players: list[str]) -> list[Rating]:
    ratings = (UNRATED | (rating or {}) for rating in store.get_all([*map(keys.rating, players)]))
    return [{"rating": ordinal(rating), **rating, "provisional": _is_provisional(rating)} for rating in ratings]


def leaders(store: Store, start: int, count: int) -> list[str]:
    return [player for player, _ in store.ranked(keys.LEADERBOARD, start, count)]


def bot_leaders(store: Store, start: int, count: int) -> list[str]:
    """Return a stretch of the bots' board, with the levels in their places."""
    # Each level before the stretch puts the accounts one place later.
    first = max(0, start - len(levels.SKILLS))
    rows = store.ranked(BOT_LEADERBOARD, first, start - first + count)
    rows += [(level, -ordinal(skill) - _HEAD_START) for level, skill in levels.SKILLS.items()]
    return [entrant for entrant, _ in sorted(rows, key=lambda row: row[1])][start - first :][:count]


def level_rating(level: str) -> Rating:
    skill = levels.SKILLS[level]
    return {"rating": ordinal(skill), **UNRATED, **skill, "provisional": False}


def _is_provisional(rating: Rating) -> bool:
    return bool(rating["opponents"] < OPPONENTS_NEEDED)


def _list(transaction: Transaction, account: Json, rating: Rating) -> None:
    board = BOT_LEADERBOARD if account.get("bot") else keys.LEADERBOARD
    transaction.rank(board, account["id"], -ordinal(rating) - (0 if _is_provisional(rating) else _HEAD_START))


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

    before = [levels.SKILLS.get(who["player_id"], skill) for who, skill in zip(game["seats"], before, strict=True)]
    return rating_rules.skills_after(game, before, [repeaters(seat) for seat in range(len(before))])
