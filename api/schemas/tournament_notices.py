"""These schemas describe the notices that a tournament's hook gets."""

from api.schemas.fields import Shape, choice, integer, many, nested, text, time
from api.schemas.hooks import EVENTS
from api.schemas.tournaments import ENTRANT_STATUSES, Entrant, TournamentStanding, TournamentTable
from service.games.listing import STATUSES
from service.notices.feeds import TOURNAMENT_NOTICE_TYPES


class AnnouncedTable(TournamentTable):
    url = text("The game's page. Null without a game, or unless the server knows its own address.", null=True)


class EntrantOut(Entrant):
    status = choice(ENTRANT_STATUSES, "`withdrawn` or `removed`.")


class TournamentNoticeData(Shape):
    """This shows the tournament as it was when the notice arose. The names are those of today."""

    tournament = text()
    name = text(example="Autumn league")
    url = text("The tournament's page, without any key. Null unless the server knows its own address.", null=True)
    seq = integer("Of the history's entry that caused the notice. One entry can cause several.")
    status = choice(STATUSES)
    round = integer("That of the tables, or else the latest. 0 before the first.")
    total_rounds = integer(null=True)
    tables = many(nested(AnnouncedTable), "In `pairings`, all the round's. In `result`, those just decided.")
    byes = many(nested(Entrant), "Empty except in `pairings`.")
    entrant = nested(EntrantOut, "Null except in `entrant_out`.", null=True)
    standings = many(nested(TournamentStanding), "Empty except in `standings`.")
    winners = many(nested(Entrant), "Empty until the tournament has finished.")
    reason = text("The organiser's own words for an award, a removal or a cancellation.", null=True)


class TournamentNotice(Shape):
    type = choice(EVENTS, f"One of: {', '.join(TOURNAMENT_NOTICE_TYPES)}.")
    timestamp = time()
    data = nested(TournamentNoticeData)
