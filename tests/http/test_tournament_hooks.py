"""A tournament's hook, and its entrants' own notices, through the whole server."""

from standardwebhooks import Webhook

from tests.support.client import ME, OPEN, refusal
from tests.support.contract import check_shape
from tests.support.processes import PATIENCE, eventually
from tests.support.push_service import push_device
from tests.support.tournaments import create, decide_all, path, register, start


def test_one_hook_tells_of_a_whole_tournament_and_of_nothing_else(server, ada, receiver):
    entrants = [ada, *register(server, 2)]
    cup = create(ada, entrants, format="knockout", visibility="private")
    hook = ada.post("/v1/hooks", {"url": receiver.url, "tournament": cup["id"]})
    assert (hook["tournament"], hook["game"], len(hook["events"])) == (cup["id"], None, 5)
    entrants[1].join(ada.create(ME, OPEN))
    cup = decide_all(ada, ada.post(path(cup, "/start"), wait=PATIENCE), entrants)

    types = [*["pairings", "result", "standings"] * 2, "tournament_over"]
    requests = [receiver.take() for _ in types]
    notices = [Webhook(hook["secret"]).verify(request.raw, request.headers) for request in requests]
    for notice in notices:
        check_shape("TournamentNotice", notice)
    assert [notice["type"] for notice in notices] == types
    *_, result, standings, over = (notice["data"] for notice in notices)
    assert result["tables"] == [table | {"url": None} for table in cup["rounds"][-1]["tables"]]
    assert (standings["standings"], over["winners"][0]["player"]) == (cup["standings"], ada.name)
    assert cup["key"] not in str(requests)

    def attempts():
        return ada.get(f"/v1/hooks/{hook['id']}/deliveries")["items"][::-1]

    eventually(lambda: len(attempts()) == len(types))
    assert {(each["tournament"], each["delivered"]) for each in attempts()} == {(cup["id"], True)}
    assert [each["game"] for each in attempts() if each["game"]] == [round["games"][0] for round in cup["rounds"]]


def test_only_the_organiser_adds_one_and_only_with_a_tournaments_events(ada, bob, duel, receiver):
    def refused(client, **fields):
        return refusal(client.send("POST", "/v1/hooks", {"url": receiver.url, **fields}))

    public, private = (create(ada, visibility=visibility)["id"] for visibility in ("public", "private"))
    assert refused(bob, tournament=public) == (403, "not_organiser")
    assert refused(bob, tournament=private) == refused(ada, tournament="") == (404, "tournament_not_found")
    for odd in ({"events": ["turn"]}, {"game": duel["id"]}, {"tournament": None, "events": ["result"]}):
        assert refused(ada, **{"tournament": public} | odd) == (422, "invalid_hook")
    own = ada.post("/v1/hooks", {"url": receiver.url, "tournament": None})
    assert (own["events"], own["tournament"]) == (["turn", "invited", "deadline_near", "game_over"], None)
    ada.call("DELETE", f"/v1/hooks/{own['id']}")


def test_an_entrant_is_told_of_a_game_that_starts_by_itself(server, ada, bob, receiver):
    bob.post("/v1/hooks", {"url": receiver.url, "events": ["turn"]})
    with push_device(bob.get("/v1/push")["public_key"]) as device:
        subscription = bob.post("/v1/me/push", device.subscription)
        cup = start(ada, [bob, *register(server, 2)], name="Club night", format="swiss", table_size=3)
        message, data = device.take().message, receiver.take().body["data"]
        bob.call("DELETE", f"/v1/me/push/{subscription['id']}")
    assert message["body"].startswith(f"{bob.name}, it is your move in game “Club night” against ")
    assert (data["tournament"], data["title"], [data["game"]]) == (cup["id"], "Club night", cup["rounds"][0]["games"])
