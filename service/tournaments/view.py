"""Show a tournament in the shapes of the API. The caller looks up the names of `Tournament.insiders`."""

from dataclasses import fields

from engine.pauses import pause
from engine.table.times import stamp
from engine.table.view import Json, Names
from service.tournaments.formats import FORMAT_RULES
from service.tournaments.meetings import POINT, Meeting, Round
from service.tournaments.pairing.knockout import table_for
from service.tournaments.standings import UNITS, Standing, standings
from service.tournaments.tournament import Entrant, Tournament

_TERMS = ("format", "table_size", "options", "clock", "visibility", "rated", "allow_bots")
_FIGURES = tuple(field.name for field in fields(Standing))
_DECIMALS = 4


def who(tournament: Tournament, entrant: str, names: Names) -> Json:
    known = tournament.entrants.get(entrant) or Entrant(entrant)
    return {
        "entrant": entrant,
        "player": names.get(entrant),
        "player_id": known.player,
        "bot": known.bot,
        "bot_account": known.bot_account,
    }


def summary(tournament: Tournament, names: Names) -> Json:
    """Return what lists say of a tournament. It needs only the names of the organiser and the winners."""
    return {
        "id": tournament.id,
        "seq": tournament.seq,
        "name": tournament.terms.name,
        "status": tournament.status,
        **{name: tournament.created[name] for name in _TERMS},
        "round": len(tournament.rounds),
        "total_rounds": tournament.total_rounds,
        "organiser": names.get(tournament.organiser),
        "organiser_id": tournament.organiser,
        "entrants": len(tournament.entrants),
        "winners": [who(tournament, entrant, names) for entrant in tournament.winners],
        "created_at": tournament.created["at"],
        "started_at": tournament.started_at,
        "ended_at": tournament.ended_at,
        "expires_at": tournament.expires_at and stamp(tournament.expires_at),
        "cancelled_because": tournament.cancelled_because,
    }


def view(tournament: Tournament, reader: str | None, names: Names) -> Json:
    """Return the whole tournament, for a reader who may see it."""
    you = {"entrant": reader if reader in tournament.entrants else None, "organiser": reader == tournament.organiser}
    return summary(tournament, names) | {
        "key": tournament.key if any(you.values()) else None,
        "you": you if reader else None,
        "tie_breaks": tie_breaks(tournament),
        "standings": standings_json(tournament, names),
        "rounds": [round_json(tournament, round, names) for round in tournament.rounds],
    }


def tie_breaks(tournament: Tournament) -> list[str]:
    """Return the fields that rank entrants who are level on points, or in a knockout on the round reached."""
    return list(FORMAT_RULES[tournament.terms.format].order[1:])


def standings_json(tournament: Tournament, names: Names) -> list[Json]:
    return [
        who(tournament, row.entrant, names)
        | {name: getattr(row, name) for name in _FIGURES}
        | {name: _number(getattr(row, name), unit) for name, unit in UNITS.items()}
        for row in standings(tournament)
    ]


def round_json(tournament: Tournament, round: Round, names: Names) -> Json:
    pause()
    return {
        "number": round.number,
        "games": [meeting.game for meeting in round.meetings if meeting.game],
        "byes": list(round.byes),
        "bracket_byes": [
            {
                "entrant": entrant,
                "number": table_for(tournament, entrant, round.number),
                "next_table": _next_table(tournament, entrant, round.number),
            }
            for entrant in round.byes
            if tournament.terms.format == "knockout"
        ],
        "tables": [table_json(tournament, meeting, names) for meeting in round.meetings],
    }


def table_json(tournament: Tournament, meeting: Meeting, names: Names) -> Json:
    terms, points, is_decided = tournament.terms, meeting.points, bool(meeting.outcome)
    advancing = meeting.advancing(tournament.seeds) if terms.format == "knockout" else None
    return {
        "number": meeting.number,
        "game": meeting.game,
        "outcome": meeting.outcome,
        "next_table": _next_table(tournament, meeting.entrants[0], meeting.round),
        "seats": [
            {
                "entrant": entrant,
                "player": names.get(entrant),
                "place": (meeting.places[seat] or len(points)) if is_decided else None,
                "points": _POINTS[points[seat]] if is_decided else None,
                "vp": meeting.vp[seat] if meeting.vp else None,
                "advances": entrant == advancing,
            }
            for seat, entrant in enumerate(meeting.entrants)
        ],
    }


def _next_table(tournament: Tournament, entrant: str, round: int) -> int | None:
    leads_on = tournament.terms.format == "knockout" and round != tournament.total_rounds
    return table_for(tournament, entrant, round + 1) if leads_on else None


def _number(count: int, unit: int) -> float:
    """Return a whole number as an int, so that JSON and CSV say 2 and not 2.0."""
    return round(count / unit, _DECIMALS) if count % unit else count // unit


_POINTS = [_number(count, POINT) for count in range(POINT + 1)]  # A large round robin shows 65,280 of them.
