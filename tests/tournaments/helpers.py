"""Run tournaments without games: a summary stands for each game's end."""

from contextlib import contextmanager
from datetime import UTC, datetime

import pytest

from engine.refusal import Refusal
from service.tournaments import entering, progress, rulings, view
from service.tournaments.terms import Terms

NOW = datetime(2030, 1, 1, tzinfo=UTC)
HOST = "host"


def waiting(format="swiss", entrants=4, **terms):
    tournament = entering.create("cup", HOST, Terms("Cup", format, **terms), "secret", NOW)
    for number in range(1, entrants + 1):
        entering.join(tournament, f"p{number}", NOW)
    return tournament


def started(format="swiss", entrants=4, seed="lots", **terms):
    """Return a tournament with its first round paired. Entrant `pN` is seed N."""
    tournament = waiting(format, entrants, **terms)
    entering.start(tournament, HOST, {id: -int(id[1:]) for id in tournament.entrants}, seed, NOW)
    progress.advance(tournament, NOW)
    return tournament


def ended(meeting, scores=None, left=()):
    """Return the summary of a meeting's game. Without scores, it was cancelled."""
    seats = [{"left": "resigned" if entrant in left else None} for entrant in meeting.entrants]
    if scores is None:
        return {"id": meeting.game, "status": "cancelled", "seats": seats, "result": None}
    merits = [() if entrant in left else (scores[entrant],) for entrant in meeting.entrants]
    result = {
        "ranks": [1 + sum(other > merit for other in merits) for merit in merits],
        "scores": [scores[entrant] for entrant in meeting.entrants],
    }
    return {"id": meeting.game, "status": "finished", "seats": seats, "result": result}


def end(tournament, left=(), **scores):
    """End the game of these entrants with these scores."""
    (meeting,) = (meeting for meeting in tournament.rounds[-1].meetings if set(meeting.entrants) == set(scores))
    progress.record_result(tournament, ended(meeting, scores, left), NOW)
    return meeting.game


def play_round(tournament):
    """Let the better seed win every game, and go on."""
    for meeting in tournament.undecided():
        end(tournament, **{entrant: 300 - tournament.seeds[entrant] for entrant in meeting.entrants})
    progress.advance(tournament, NOW)


def play_out(tournament):
    while not tournament.is_over:
        play_round(tournament)
    return tournament


def game_of(tournament, entrant):
    return next(meeting.game for meeting in tournament.rounds[-1].meetings if entrant in meeting.entrants)


def award(tournament, game, *winners, **how):
    rulings.award(tournament, HOST, game, winners, None, NOW, **how)


def remove(tournament, entrant, reason=None):
    rulings.remove(tournament, HOST, entrant, reason, NOW)


def column(tournament, field):
    return {row["entrant"]: row[field] for row in view.standings_json(tournament, {})}


def tables(tournament):
    return [sorted(map(tournament.seeds.get, meeting.entrants)) for meeting in tournament.rounds[-1].meetings]


@contextmanager
def unchanged(tournament):
    seq = tournament.seq
    yield
    assert tournament.seq == seq


@contextmanager
def refused(tournament, code, words=None):
    with unchanged(tournament), pytest.raises(Refusal, match=words) as caught:
        yield
    assert caught.value.code == code
