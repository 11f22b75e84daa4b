"""A small server with tournaments of every status and format, and every type of entry in their histories."""

from tests.support.client import Client
from tests.support.processes import Rftg, eventually, run_rftg
from tests.support.receiver import hook_receiver
from tests.support.tournaments import create, decide_all, path, read, read_when, start
from tests.support.world import every_answer


def fill(redis):
    # A server that opens the data later refuses the hook's address, so it sends nothing.
    settings = {"REDIS_URL": redis.url, "RFTG_HOOKS_ALLOW_PRIVATE": "true"}
    with Rftg("api", "--port", 0, RFTG_API_PROCESSES=1, **settings) as api, hook_receiver() as receiver:
        players = ada, bob, *others = [Client(api.url).register(name) for name in ("Ada", "ボブ", "Cy", "Di", "Ed")]
        with Rftg("worker", **settings):
            friends = [ada, *others]
            private = start(ada, friends, name="Among friends", format="swiss", visibility="private", rounds=3)
            tournaments = {
                "finished": _finished(ada, [bob, *others]),
                "private": decide_all(ada, private, friends),
                "cancelled": _cancelled(ada, players[:3]),
                "running": _running(bob, players[:4], receiver),
                "waiting": _waiting(ada, bob),
                "taken down": create(bob, name="Insults"),
            }
            run_rftg("admin", "take-down", tournaments["taken down"]["id"], **settings).check_returncode()
            eventually(lambda: not redis.client.zcount("rftg:due", 0, redis.client.time()[0] + 10))
        games = {
            f"of a {name} tournament": tournaments[name]["rounds"][0]["games"][0]
            for name in ("finished", "private", "cancelled", "running")
        }
        more = ["/v1/tournaments", "/v1/tournaments?player=cy&status=playing", "/v1/me/games"]
        more += [path(one, route) for one in tournaments.values() for route in ("", "/history?limit=100")]
        more += [f"/v1/replays?tournament={one['id']}" for one in (tournaments["finished"], private)]
        more += [f"/v1/replays?tournament={private['id']}&key={private['key']}"]
        tokens = {"ada": ada.token, "bob": bob.token}
        return {
            "tokens": tokens,
            "games": games,
            "more": more,
            "answers": every_answer(api.url, tokens, games, more),
            "play": [],
            "running tournament": {"id": tournaments["running"]["id"], "tokens": [one.token for one in players[:4]]},
        }


def _finished(organiser, entrants):
    league, players = start(organiser, entrants, name="=金曜 league"), {player.id: player for player in entrants}
    first, second = league["rounds"][0]["tables"]
    late, winner = (seat["entrant"] for seat in first["seats"])
    extension = {"game": first["game"], "entrant": late, "seconds": 3600, "reason": "A storm"}
    organiser.send("POST", path(league, "/extensions"), extension, headers={"Idempotency-Key": "once"})
    players[late].act({"id": first["game"]}, "resign")
    organiser.post(path(league, "/awards"), {"game": second["game"], "winners": [], "walkover": True})
    league = read_when(organiser, league, lambda league: league["round"] == 2)
    organiser.post(path(league, "/removals"), {"entrant": late, "reason": "Moved away"})
    players[winner].post(path(league, "/leave"))
    return decide_all(organiser, read_when(organiser, league, lambda league: league["round"] == 3), entrants)


def _cancelled(organiser, entrants):
    cup = start(organiser, entrants, name="Rained off", format="knockout", table_size=3, rated=False)
    return organiser.post(path(cup, "/cancel"), {"reason": "Rain"})


def _running(organiser, entrants, receiver):
    """Return a knockout with one result, in a game that the first entrant did not lose."""
    cup = start(organiser, entrants, name="The cup", format="knockout")
    hook = organiser.post("/v1/hooks", {"url": receiver.url, "tournament": cup["id"]})
    table = cup["rounds"][0]["tables"][0]
    _, loser = (player for player in entrants if player.id in {seat["entrant"] for seat in table["seats"]})
    loser.act({"id": table["game"]}, "resign")
    eventually(lambda: organiser.get(f"/v1/hooks/{hook['id']}/deliveries")["items"])
    return read(organiser, cup)


def _waiting(organiser, player):
    swiss = create(organiser, name="Open to bots", format="swiss", allow_bots=True)
    organiser.post(path(swiss, "/join"), {"level": "easy"})
    for route in ("/join", "/leave", "/join"):
        player.post(path(swiss, route))
    return swiss
