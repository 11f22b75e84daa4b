"""A tournament as a reader sees it, and its history."""

from marshmallow import fields

from api.schemas.fields import Shape, about, choice, flag, integer, list_of, many, nested, number, text, time
from api.schemas.games import Clock, GameOptions
from api.schemas.queries import next_field
from engine.table.lobby import VISIBILITIES
from service.games.listing import STATUSES
from service.tournaments.terms import FORMATS

ENTRANT_STATUSES = ("in", "eliminated", "withdrawn", "removed")
TABLE_OUTCOMES = ("played", "awarded", "walkover", "void")
TOURNAMENT_CANCEL_REASONS = ("organiser", "unstarted", "operator")
HISTORY_TYPES = (
    *("created", "joined", "left", "started", "paired", "result", "withdrew"),
    *("removed", "awarded", "extended", "cancelled", "finished", "taken_down"),
)
_ENTRANT = "A player's id, or a built-in level such as `bot:normal`."
_PLAYER = "The player's name. Null for a level, and for a deleted account."


class Entrant(Shape):
    entrant = text(_ENTRANT, "7gq2m4xw9c1d")
    player = text(_PLAYER, "ada", null=True)
    player_id = text(example="7gq2m4xw9c1d", null=True)
    bot = text("The built-in level, if it is one.", null=True)
    bot_account = flag()


class TournamentStanding(Entrant):
    rank = integer("Entrants whom nothing parts share a rank.", 1)
    seed = integer("From 1, by rating at the start. Null until then.", 3, null=True)
    status = choice(ENTRANT_STATUSES, "Only a knockout has `eliminated`.")
    points = number("A table gives the share of one's rivals beaten, a tie counting half.", 2.5)
    played = integer("Tables that are decided, with awards and walkovers.", 3)
    wins = integer("First places that were not shared.", 2)
    draws = integer("First places that were shared.", 1)
    losses = integer(example=0)
    byes = integer(example=0)
    round_reached = integer(example=3)
    opponents_points = number("For each table, the mean points of the rivals there; summed.", 4)
    beaten_points = number("Each rival's points, times the points taken from that rival; summed.", 3.25)
    head_to_head = number("The points taken from rivals who have the same points.", 1)
    vp_margin = integer("The lead over the best rival, summed over the games that were played.", 12)


class TournamentSeat(Shape):
    entrant = text(_ENTRANT, "7gq2m4xw9c1d")
    player = text(_PLAYER, "ada", null=True)
    place = integer("From 1. Null until the table is decided.", 1, null=True)
    points = number("Null until the table is decided.", 1, null=True)
    vp = integer("Only if the outcome is `played`.", 31, null=True)
    advances = flag("Whether the entrant won this table of a knockout.")


class TournamentTable(Shape):
    number = integer("From 1. In a knockout, a bye leaves a gap.", 1)
    game = text("Null for a walkover that was known when the round was paired.", "k3v8d0q5n2ra", null=True)
    outcome = choice(TABLE_OUTCOMES, "Null until the table is decided. A cancelled game is `void`.", null=True)
    next_table = integer("In a knockout, the table of the next round that the winner goes to.", 1, null=True)
    seats = many(nested(TournamentSeat), "In the game's order.")


class BracketBye(Shape):
    entrant = text(_ENTRANT, "7gq2m4xw9c1d")
    number = integer("Of the table that the bye stands in for.", 1)
    next_table = integer("The table of the next round that it leads to.", 1, null=True)


class TournamentRound(Shape):
    number = integer("From 1.", 1)
    games = many(text(), "The ids of its games.", ["k3v8d0q5n2ra"])
    byes = many(text(), "The entrants who sit it out.", [])
    bracket_byes = many(nested(BracketBye), "In a knockout, where each bye stands in the bracket.")
    tables = many(nested(TournamentTable))


class TournamentSummary(Shape):
    id = text(example="w5t1c8h3m0qz")
    seq = integer("Of the history's last entry.", 14)
    name = text(example="Autumn league")
    status = choice(STATUSES)
    cancelled_because = choice(TOURNAMENT_CANCEL_REASONS, null=True)
    format = choice(FORMATS)
    table_size = integer(example=2)
    round = integer("The latest round that is paired, or 0.", 1)
    total_rounds = integer("Null until it is known. Withdrawals can end a tournament sooner.", 9, null=True)
    options = nested(GameOptions)
    clock = nested(Clock)
    visibility = choice(VISIBILITIES)
    rated = flag("Whether its games are rated, where their seats allow that.")
    allow_bots = flag()
    organiser = text("A name. Null if the account was deleted.", "grace", null=True)
    organiser_id = text(example="2c9x7m1d4gqw")
    entrants = integer("How many there are.", 10)
    winners = many(nested(Entrant), "Empty until it has finished.")
    created_at = time()
    started_at = time(null=True)
    ended_at = time(null=True)
    expires_at = time("When it will be cancelled if it has not started.", null=True)


class TournamentYou(Shape):
    entrant = text("Your id, if you have entered.", "7gq2m4xw9c1d", null=True)
    organiser = flag()


class Tournament(TournamentSummary):
    key = text("Of a private tournament, for its organiser and entrants. It lets others read and join.", null=True)
    you = nested(TournamentYou, "Null without a token.", null=True)
    tie_breaks = many(text(), "The fields of the standings that break ties, in order.", ["head_to_head"])
    standings = many(nested(TournamentStanding), "By rank. Before the start, in order of joining.")
    rounds = many(nested(TournamentRound), "Those that are paired.")


TournamentList = list_of("TournamentList", TournamentSummary, next_field())


class PairedTable(Shape):
    number = integer(example=1)
    game = text(example="k3v8d0q5n2ra", null=True)
    entrants = many(text(), "By seat.")


class HistoryEntry(Shape):
    """This is one thing that happened in a tournament. Each optional field says which types have it."""

    seq = integer("From 1.", 14)
    at = time()
    type = choice(HISTORY_TYPES)
    names = fields.Dict(values=text(), **about("The names of the players in this entry, by id."))
    organiser_id = text("`created`.", required=False)
    name = text("`created`.", required=False)
    format = choice(FORMATS, "`created`.", required=False)
    table_size = integer("`created`.", required=False)
    rounds = integer("`created`.", null=True, required=False)
    options = nested(GameOptions, "`created`.", required=False)
    clock = nested(Clock, "`created`.", required=False)
    visibility = choice(VISIBILITIES, "`created`.", required=False)
    rated = flag("`created`.", required=False)
    allow_bots = flag("`created`.", required=False)
    entrant = text("`joined`, `left`, `withdrew`, `removed` and `extended`.", required=False)
    player = text("The name of `entrant`.", null=True, required=False)
    bot_account = flag("`joined`.", required=False)
    seed = text("`started`. It decides every lot, and no deal.", required=False)
    seeding = many(text(), "`started`. The entrants, the best seed first.", required=False)
    total_rounds = integer("`started`.", required=False)
    round = integer("`paired`, `result`, `awarded` and `extended`.", required=False)
    tables = many(nested(PairedTable), "`paired`.", required=False)
    byes = many(text(), "`paired`.", required=False)
    table = integer("`result`, `awarded` and `extended`.", required=False)
    game = text("`result`, `awarded` and `extended`.", required=False)
    entrants = many(text(), "`result`. By seat.", required=False)
    places = many(integer(null=True), "`result`. By seat, and null for one who scores nothing.", required=False)
    vp = many(integer(), "`result`. By seat, or null if the game was cancelled.", null=True, required=False)
    winners = many(text(), "Of the table in `awarded`, and of the tournament in `finished`.", required=False)
    walkover = flag("`awarded`.", required=False)
    tournament_winners = many(text(), "`awarded`, after the finish.", required=False)
    seconds = integer("`extended`.", required=False)
    because = choice(TOURNAMENT_CANCEL_REASONS, "`cancelled`.", required=False)
    reason = text("The organiser's own words, in a ruling.", null=True, required=False)


History = list_of("History", HistoryEntry, next_field())
