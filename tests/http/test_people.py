from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import ME, OPEN, Client, any_move, bot, invite, refusal
from tests.support.processes import PATIENCE, eventually


def rating(client):
    return client.get("/v1/me")["rating"]


def test_more_tokens_can_be_made_and_all_but_the_last_revoked(server, ada, bob):
    phone = Client(server).with_token(ada.post("/v1/me/tokens", {"label": "phone"})["token"])
    assert phone.get("/v1/me") == ada.get("/v1/me")
    first, second = phone.get("/v1/me/tokens")["items"]
    assert (first["current"], second["current"], second["label"]) == (False, True, "phone")
    assert refusal(bob.send("DELETE", f"/v1/me/tokens/{first['id']}")) == (404, "token_not_found")
    phone.call("DELETE", f"/v1/me/tokens/{first['id']}")
    assert refusal(ada.send("GET", "/v1/me")) == (401, "unauthenticated")
    assert refusal(phone.send("DELETE", f"/v1/me/tokens/{second['id']}")) == (409, "last_token")


def test_a_profile_is_public_but_its_preferences_are_not(ada, stranger):
    me = ada.call("PATCH", "/v1/me", {"auto_pass": True})
    assert stranger.get(f"/v1/players/{ada.name}") | {"auto_pass": True} == me
    assert "auto_pass" not in stranger.get(f"/v1/players/{ada.id}")
    assert refusal(stranger.send("GET", "/v1/players/nobody%00")) == (404, "player_not_found")


def test_a_deleted_account_leaves_its_games_without_its_name(server, ada, bob, stranger):
    running = bob.join(ada.create(ME, OPEN))
    own, invited, joined = ada.create(ME, OPEN), bob.create(ME, invite(ada)), ada.join(bob.create(ME, OPEN, OPEN))
    ada.post(f"/v1/games/{running['id']}/chat", {"text": "Goodbye"})
    assert ada.send("DELETE", "/v1/me").status_code == 204
    assert refusal(ada.send("GET", "/v1/me")) == (401, "unauthenticated")
    assert [bob.read(game)["status"] for game in (running, own, invited, joined)] == [
        "finished",
        "cancelled",
        "cancelled",
        "waiting",
    ]
    assert bob.read(joined)["seats"][1]["player_id"] is None
    namesake = Client(server).register(ada.name)
    eventually(lambda: rating(bob)["wins"])
    everything = [stranger.replay(running), stranger.entries(running), bob.get(f"/v1/games/{running['id']}/chat")]
    assert ada.name not in str([everything, stranger.get("/v1/leaderboard", limit=100)])
    assert stranger.read(running)["seats"][0]["player_id"] == ada.id
    assert namesake.get("/v1/games", player=ada.name)["items"] == []


def test_in_a_larger_game_a_bot_plays_on_for_a_leaver_who_ranks_last(ada, bob):
    game = bob.join(ada.create(ME, OPEN, bot()))
    move = any_move(game["you"]["prompt"])
    resigned = bob.act(game, "resign")
    assert (resigned["status"], resigned["you"]["prompt"]) == ("playing", None)
    assert [resigned["seats"][1][name] for name in ("player", "bot", "left")] == [bob.name, "normal", "resigned"]
    assert bob.act(game, "resign")["seats"][1]["left"] == "resigned"
    assert bob.try_move(game, move | {"option": "other"}).json()["code"] == "seat_given_up"
    assert bob.get("/v1/me/turns")["items"] == []
    result = ada.play(game)["result"]
    assert result["ranks"][1] == 3
    assert result["scores"][1] > 5
    assert ada.try_to(game, "resign") == (409, "not_playing")


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_rated_game_moves_the_ratings_by_rank(server, stranger, count):
    players = [Client(server).register() for _ in range(count)]
    game = players[0].create(*[invite(player) for player in players])
    assert game["rated"]
    for player in players:
        player.join(game)
    for player in players[1:]:
        player.move(player.read(game))
        player.act(game, "resign")
    players[0].play(game)
    eventually(lambda: rating(players[0])["games"])
    winner, *losers = map(rating, players)
    assert (winner["games"], winner["wins"]) == (1, 1)
    assert all((loser["games"], loser["wins"]) == (1, 0) and loser["mu"] <= 25 < winner["mu"] for loser in losers)
    assert losers[0]["mu"] < 25
    page = stranger.get("/v1/leaderboard", limit=1)
    board = page["items"] + stranger.get("/v1/leaderboard", cursor=page["next"], limit=100)["items"]
    assert [row["rank"] for row in board] == list(range(1, len(board) + 1))
    assert board == sorted(board, key=lambda row: (row["rating"]["provisional"], -row["rating"]["rating"]))
    assert {"id": players[0].id, "rating": winner} in [{"id": row["id"], "rating": row["rating"]} for row in board]


def test_chat_is_for_the_players_and_stays_out_of_the_log(server, ada, bob, duel):
    path, text = f"/v1/games/{duel['id']}/chat", "<b>頑張って</b> {0}\n@everyone"
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(bob.get, path, wait=PATIENCE)
        assert ada.get(path, wait=0.2)["items"] == []
        said = ada.post(path, {"text": text})
        assert waiting.result()["items"] == [said]
    assert (said["number"], said["player"], said["text"]) == (1, ada.name, text)
    reply = bob.post(path, {"text": "thanks"})
    assert ada.get(path, after=ada.get(path, limit=1)["next"]) == {"items": [reply], "next": None}
    outsider = Client(server).register()
    assert (
        refusal(outsider.send("GET", path))
        == refusal(outsider.send("POST", path, {"text": "hi"}))
        == (403, "not_seated")
    )
    for bad in (" ", "x" * 501, "a\x1bb"):
        assert refusal(ada.send("POST", path, {"text": bad})) == (422, "invalid_message")
    assert ada.read(duel) == duel
    ada.act(duel, "resign")
    assert "thanks" not in str(ada.replay(duel))


def test_a_page_on_any_origin_can_be_a_client(stranger):
    origin = {"Origin": "https://client.example"}
    asked = {"Access-Control-Request-Method": "PUT", "Access-Control-Request-Headers": "authorization,idempotency-key"}
    preflight = stranger.session.options(f"{stranger.url}/v1/games/x/plans", headers=origin | asked)
    assert (preflight.status_code, preflight.headers["Access-Control-Allow-Origin"]) == (200, "*")
    assert "PUT" in preflight.headers["Access-Control-Allow-Methods"]
    assert preflight.headers["Access-Control-Allow-Headers"] == "authorization, idempotency-key"
    refused = stranger.send("GET", "/v1/me", headers=origin)
    assert refused.headers["Access-Control-Allow-Origin"] == "*"
    assert "Retry-After" in refused.headers["Access-Control-Expose-Headers"]


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("ja", "ja"),
        ("ja-JP,en;q=0.8", "ja"),
        ("fr, ja;q=0.5, en;q=0.4", "ja"),
        ("en-GB, ja;q=0.9", "en"),
        ("ja;q=0", "en"),
        ("?", "en"),
    ],
)
def test_text_follows_accept_language_and_nothing_else_does(ada, duel, header, language):
    def split(value, texts):
        if isinstance(value, dict):
            texts += [value["text"]] if "text" in value else value.get("notes", [])
            return {name: split(inner, texts) for name, inner in value.items() if name not in ("text", "notes")}
        return [split(inner, texts) for inner in value] if isinstance(value, list) else value

    for path in (f"/v1/games/{duel['id']}", f"/v1/games/{duel['id']}/events", "/v1/cards", "/v1/goals", "/v1/bots"):
        response, texts = ada.send("GET", path, headers={"Accept-Language": header}), []
        assert split(response.json(), texts) == split(ada.get(path), [])
        assert response.headers["Content-Language"] == language
        assert {text.isascii() for text in texts} == {language == "en"}
