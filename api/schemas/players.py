"""Players, their tokens and their ratings."""

from marshmallow import Schema, validate

from api.schemas.fields import Field, Shape, flag, integer, list_of, nested, number, text, time
from api.schemas.queries import next_field
from service.accounts.names import MAX_NAME_LENGTH
from service.archive.ratings import OPPONENTS_NEEDED


def _retry_secret() -> Field:
    return text(
        "Random text of your own. Sending it again gives the same token until that is revoked, so guard it like one.",
        load_default=None,
        validate=validate.Length(32, 255),
    )


class NewPlayer(Schema):
    name = text(f"1 to {MAX_NAME_LENGTH} characters in any script. It must not equal or look like a taken one.")
    bot = flag("True for an account that a program plays. It can never be changed.", load_default=False)
    registration_key = text("If the operator has closed registration.", load_default=None)
    retry_secret = _retry_secret()


class Named(Shape):
    id = text("Never changes.", "7gq2m4xw9c1d")
    name = text(example="ada")
    bot_account = flag("Whether a program plays it. Its rating is then on the bots' leaderboard.")


class Registration(Named):
    token = text("Send it as `Authorization: Bearer <token>`. Only a retry shows it again.")


class Rating(Shape):
    rating = number("`mu` less three times `sigma`. It starts at 0.", 11.2)
    mu = number("The estimate of skill.", 29.5)
    sigma = number("Its uncertainty.", 6.1)
    games = integer("Rated games played.", 12)
    wins = integer("Of those, shared wins included.", 8)
    opponents = integer("The different players who have made a move in those games.", 7)
    provisional = flag(f"True until there are {OPPONENTS_NEEDED} `opponents`.")


class Profile(Named):
    created_at = time()
    rating = nested(Rating)
    away_until = time("When the player's holiday ends. Null if they are not on one.", null=True)


class Me(Profile):
    auto_pass = flag("Whether Develop and Settle are passed for you when you can place nothing.")


class Preferences(Schema):
    name = text("A new name, by the rules of registering. Your old name becomes free.", required=False)
    auto_pass = flag("Others can tell from the instant answer that you had nothing to place.", required=False)


class Leader(Named):
    rank = integer("From 1.", 1)
    rating = nested(Rating)


class BotLeader(Leader):
    """This is a bot account, or a built-in level. A level's rating is fixed: compare an account's `mu` with it."""

    id = text("Null for a level.", "7gq2m4xw9c1d", null=True)
    level = text("Null for a bot account.", "normal", null=True)


class OnlineBot(Named):
    rating = nested(Rating)


Leaderboard = list_of("Leaderboard", Leader, next_field())
BotLeaderboard = list_of("BotLeaderboard", BotLeader, next_field())
OnlineBotList = list_of("OnlineBotList", OnlineBot)
BlockList = list_of("BlockList", Named)


class NewToken(Schema):
    label = text("To tell it from your others.", load_default=None, validate=validate.Length(max=100))
    retry_secret = _retry_secret()


class Token(Shape):
    id = text()
    label = text(example="phone", null=True)
    created_at = time()
    current = flag("Whether this request was made with it.")


class IssuedToken(Token):
    token = text("Only a retry shows it again.")


TokenList = list_of("TokenList", Token)
