"""A player's own games and imports."""

import pytest

from tests.support.client import ME, OPEN, Client, bot, invite, refusal
from tests.support.imports import resigned_replay
from tests.support.processes import eventually


def own(reader, path="/v1/me/games", **query):
    """Follow the cursors to the end, and return the ids."""
    page = reader.get(path, **query)
    rest = own(reader, path, **query | {"cursor": page["next"]}) if page["next"] else []
    return [game["id"] for game in page["items"]] + rest


def imports(player, **query):
    return own(player, "/v1/me/imports", **query)


def test_every_game_of_mine_is_listed_filtered_and_paged(server, ada, bob):
    cat = Client(server).register()
    early = bob.join(ada.create(ME, OPEN, options={"expansion": "gathering-storm"}))
    secret = ada.act(ada.create(ME, bot("easy"), visibility="private", seed="01" * 32), "resign")
    hosted = ada.create(invite(bob), invite(cat))
    for player, action in ((bob, "join"), (cat, "join"), (cat, "resign")):
        player.act(hosted, action)
    bob.act(early, "resign")
    declined = bob.act(ada.create(invite(bob), OPEN), "decline")
    left = ada.act(cat.join(bob.join(ada.create(ME, OPEN, OPEN))), "resign")
    # A bot moves for the resigned seat, which must not change `left` after `turn` is made.
    eventually(lambda: not ada.read(left)["seats"][0]["waiting"])
    hosting, invited = ada.create(OPEN, OPEN), bob.create(ME, invite(ada), visibility="private")
    turn = bob.join(ada.create(ME, OPEN))
    ada.post("/v1/replays", resigned_replay("private"))

    def expect(games, **query):
        assert own(ada, **query) == own(ada, limit=1, **query) == [game["id"] for game in games], query

    expect([turn, invited, hosting, left, early, hosted, secret])
    expect([early, hosted, secret], status="finished")
    expect([turn, left], status="playing")
    expect([declined], status="cancelled")
    expect([turn, invited], waiting_for="me")
    expect([hosting], waiting_for="others")
    expect([left, hosted], player=cat.name)
    expect([invited, hosting], status="waiting", origin="here", expansion="none")
    expect([early], expansion="gathering-storm", goals="true")
    expect([secret], bot="easy", start_world=secret["seats"][0]["tableau"][0])
    expect([left], seats=3)
    expect([], until=secret["created_at"])
    expect([turn], since=turn["updated_at"])
    assert ada.get("/v1/me/games", status="cancelled")["items"][0]["cancelled_by"] == bob.id
    assert ada.get("/v1/me/games")["items"][0]["start_worlds"] == [seat["tableau"][0] for seat in turn["seats"]]
    assert own(cat) == [left["id"], hosted["id"]]


@pytest.mark.parametrize("query", ["cursor=x", "origin=import", "waiting_for=bob", "include=prompts", "limit=101"])
def test_a_bad_filter_is_named(ada, query):
    response = ada.send("GET", f"/v1/me/games?{query}")
    assert refusal(response) == (422, "invalid_request")
    assert query.partition("=")[0] in response.json()["detail"]


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_an_import_is_listed_and_deleted_by_its_importer_alone(ada, bob, visibility):
    replay, played = resigned_replay(visibility), ada.act(ada.create(ME, bot()), "resign")
    first, second = (ada.post("/v1/replays", file) for file in (replay, resigned_replay(visibility)))
    assert (imports(ada, limit=1), imports(bob)) == ([second["id"], first["id"]], [])
    for player, game in ((bob, first["id"]), (ada, played["id"]), (ada, "0" * 12)):
        assert refusal(player.send("DELETE", f"/v1/me/imports/{game}")) == (404, "import_not_found")

    ada.call("DELETE", f"/v1/me/imports/{first['id']}")
    assert imports(ada) == [second["id"]]
    assert refusal(ada.send("GET", f"/v1/games/{first['id']}")) == (404, "game_not_found")
    assert first["id"] not in own(ada, "/v1/replays", origin="import", since=first["updated_at"])
    assert ada.send("POST", "/v1/replays", replay).status_code == 201
    assert imports(ada) == [first["id"], second["id"]]


def test_an_import_that_two_players_share_goes_with_the_last(ada, bob):
    replay = resigned_replay()
    game = ada.post("/v1/replays", replay)
    assert bob.send("POST", "/v1/replays", replay).status_code == 200
    ada.call("DELETE", f"/v1/me/imports/{game['id']}")
    assert (imports(ada), imports(bob)) == ([], [bob.read(game)["id"]])
    bob.call("DELETE", f"/v1/me/imports/{game['id']}")
    assert refusal(bob.send("GET", f"/v1/games/{game['id']}")) == (404, "game_not_found")


def test_a_fork_outlives_its_deleted_parent_once_it_has_started(ada, bob):
    game = ada.post("/v1/replays", resigned_replay())
    started, waiting = (ada.post(f"/v1/games/{game['id']}/forks", {"at": 2, "seats": [ME, s]}) for s in (bot(), OPEN))
    ada.call("DELETE", f"/v1/me/imports/{game['id']}")
    assert bob.try_to(waiting, "join") == (409, "parent_deleted")
    assert ada.act(started, "resign")["status"] == "finished"
    assert bob.send("POST", "/v1/replays", ada.replay(started)).status_code == 200
