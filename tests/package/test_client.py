"""`rftg.Client`, against a real server."""

import json
import random
import secrets
import ssl
import traceback
from datetime import UTC, datetime

import pytest
import trustme

from cli.private_redis import running_private_redis
from engine.game.prompts import Move
from engine.table import turns
from rftg import ApiError, Client, IllegalMove, Unreachable, client_retries
from service.service import Service
from service.settings import Settings
from tests.support.client import ME, OPEN, any_move, bot, invite
from tests.support.front import Answer, cut, front_of, lose
from tests.support.processes import free_port


def anything(view):
    return any_move(view["you"]["prompt"], random.Random(view["you"]["prompt"]["id"]))


def new_name():
    return f"player-{secrets.token_hex(4)}"


def problem(status, code, retry_after):
    body = json.dumps({"status": status, "code": code, "detail": "Not now."}).encode()
    return Answer(status, (("Content-Type", "application/problem+json"), ("Retry-After", retry_after)), body)


def resigned_games(client, count):
    return [client.resign(client.create_game([ME, bot()])["id"])["id"] for _ in range(count)]


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """Record the pauses between retries, which then take no real time."""
    pauses = []
    monkeypatch.setattr(client_retries, "sleep", pauses.append)
    monkeypatch.setattr(client_retries, "monotonic", lambda: sum(pauses))
    return pauses


@pytest.fixture
def front(server):
    with front_of(server) as front:
        yield front
        assert not front.faults


@pytest.fixture
def client(front, ada):
    """Return ada's client, which talks through the proxy."""
    with Client(front.url, ada.token) as client:
        yield client


def test_a_game_is_played_to_its_end_though_replies_are_lost(front):
    front.spoil("POST /v1/players", lose, cut)
    front.spoil("POST /v1/games$", lose, cut)
    front.spoil("/moves", *[lose, None, cut, None, Answer(502)] * 4)
    client, asked = Client(front.url), []
    player = client.register(new_name())
    game = client.create_game([ME, bot("easy")], seed="17" * 32)

    last = client.play(game["id"], lambda view: asked.append(view["you"]["prompt"]["id"]) or anything(view))

    assert (last["status"], last) == ("finished", client.view(game["id"]))
    assert (client.me()["id"], client.token) == (player["id"], player["token"])
    assert [one["id"] for one in client.my_games()] == [game["id"]]
    moves = [entry for entry in client.replay(game["id"])["entries"] if entry["type"] == "move"]
    assert [entry["move"]["prompt"] for entry in moves if entry["by"] == "player"] == asked


def test_any_route_takes_effect_once_though_its_reply_is_lost(front, client, duel):
    for pattern in ("POST .*/chat", "POST /v1/me/tokens", "DELETE /v1/me/tokens", "DELETE /v1/me$"):
        front.spoil(pattern, lose)
    client.request("POST", "/v1/games/{id}/chat", {"text": "こんにちは"}, id=duel["id"])
    assert [one["text"] for one in client.request("GET", f"/v1/games/{duel['id']}/chat")["items"]] == ["こんにちは"]
    token = client.request("post", "/v1/me/tokens", {"label": "phone"})
    assert len(client.request("GET", "/v1/me/tokens")["items"]) == 2
    assert client.request("DELETE", "/v1/me/tokens/{id}", id=token["id"]) is None
    front.spoil("DELETE /v1/me/tokens", problem(429, "rate_limited", "1"))
    with pytest.raises(ApiError, match="token_not_found"):
        client.request("DELETE", "/v1/me/tokens/{id}", id=token["id"])
    assert client.request("DELETE", "/v1/me") is None
    with pytest.raises(ApiError, match="401 unauthenticated"):
        client.me()


def test_retry_after_is_honoured(front, client, ada, pauses):
    front.spoil("/v1/me", problem(429, "rate_limited", "60"), problem(503, "unavailable", "7"))
    assert client.me()["id"] == ada.id
    assert pauses == [60, 7]


def test_a_retry_after_beyond_the_time_allowed_is_raised_at_once(front, client, pauses):
    front.spoil("/v1/games", problem(429, "rate_limited", "80000"))
    with pytest.raises(ApiError) as refused:
        client.create_game([ME, bot()])
    assert (refused.value.code, refused.value.retry_after, pauses) == ("rate_limited", 80000, [])


def test_retries_end_and_never_show_the_token(ada, pauses, caplog):
    caplog.set_level("DEBUG")
    client = Client(f"http://127.0.0.1:{free_port()}", ada.token, retry_for=20)
    with pytest.raises(Unreachable, match=f"No answer from {client.url}: Connection refused") as failed:
        client.me()
    assert sum(pauses) == pytest.approx(20)
    assert len(pauses) < 15
    assert caplog.text.count("Trying again") == 1
    assert ada.token not in f"{caplog.text} {client!r} {traceback.format_exception(failed.value)}"


def test_a_bad_certificate_is_not_retried(front, pauses):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
    front.get_request = lambda: (context.wrap_socket(front.socket.accept()[0], server_side=True), None)
    with pytest.raises(Unreachable, match="certificate verify failed"):
        Client(front.url.replace("http", "https")).me()
    assert not pauses


@pytest.mark.parametrize("arguments", [("secret", "http://127.0.0.1"), ("http://127.0.0.1", "secret\nmore")])
def test_a_bad_url_or_token_is_refused_and_not_shown(arguments):
    with pytest.raises(ValueError, match=r"URL must look like|holds a character") as refused:
        Client(*arguments)
    assert "secret" not in str(refused.value)


def test_a_refusal_carries_the_problem_and_is_not_retried(client, pauses):
    with pytest.raises(ApiError) as refused:
        client.create_game([ME, {"kind": "invite", "player": "nobody at all"}])
    error = refused.value
    assert (error.status, error.code, error.problem["name"], pauses) == (422, "unknown_player", "nobody at all", [])
    assert str(error) == f"{error.detail} (422 unknown_player)"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Answer(200, (("Content-Type", "text/html"),), b"<p>Hello"), "not from an rftg server"),
        (Answer(404, body=b"[]"), "not from an rftg server"),
        (Answer(301, (("Location", "/elsewhere"),)), "moved to /elsewhere"),
    ],
)
def test_an_answer_from_something_else_is_named(front, client, answer, cause):
    front.spoil("/v1/me", answer)
    with pytest.raises(ApiError, match=cause):
        client.me()


def test_names_are_quoted_in_paths(server):
    client, name = Client(server), f"../me?é#%2F{{x}} {secrets.token_hex(4)}"
    player = client.register(name)
    assert client.player(name)["id"] == player["id"]
    with pytest.raises(ValueError, match="needs an id or a name"):
        client.view("..")
    with pytest.raises(ValueError, match="begin with a slash"):
        client.request("GET", "v1/me")


def test_lists_are_followed_over_their_pages(client, ada, bob, monkeypatch):
    monkeypatch.setattr("rftg.client.PAGE", 2)
    ids = [bob.create(ME, invite(ada))["id"] for _ in range(3)]
    assert {item["game"]["id"] for item in client.inbox(wait=1)} == set(ids)
    assert client.decline(ids[0])["status"] == "cancelled"
    assert client.join(ids[1])["you"]["prompt"]
    assert [item["type"] for item in client.inbox()] == ["turn", "invitation"]
    assert [game["id"] for game in client.games(player=bob.name, open_seats=False, status="playing")] == [ids[1]]


def test_replays_are_searched_exported_and_imported(front, client, ada, monkeypatch):
    monkeypatch.setattr("rftg.client.PAGE", 2)
    monkeypatch.setattr("rftg.client_http.PIECE_BYTES", 100)
    ids = resigned_games(client, 4)
    wanted = {"player": ada.name, "since": datetime(2020, 1, 1, tzinfo=UTC), **client.view(ids[0])["options"]}
    assert [game["id"] for game in client.search_replays(**wanted)] == ids[::-1]
    assert len(list(client.search_replays(limit=3, **wanted))) == 3
    assert ada.name in client.request("GET", "/v1/games/{id}/replay", id=ids[0], format="text")

    for limit in (None, 3):
        front.spoil("/v1/replays", cut, lose)
        replays = list(client.export_replays(limit=limit, **wanted))
        assert [replay["game"]["id"] for replay in replays] == ids[:limit]
        assert "cursor=" in front.requests[-1]

    replays[0]["game"]["seats"][0]["player"] = new_name()
    front.spoil("POST /v1/replays", lose)
    imported = client.import_replay(replays[0])
    assert [game["id"] for game in client.request("GET", "/v1/me/imports")["items"]] == [imported["id"]]


def test_an_export_that_a_proxy_ends_inside_a_character_is_resumed(front, client, ada):
    ids = resigned_games(client, 1)
    front.spoil("/v1/replays", Answer(200, (("Content-Type", "application/x-ndjson"),), '{"title":"宇'.encode()[:-1]))
    assert [replay["game"]["id"] for replay in client.export_replays(player=ada.name)] == ids


def test_play_waits_for_the_start_and_ends_when_the_rival_resigns(front, client, bob):
    game = client.create_game([ME, OPEN])

    def resigning_meanwhile(view):
        bob.act(game, "resign")
        return anything(view)

    front.spoil("GET /v1/games/", lambda body: bob.join(game) and body)
    assert client.play(game["id"], resigning_meanwhile)["result"]["winners"] == [0]


def test_play_returns_a_game_that_is_cancelled(front, client, bob):
    game = client.create_game([ME, invite(bob)])
    front.spoil("GET /v1/games/", lambda body: bob.act(game, "decline") and body)
    assert client.play(game["id"], anything)["status"] == "cancelled"


def test_play_goes_on_after_a_timeout_and_after_its_seat_is_given_up(client, ada, bob, data_dir):
    game, kinds = client.create_game([ME, OPEN, bot()]), []
    bob.move(bob.join(game))

    def too_slow(view):
        prompt = view["you"]["prompt"]
        kinds.append(prompt["kind"])
        if prompt["kind"] == "setup":
            cards = sorted(prompt["options"][0]["pick"]["from"])
            first = Move(prompt["id"], prompt["options"][0]["id"], cards[:2])
            games = Service(Settings(running_private_redis(data_dir))).games
            games.change(game["id"], lambda draft: turns.play(draft.table, 0, first, "timeout", draft.now))
            return anything(view) | {"pick": cards[-2:]}
        ada.act(game, "resign")
        bob.act(game, "resign")
        return anything(view)

    assert client.play(game["id"], too_slow)["seats"][0]["left"] == "resigned"
    assert kinds == ["setup", "action"]


def test_play_needs_a_seat(client, bob):
    with pytest.raises(ApiError, match="Join it first"):
        client.play(bob.create(ME, OPEN)["id"], anything)


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        (lambda move: None, "invalid_request"),
        (lambda move: move | {"pick": 3}, "invalid_request"),
        (lambda move: move | {"pick": {"a set"}}, "invalid_request"),
        (lambda move: move | {"pick": []}, "illegal_pick"),
        (lambda move: move | {"option": "win"}, "unknown_option"),
    ],
)
def test_an_illegal_move_raises_as_it_does_offline(client, duel, wrong, code):
    with pytest.raises(IllegalMove) as refused:
        client.play(duel["id"], lambda view: wrong(anything(view)))
    assert refused.value.code == code


def test_a_bot_that_repeats_its_first_move_does_not_spin(client):
    game = client.create_game([ME, bot()])
    with pytest.raises(IllegalMove, match="must be 'r1-action"):
        client.play(game["id"], lambda view: anything(game))
