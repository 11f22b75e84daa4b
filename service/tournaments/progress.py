"""Count games as they end, and decide what comes next: another round, or the finish."""

from collections.abc import Container
from datetime import datetime

from engine.table.view import Json
from service.ids import derived_id
from service.tournaments.formats import FORMAT_RULES
from service.tournaments.meetings import Meeting, places_from
from service.tournaments.pairing.draw import Draw
from service.tournaments.standings import leaders
from service.tournaments.tournament import Tournament


def record_result(tournament: Tournament, game: Json, now: datetime) -> None:
    """Count a game once, from its summary, if it is over. A cancelled game is a draw."""
    meeting = tournament.meeting_of(game["id"])
    if tournament.is_over or not meeting or meeting.has_result or game["status"] not in ("finished", "cancelled"):
        return
    result = game["result"]
    # One who withdrew after the game's end keeps its result, but gains nothing from a game that has none.
    ranks = result["ranks"] if result else [1 if tournament.is_in(id) else None for id in meeting.entrants]
    seats = zip(meeting.entrants, game["seats"], ranks, strict=True)
    tournament.record(
        "result",
        now,
        round=meeting.round,
        table=meeting.number,
        game=meeting.game,
        entrants=list(meeting.entrants),
        places=list(places_from([None if seat["left"] or id in meeting.removed else rank for id, seat, rank in seats])),
        vp=list(result["scores"]) if result else None,
    )


def can_advance(tournament: Tournament) -> bool:
    return tournament.status == "playing" and all(round.is_decided for round in tournament.rounds[-1:])


def advance(tournament: Tournament, now: datetime) -> list[Meeting]:
    """Pair rounds until one needs a game, or finish. Return the meetings whose games the caller must create."""
    meetings = []
    while can_advance(tournament):
        has_rounds_left = len(tournament.rounds) != tournament.total_rounds
        if has_rounds_left and (draw := FORMAT_RULES[tournament.terms.format].pair(tournament)):
            _record_round(tournament, draw, now)
            meetings = tournament.undecided()
        else:
            tournament.record("finished", now, winners=leaders(tournament))
    return meetings


def _record_round(tournament: Tournament, draw: Draw, now: datetime) -> None:
    round, tables = len(tournament.rounds) + 1, []
    for number, entrants in draw.tables.items():
        is_played = all(map(tournament.is_in, entrants))
        game = derived_id("tournament", tournament.id, str(round), str(number), *entrants) if is_played else None
        tables.append({"number": number, "game": game, "entrants": entrants})
    tournament.record("paired", now, round=round, tables=tables, byes=draw.byes)


def needless_games(tournament: Tournament) -> list[str]:
    """Return the games whose results can no longer count. Some may be over already."""
    is_cancelled = tournament.status == "cancelled"
    return [
        meeting.game
        for round in tournament.rounds
        for meeting in round.meetings
        if not meeting.has_result and meeting.game and (meeting.outcome or is_cancelled)
    ]


def resignations(tournament: Tournament, among: Container[str] | None = None) -> list[tuple[str, int]]:
    """Return the game and seat of each entrant who withdrew from an undecided table. Some may have resigned already."""
    return [
        (meeting.game, seat)
        for meeting in tournament.undecided()
        for seat, entrant in enumerate(meeting.entrants)
        if meeting.game and tournament.entrants[entrant].status == "withdrawn" and (among is None or entrant in among)
    ]
