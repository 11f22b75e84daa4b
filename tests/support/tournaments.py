"""Running tournaments in tests: over HTTP with `Client`s, or on a `Service` that has no workers."""

from engine.table import resigning
from service.tournaments.terms import Terms
from tests.support.client import Client, refusal
from tests.support.processes import PATIENCE


def path(tournament, route=""):
    return f"/v1/tournaments/{tournament['id']}{route}"


def register(server, count):
    return [Client(server).register() for _ in range(count)]


def create(organiser, entrants=(), **terms):
    """Create a round robin unless told otherwise, have the entrants join, and return it as its organiser sees it."""
    tournament = organiser.post("/v1/tournaments", {"name": "League", "format": "round_robin", **terms})
    for entrant in entrants:
        entrant.post(path(tournament, "/join"), key=tournament["key"])
    return read(organiser, tournament)


def start(organiser, entrants, **terms):
    """Return a new tournament with its first round paired."""
    return organiser.post(path(create(organiser, entrants, **terms), "/start"), wait=PATIENCE)


def read(reader, tournament, **query):
    return reader.get(path(tournament), **query)


def read_when(reader, tournament, until):
    """Wait for changes until `until` holds."""
    found = read(reader, tournament)
    while not until(found):
        seq, found = found["seq"], read(reader, found, wait=PATIENCE, after=found["seq"])
        assert found["seq"] > seq, found
    return found


def try_to(client, tournament, route, body=None, **query):
    return refusal(client.send("POST", path(tournament, route), body, params=query))


def open_tables(tournament):
    return [table for table in tournament["rounds"][-1]["tables"] if not table["outcome"]]


def decide_round(reader, tournament, entrants):
    """End each open game by resigning. The earlier in `entrants` wins. Wait for the next round, or the finish."""
    for table in open_tables(tournament):
        seated = [seat["entrant"] for seat in table["seats"]]
        winner, *losers = (entrant for entrant in entrants if entrant.id in seated)
        for loser in losers:
            loser.act({"id": table["game"]}, "resign")
        if len(seated) > 2:
            winner.act({"id": table["game"]}, "claim")
    return read_when(reader, tournament, lambda found: found["round"] > tournament["round"] or found["ended_at"])


def decide_all(reader, tournament, entrants):
    while tournament["status"] == "playing":
        tournament = decide_round(reader, tournament, entrants)
    return tournament


def do_work(service):
    """Do the tournaments' due work as the workers would, but for that of a tournament that waits to lapse."""
    jobs = {"tournament": service.advancing.advance, "result": service.advancing.count_result}
    for _ in range(10):
        for kind, id in service.store.due.everything():
            if kind in jobs:
                jobs[kind](id)
        due = [work for work in service.store.due.everything() if work.kind in jobs]
        if all(kind == "tournament" and service.tournaments.load(id).expires_at for kind, id in due):
            return
    raise AssertionError(f"Still due: {due}")


def entered(service, count=4, **terms):
    """Return the id of a new tournament. Its organiser and its entrants are new players."""
    number = len([*service.store.scan("player:")])
    organiser, *players = (service.accounts.register(f"player {number + n}")["id"] for n in range(count + 1))
    tournament = service.organising.create(organiser, Terms(**{"name": "League", "format": "round_robin", **terms}))
    for player in players:
        service.joining.join(player, tournament.id, tournament.key)
    return tournament.id


def started(service, count=4, **terms):
    """Return a new `Tournament` with its first round paired."""
    id = entered(service, count, **terms)
    service.organising.start(service.tournaments.load(id).organiser, id)
    do_work(service)
    return service.tournaments.load(id)


def resign(service, game, seat=1):
    service.games.change(game, lambda draft: resigning.resign(draft.table, seat, draft.now))


def finish(service, id):
    """Let seat 0 win every remaining game of two, and return the finished `Tournament`."""
    do_work(service)
    while not (tournament := service.tournaments.load(id)).is_over:
        for meeting in tournament.undecided():
            resign(service, meeting.game)
        do_work(service)
    return tournament
