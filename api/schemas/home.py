"""A player's own games and imports, and any player's career."""

from marshmallow import Schema

from api.schemas.fields import Shape, cards, choice, flag, integer, list_of, many, nested, number, text, time
from api.schemas.games import GameSummary
from api.schemas.players import Profile
from api.schemas.queries import cursor_field, limit_field, next_field
from api.schemas.replays import ReplaysQuery
from engine.cards.expansions import EXPANSIONS
from service.archive.careers import RATINGS_SHOWN
from service.games.listing import STATUSES

WAITING_FOR = ("me", "others")


class OwnGamesQuery(ReplaysQuery):
    class Meta:
        exclude = ("include", "key")

    status = choice(STATUSES, "If left out: any but `cancelled`.", required=False)
    waiting_for = choice(WAITING_FOR, "Only unfinished games that you have not left.", required=False)
    player = text("The name or id of another player of the game.", required=False)
    tournament = text("A tournament's id.", required=False)
    origin = choice(("here", "fork"), "`here` is a game played from its deal.", required=False)
    limit = limit_field()
    cursor = cursor_field("[0-9]{1,16}|[0-9a-z]{23}")


class OwnGame(GameSummary):
    start_worlds = cards("By seat. Empty until they are placed.", ["old-earth", "new-sparta"])
    waiting_for = choice(WAITING_FOR, "Null if the game is over, or you have left it.", null=True)
    cancelled_by = text("The id of the player who declined or cancelled it.", null=True)


OwnGameList = list_of("OwnGameList", OwnGame, next_field())


class ImportsQuery(Schema):
    limit = limit_field()
    cursor = cursor_field("[0-9a-z]{23}")


class RatingPoint(Shape):
    game = text("The id of the game that led to it.")
    at = time("When that game ended.")
    rating = number(example=11.2)
    mu = number(example=29.5)
    sigma = number(example=6.1)


class Results(Shape):
    games = integer(example=12)
    wins = integer("Shared wins included.", 8)


class StartWorldResults(Results):
    start_world = text(example="old-earth")


class ExpansionResults(Results):
    expansion = choice(EXPANSIONS, "Null for the base game.", null=True)


class BotResults(Results):
    bot = text("A level that played against them from the start.", "normal")


class HeadToHead(Shape):
    """These are the games in which you both had a seat, private ones included."""

    games = integer(example=5)
    ahead = integer("Those in which you ranked above this player.", 3)
    behind = integer(example=2)
    tied = integer(example=0)


class Career(Profile):
    rating_history = many(nested(RatingPoint), f"After each of the last {RATINGS_SHOWN} rated games, oldest first.")
    results = nested(Results)
    by_start_world = many(nested(StartWorldResults), "The most played first.")
    by_expansion = many(nested(ExpansionResults), "The most played first.")
    by_bot = many(nested(BotResults), "The most played first.")
    head_to_head = nested(HeadToHead, "Null without a token, and in your own profile.", null=True)
    complete = flag("False while the server still counts the games that an earlier version stored.")
