"""Bot accounts: their mark, the tables that they may sit at, and whose ratings they change."""

import secrets

import orjson
import pytest

from engine.proof.reading import InvalidReplay
from engine.proof.transcribing import transcribe
from engine.proof.verify import verify
from service.languages import words_for
from tests.support.bot_accounts import bot_account
from tests.support.client import ME, OPEN, Client, bot, invite, refusal
from tests.support.processes import eventually


@pytest.fixture
def hal(server):
    return bot_account(server)


def marks(game):
    return [seat["bot_account"] for seat in game["seats"]]


def refused_seat(player, game):
    answer = player.send("POST", f"/v1/games/{game['id']}/join")
    return (*refusal(answer), answer.json().get("reason"))


def row_of(player, path):
    return next((row for row in player.get(path, limit=100)["items"] if row["id"] == player.id), None)


def test_an_account_is_a_bot_for_good_and_a_retry_cannot_change_its_kind(stranger, ada):
    body = {"name": f"bot-{secrets.token_hex(6)}", "bot": True, "retry_secret": secrets.token_hex(16)}
    first = stranger.post("/v1/players", body)
    assert (first["bot_account"], stranger.post("/v1/players", body)) == (True, first)
    assert refusal(stranger.send("POST", "/v1/players", body | {"bot": False})) == (409, "name_taken")
    assert refusal(stranger.send("POST", "/v1/players", body | {"bot": "easy"})) == (422, "invalid_request")
    hal = Client(stranger.url).with_token(first["token"])
    for player, change in ((hal, {"bot": False}), (ada, {"bot": True})):
        assert refusal(player.send("PATCH", "/v1/me", change)) == (422, "invalid_request")
    assert hal.call("PATCH", "/v1/me", {"name": f"{body['name']}-2"})["bot_account"]
    ada.call("PUT", f"/v1/me/blocks/{first['id']}")
    shown = [ada.get(f"/v1/{kind}/{first['id']}") for kind in ("players", "careers")]
    shown += [*ada.get("/v1/me/blocks")["items"], ada.get("/v1/me")]
    assert [player["bot_account"] for player in shown] == [True, True, True, False]


def test_a_bot_is_marked_in_seats_lists_chat_notices_and_replays_even_once_it_is_deleted(ada, bob, hal, receiver):
    ada.post("/v1/hooks", {"url": receiver.url, "events": ["invited"]})
    ada.post("/v1/hooks", {"url": receiver.url, "events": ["game_over"], "format": "slack"})
    game = hal.create(ME, invite(ada))
    path = f"/v1/games/{game['id']}"
    assert receiver.take().body["data"]["opponents"][0]["bot_account"]
    assert (marks(game), game["creator_bot_account"]) == ([True, False], True)
    ada.join(game)
    for player in (hal, ada):
        player.post(f"{path}/chat", {"text": "hello"})
    hal.act(game, "resign")
    assert f"against {hal.name} (bot)" in receiver.take().body["text"]
    replay = ada.replay(game)
    assert (replay["version"], marks(replay["game"])) == (2, [True, False])
    text = ada.send("GET", f"{path}/replay", params={"format": "text"}).text
    assert text == transcribe(replay, words_for("en"))
    assert text.count(hal.name) == text.count(f"{hal.name} (bot)") > 2
    assert f"{hal.name}\uff08ボット\uff09" in transcribe(replay, words_for("ja"))

    hal.call("DELETE", "/v1/me")
    assert [message["bot_account"] for message in ada.get(f"{path}/chat")["items"]] == [True, False]
    lists = [ada.get(route, player=ada.id)["items"][0] for route in ("/v1/games", "/v1/replays")]
    assert [marks(one) for one in (ada.read(game), *lists, *ada.get("/v1/me/games")["items"])] == [[True, False]] * 4

    elsewhere = orjson.loads(orjson.dumps(replay).replace(game["id"].encode(), b"elsewhere"))
    imported = bob.post("/v1/replays", elsewhere)
    assert (marks(imported), imported["creator_bot_account"]) == ([True, False], False)
    assert verify(bob.replay(imported)).table.occupants[0].bot_account
    replay["game"]["seats"][0]["bot_account"] = False
    with pytest.raises(InvalidReplay, match="bot_account"):
        verify(replay)


def test_a_replay_of_people_says_nothing_of_bot_accounts_until_one_imports_it(ada, bob, hal, duel):
    bob.act(duel, "resign")
    replay = ada.replay(duel)
    assert (replay["version"], b"bot_account" in orjson.dumps(replay), marks(duel)) == (1, False, [False, False])
    imported = hal.post("/v1/replays", orjson.loads(orjson.dumps(replay).replace(duel["id"].encode(), b"elsewhere")))
    assert (marks(imported), imported["creator_bot_account"]) == ([False, False], True)
    verify(hal.replay(imported))


def test_no_road_leads_to_a_rated_game_of_a_person_and_a_bot(server, ada, bob, hal):
    for terms in ({}, {"rated": False}):
        assert refused_seat(hal, ada.create(ME, OPEN, **terms)) == (409, "no_open_seat", "people_only")
    hosted = hal.create(OPEN, OPEN)
    assert (hosted["rated"], refused_seat(hal, hosted)[2]) == (True, "people_only")
    for_bots = hal.create(ME, OPEN, OPEN, bot(), rated=True)
    hal.act(for_bots, "leave")
    assert refused_seat(ada, for_bots) == (409, "no_open_seat", "bots_only")
    assert bot_account(server).join(for_bots)["rated"]
    answer = ada.send("POST", "/v1/games", {"seats": [ME, invite(hal)], "rated": True})
    assert (refusal(answer), "a bot account and a person" in answer.text) == ((422, "invalid_setup"), True)

    private = ada.create(ME, OPEN, visibility="private")
    invited, larger = hal.join(ada.create(ME, invite(hal))), ada.create(ME, invite(hal), OPEN)
    hal.move(invited)
    hal.act(invited, "resign")
    games = [invited, bob.join(larger), ada.join(hal.create(ME, OPEN)), hal.post(private["links"]["join"])]
    games += [hal.act(invited, "rematch"), ada.act(invited, "rematch")]
    assert [(game["rated"], sum(marks(game))) for game in games] == [(False, 1)] * 6
    eventually(lambda: ada.get(f"/v1/careers/{ada.id}")["results"]["games"])
    assert ada.get("/v1/me")["rating"] == bob.get("/v1/me")["rating"]


def test_a_game_against_a_level_rates_a_bot_on_its_own_board_without_help_or_a_way_to_stall(ada, hal):
    for terms in ({"clock": None}, {"seed": "01" * 32}, {"visibility": "private"}, {"rated": False}):
        game = hal.create(ME, bot(), **terms)
        assert (game["rated"], game["clock"]) == (False, None)
    slow = {"clock": {"seconds_per_move": 3601}}
    assert not hal.create(ME, bot(), **slow)["rated"]
    answer = hal.send("POST", "/v1/games", {"seats": [ME, bot()], "rated": True, **slow})
    assert (refusal(answer), "at most 3600 seconds" in answer.text) == ((422, "invalid_setup"), True)
    assert hal.create(ME, invite(ada))["clock"] == {"seconds_per_move": 259200}
    game = hal.create(ME, bot("easy"))
    assert (game["rated"], game["clock"], game["you"]["practice"]) == (True, {"seconds_per_move": 3600}, None)
    assert hal.try_to(game, "take-back") == (409, "not_practice")
    assert refusal(hal.send("PUT", f"/v1/games/{game['id']}/pause")) == (409, "no_clock")
    hal.move(game)
    hal.act(game, "resign")
    row = eventually(lambda: row_of(hal, "/v1/leaderboard/bots"))
    assert (row["rating"], row["rating"]["mu"] < 25, row["level"]) == (hal.get("/v1/me")["rating"], True, None)
    assert row_of(hal, "/v1/leaderboard") is None
    levels = [row["level"] for row in ada.get("/v1/leaderboard/bots", limit=100)["items"] if row["level"]]
    assert levels == ["hard", "normal", "casual", "easy", "random"]
    assert hal.act(game, "rematch")["rated"]
    fork = hal.post(f"/v1/games/{game['id']}/forks", {"at": 2, "seats": [ME, bot()]})
    assert (fork["rated"], fork["clock"], marks(fork)) == (False, None, [True, False])
    hal.move(fork)
    assert marks(hal.act(fork, "take-back")) == [True, False]


def test_the_log_marks_a_bot_that_takes_a_seat_and_gives_it_back(server, ada, hal):
    game, guest = hal.create(ME, OPEN, OPEN), bot_account(server)
    for player, step in ((guest, "join"), (guest, "leave"), (ada, "join"), (guest, "join"), (ada, "resign")):
        player.act(game, step)
    hal.act(game, "resign")
    guest.act(game, "claim")
    replay = ada.replay(game)
    assert [entry.get("bot_account") for entry in replay["entries"][1:5]] == [True, True, None, True]
    assert ada.post("/v1/replays", replay)["result"] == replay["result"]


def test_a_cancelled_table_that_its_bot_had_left_can_be_opened_again(hal):
    table = hal.create(ME, OPEN, bot(), rated=True)
    for step in ("leave", "cancel"):
        hal.act(table, step)
    assert not hal.act(table, "rematch")["rated"]


def test_a_retry_finds_its_game_after_the_invited_bot_is_deleted(ada, hal):
    def create():
        return ada.send("POST", "/v1/games", {"seats": [invite(hal), bot()]}, headers={"Idempotency-Key": "k"}).json()

    first = create()
    hal.call("DELETE", "/v1/me")
    assert (first["rated"], create()["id"]) == (True, first["id"])


def test_a_bot_is_online_once_it_asks_for_its_inbox(stranger, ada, bob, hal):
    def online(reader):
        return {row["id"] for row in reader.get("/v1/online-bots")["items"]} & {ada.id, hal.id}

    assert online(stranger) == set()
    for player in (ada, hal):
        player.get("/v1/me/turns")
    bob.call("PUT", f"/v1/me/blocks/{hal.id}")
    assert (online(stranger), online(ada), online(bob)) == ({hal.id}, {hal.id}, set())
    hal.call("DELETE", "/v1/me")
    assert online(stranger) == set()
