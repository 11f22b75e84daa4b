"""Count points and tie-breaks, and rank the entrants. All of it is in whole numbers, so equal means equal."""

from dataclasses import dataclass

from engine.pauses import pause
from service.tournaments.formats import FORMAT_RULES
from service.tournaments.meetings import POINT, Meeting, duels
from service.tournaments.pairing.knockout import survivors
from service.tournaments.tournament import Tournament

# How many of a field's units make one point.
UNITS = {"points": POINT, "head_to_head": POINT, "opponents_points": POINT**2, "beaten_points": POINT**2}


@dataclass(slots=True)
class Standing:
    entrant: str
    seed: int | None
    status: str
    rank: int = 1
    points: int = 0
    played: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    byes: int = 0
    round_reached: int = 0
    opponents_points: int = 0
    beaten_points: int = 0
    head_to_head: int = 0
    vp_margin: int = 0


def standings(tournament: Tournament) -> list[Standing]:
    """Return the entrants by rank and then by seed. Before the start they are in order of joining."""
    rules = FORMAT_RULES[tournament.terms.format]
    rows = {
        id: Standing(id, tournament.seeds.get(id), tournament.entrants[id].status)
        for id in tournament.seeds or tournament.entrants
    }
    for round in tournament.rounds:
        pause()
        for entrant in round.byes:
            rows[entrant].byes += 1
            rows[entrant].points += rules.bye
            rows[entrant].round_reached = round.number
        for meeting in round.meetings:
            _count(meeting, [rows[entrant] for entrant in meeting.entrants])
    for round in tournament.rounds:
        pause()
        for meeting in round.meetings:
            _weigh_rivals(meeting, [rows[entrant] for entrant in meeting.entrants])
    # The winner of a knockout is first even after a tie in the final.
    ahead = set(survivors(tournament)) if tournament.terms.format == "knockout" else set(rows)
    for row in rows.values():
        if row.status == "in" and row.entrant not in ahead:
            row.status = "eliminated"
    merit = {id: (id in ahead, *(getattr(row, name) for name in rules.order)) for id, row in rows.items()}
    ranked = sorted(rows.values(), key=lambda row: merit[row.entrant], reverse=True)
    for position, row in enumerate(ranked[1:], 1):
        above = ranked[position - 1]
        row.rank = above.rank if merit[above.entrant] == merit[row.entrant] else position + 1
    return ranked


def leaders(tournament: Tournament) -> list[str]:
    """Return the best of the entrants who are still in. At the end, they are the winners."""
    rows = [row for row in standings(tournament) if row.status == "in"]
    return [row.entrant for row in rows if row.rank == rows[0].rank]


def _count(meeting: Meeting, rows: list[Standing]) -> None:
    places, points = meeting.places, meeting.points
    for seat, row in enumerate(rows):
        if meeting.game or places[seat]:  # A round robin goes on pairing those who are out.
            row.round_reached = meeting.round
        if not meeting.outcome:
            continue
        row.played += 1
        row.points += points[seat]
        if places[seat] != 1:
            row.losses += 1
        elif places.count(1) == 1:
            row.wins += 1
        else:
            row.draws += 1
        if vp := meeting.vp:
            margin = vp[seat] - max(vp[:seat] + vp[seat + 1 :])
            # A player can leave a game while ahead.
            row.vp_margin += max(margin, 0) if places[seat] == 1 else min(margin, 0)


def _weigh_rivals(meeting: Meeting, rows: list[Standing]) -> None:
    share = POINT // (len(rows) - 1)
    for seat, rivals in enumerate(duels(meeting.places)):
        row = rows[seat]
        for rival, taken in rivals:
            points = rows[rival].points
            row.opponents_points += share * points
            row.beaten_points += taken * points
            if points == row.points:
                row.head_to_head += taken
