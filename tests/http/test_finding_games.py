from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.client import ME, OPEN, Client, bot, invite, refusal


def ids(client, **query):
    return [game["id"] for game in client.get("/v1/games", **query)["items"]]


def key_of(link):
    return parse_qs(urlsplit(link).query)["key"][0]


def test_games_are_filtered_by_status_player_and_open_seats(ada, bob, stranger):
    open, invited, playing = (ada.create(ME, seat)["id"] for seat in (OPEN, invite(bob), bot()))
    finished = ada.act(ada.create(ME, bot()), "resign")["id"]
    assert ids(stranger, player=ada.name.upper()) == [finished, playing, invited, open]
    assert ids(stranger, player=ada.id, status="waiting") == [invited, open]
    assert ids(stranger, player=ada.name, open_seats="true") == [open]
    assert ids(stranger, player=ada.name, open_seats="false", status="waiting") == [invited]
    assert ids(stranger, player=bob.name) == [invited]
    assert finished in ids(stranger, status="finished")
    assert ids(stranger, open_seats="true", limit=1) == [open]
    bob.join({"id": open})
    assert open not in ids(stranger, open_seats="true")
    assert refusal(stranger.send("GET", "/v1/games?player=nobody at all")) == (404, "player_not_found")


def test_pages_miss_nothing_while_games_change(ada):
    games = [ada.create(ME, OPEN, visibility=("public", "private")[number % 2]) for number in range(5)]
    found, query = [], {"player": ada.name, "limit": 2}
    while (page := ada.get("/v1/games", **query))["next"]:
        found += page["items"]
        query["cursor"] = page["next"]
        ada.act(games[1], "cancel")
        ada.create(ME, OPEN)
    assert [game["id"] for game in found + page["items"]] == [game["id"] for game in reversed(games)]


def test_an_invitation_keeps_its_seat_until_it_is_accepted(server, ada, bob):
    game = ada.create(OPEN, invite(bob), ME)
    assert [(seat["player"], seat["invited"]) for seat in game["seats"]] == [
        (None, None),
        (None, bob.name),
        (ada.name, None),
    ]
    assert Client(server).register().join(game)["you"]["seat"] == 0
    assert Client(server).register().try_to(game, "join") == (409, "no_open_seat")
    joined = bob.join(game)
    assert (joined["you"]["seat"], joined["status"]) == (1, "playing")
    assert bob.try_to(game, "decline") == (409, "already_started")


def test_declining_cancels_the_game(ada, bob):
    game = ada.create(ME, invite(bob))
    assert ada.try_to(game, "decline") == (403, "not_invited")
    declined = bob.act(game, "decline")
    assert (declined["status"], declined["cancelled_because"]) == ("cancelled", "declined")
    assert bob.act(game, "decline") == declined
    assert bob.try_to(game, "join") == (409, "no_open_seat")
    assert bob.get("/v1/me/turns")["items"] == []


def test_an_invitation_must_name_another_player(ada):
    response = ada.send("POST", "/v1/games", {"seats": [ME, {"kind": "invite", "player": "nobody at all"}]})
    assert refusal(response) == (422, "unknown_player")
    assert refusal(ada.send("POST", "/v1/games", {"seats": [ME, invite(ada)]})) == (422, "invalid_setup")


def test_leaving_opens_the_seat_and_only_the_creator_cancels(ada, bob, duel):
    game = bob.join(ada.create(ME, OPEN, OPEN))
    left = bob.act(game, "leave")
    assert (left["you"], left["seats"][1]["player"]) == (None, None)
    assert bob.act(game, "leave") == left
    assert ada.entries(game)[-1]["text"] == f"{bob.name} leaves seat 2."
    assert bob.try_to(game, "cancel") == (403, "not_creator")
    assert ada.act(game, "cancel")["cancelled_because"] == "creator"
    assert ada.try_to(duel, "cancel") == bob.try_to(duel, "leave") == (409, "already_started")


def test_a_private_game_is_joined_or_watched_by_its_links(server, ada, bob, stranger):
    game = ada.create(ME, OPEN, visibility="private")
    join, watch = game["links"]["join"], game["links"]["watch"]
    assert not game["rated"]
    assert stranger.get(watch) == game | {"you": None, "links": None}
    assert stranger.entries(game, key=key_of(watch))
    assert refusal(bob.send("POST", f"/v1/games/{game['id']}/join?key={key_of(watch)}")) == (403, "not_invited")
    assert refusal(bob.send("POST", join + "x")) == (404, "game_not_found")
    assert game["id"] not in ids(bob, player=ada.name) + ids(bob) + ids(stranger, open_seats="true")
    assert bob.post(join)["status"] == "playing"
    assert ids(bob, player=ada.name) == [game["id"]]
    bob.act(game, "resign")
    assert key_of(join) not in str(stranger.replay(game, key=key_of(watch)))
    assert ids(Client(server).register(), player=ada.name) == []


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        *(("GET", route, None) for route in ("", "/events", "?at=1", "/replay", "/analysis", "/plans", "/chat")),
        *(("POST", f"/{act}", None) for act in ("join", "decline", "leave", "cancel", "rematch", "resign", "tickets")),
        ("POST", "/moves", {"prompt": "r0-setup-1", "option": "discard"}),
        ("POST", "/forks", {"at": 2, "seats": [ME, OPEN]}),
        ("POST", "/chat", {"text": "hello"}),
        ("PUT", "/plans", {"round": 0, "plans": []}),
    ],
)
def test_a_private_game_looks_like_a_missing_id_to_outsiders(ada, bob, method, route, body):
    id = ada.create(ME, bot(), visibility="private")["id"]
    hidden, missing = (bob.send(method, f"/v1/games/{game}{route}", body) for game in (id, "0" * 12))
    assert refusal(hidden) == (404, "game_not_found")
    assert hidden.text.replace(id, "0" * 12) == missing.text


def test_a_rematch_has_the_same_terms_and_a_fresh_seed(server, ada, bob):
    terms = {"options": {"new_worlds": True}, "clock": {"seconds_per_move": 600}, "visibility": "private"}
    game = bob.join(ada.create(ME, bot("easy"), invite(bob), seed="ab" * 32, **terms))
    assert ada.try_to(game, "rematch") == (409, "not_over")
    ada.act(game, "resign")
    bob.act(game, "resign")
    again = bob.act(game, "rematch")
    assert [again[name] for name in terms] == [game[name] for name in terms]
    assert (again["rematch_of"], again["seed_chosen"], again["status"]) == (game["id"], False, "waiting")
    assert again["commitment"] != game["commitment"]
    seats = [(seat["player"], seat["bot"], seat["invited"]) for seat in again["seats"]]
    assert seats == [(None, None, ada.name), (None, "easy", None), (bob.name, None, None)]
    ada.act(again, "decline")
    with ThreadPoolExecutor() as pool:
        ours, theirs = pool.map(lambda player: player.act(game, "rematch"), (ada, bob))
    assert ours["id"] == theirs["id"] != again["id"]
    assert ada.read(ours)["status"] == "playing"


def test_a_host_with_no_seat_keeps_the_rematch_and_a_deleted_player_prevents_one(server, ada, bob):
    host = Client(server).register()
    game = host.create(invite(ada), invite(bob), visibility="private")
    for player, action in ((ada, "join"), (bob, "join"), (bob, "resign")):
        player.act(game, action)
    again = ada.act(game, "rematch")
    assert (again["creator"], host.act(game, "rematch")["id"]) == (host.name, again["id"])
    bob.call("DELETE", "/v1/me")
    assert ada.try_to(game, "rematch") == (422, "unknown_player")


def test_an_idempotency_key_never_makes_two_games(ada, bob):
    def create(token, seats=(ME, OPEN)):
        headers = {"Idempotency-Key": "é:* 1", "Authorization": f"Bearer {token}"}
        return Client(ada.url).send("POST", "/v1/games", {"seats": seats}, headers=headers)

    with ThreadPoolExecutor(6) as pool:
        (id,) = {response.json()["id"] for response in pool.map(create, [ada.token] * 6)}
    assert ids(ada, player=ada.name) == [id]
    bob.join({"id": id})
    assert (create(ada.token).status_code, create(ada.token).json()["status"]) == (201, "playing")
    assert refusal(create(ada.token, (ME, bot()))) == (422, "idempotency_key_reused")
    assert create(bob.token).json()["id"] != id
