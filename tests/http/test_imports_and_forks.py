import json

import pytest

from engine.game.options import Options
from engine.proof.verify import verify
from engine.table import lobby, resigning
from engine.table.table import Occupant
from tests.support.client import ME, OPEN, Client, bot, invite, refusal
from tests.support.processes import PATIENCE
from tests.support.tables import NOW, finished_table, new_table, replay_of

JSON = {"Content-Type": "application/json"}
POSITION = ("round", "phase", "pool", "deck_size", "discard_size")


def foreign(seed, **changes):
    """A replay of another server, as text."""
    text = json.dumps(replay_of(finished_table(seed=seed)))
    for old, new in changes.items():
        text = text.replace(json.dumps(old.replace("_", "-")), json.dumps(new))
    return text


def upload(client, text):
    return client.send("POST", "/v1/replays", data=text.encode(), headers=JSON)


def test_an_import_is_marked_and_credited_to_nobody_here(ada, bob, stranger):
    text = foreign("credit", Ada=bob.name, player_0=bob.id)
    response = upload(ada, text)
    game = response.json()
    assert (response.status_code, game["imported"], game["rated"], game["creator"]) == (201, True, False, ada.name)
    assert [(seat["player"], seat["player_id"]) for seat in game["seats"]] == [(bob.name, None), ("ボブ", None)]
    assert (
        bob.read(game)["you"] is bob.read(game, at=20)["you"] is bob.read(game, at=20)["seats"][0]["player_id"] is None
    )
    assert bob.get("/v1/replays", player=bob.name)["items"] == bob.get("/v1/games", player=bob.name)["items"] == []
    assert game["id"] in [item["id"] for item in stranger.get("/v1/replays", since=game["updated_at"])["items"]]
    replay = stranger.replay(game)
    assert replay["entries"][:-1] == json.loads(text)["entries"]
    assert verify(replay).table.id == game["id"]
    assert "ボブ" in stranger.entries(game)[1]["text"]


def test_importing_again_changes_nothing_however_the_file_was_saved(ada, bob):
    text = foreign("again")
    game = upload(ada, text).json()
    resaved = "\ufeff" + json.dumps(json.loads(text), indent=2, sort_keys=True).replace("\n", "\r\n")
    for again in (text, resaved, json.dumps(ada.replay(game, include="prompts"))):
        response = upload(bob, again)
        assert (response.status_code, response.json()) == (200, game)


def test_files_that_differ_are_different_imports(ada):
    true = foreign("forged")
    swapped = foreign("forged", Ada="x", ボブ="Ada", x="ボブ")
    backdated = true.replace("2026-03-14", "2025-03-14")
    responses = [upload(ada, text) for text in (swapped, backdated, true)]
    assert [response.status_code for response in responses] == [201] * 3
    assert [response.json()["seats"][0]["player"] for response in responses] == ["ボブ", "Ada", "Ada"]
    assert upload(ada, true).json()["id"] == responses[2].json()["id"]


@pytest.mark.parametrize("name", ["\U0001fa77", "\U0001faff", "Ada\u2800", "/xc"])
def test_an_import_keeps_a_name_that_another_version_or_python_accepted(ada, name):
    assert upload(ada, foreign("names", Ada=name)).json()["seats"][0]["player"] == name


def test_an_import_with_a_level_that_this_server_lacks_reads_well_and_has_no_rematch(ada):
    table = lobby.create(
        "abroad", "host", lobby.Setup([Occupant("host"), Occupant(bot="oracle")], Options(), bytes(32)), NOW
    )
    resigning.resign(table, 0, NOW)
    game = ada.post("/v1/replays", replay_of(table))
    assert "oracle (seat 2)" in ada.entries(game)[1]["text"]
    assert "oracle (seat 2)" in ada.send("GET", f"/v1/games/{game['id']}/replay?format=text").text
    assert ada.try_to(game, "rematch") == (422, "invalid_setup")
    assert ada.get("/v1/replays", origin="import", limit=1)["items"][0]["id"] == game["id"]


def test_a_game_of_this_server_is_not_stored_twice(ada, bob):
    game = ada.act(ada.create(ME, bot()), "resign")
    response = upload(bob, json.dumps(ada.replay(game)))
    assert (response.status_code, response.json()["id"], response.json()["imported"]) == (200, game["id"], False)
    assert upload(bob, json.dumps(ada.replay(game)).replace(ada.name, bob.name)).status_code == 201


def test_a_private_replay_stays_private_to_each_importer(ada, bob):
    text = foreign("private", public="private")
    game = upload(ada, text).json()
    assert refusal(bob.send("GET", f"/v1/games/{game['id']}")) == (404, "game_not_found")
    assert upload(bob, text).status_code == 201
    assert Client(ada.url).get(game["links"]["watch"])["imported"]


@pytest.mark.parametrize(
    ("spoil", "status", "code", "named"),
    [
        (lambda text: text[:5000], 400, "malformed_json", "cut short"),
        (lambda text: "", 400, "malformed_json", "cut short"),
        (lambda text: '{"name": "ada"}', 422, "invalid_replay", "not a replay"),
        (lambda text: text.replace('"pool": 24', '"pool": 12'), 422, "invalid_replay", "Entry 2"),
        (lambda text: text.replace('"Ada"', '"A\\u0007"'), 422, "invalid_replay", "U+0007"),
        (lambda text: text.replace('"Ada"', '"\\ud800"'), 422, "invalid_replay", "U+D800"),
        (lambda text: text.replace('"version": 1', '"version": 2'), 422, "unsupported_replay", "version 2"),
        (lambda text: json.dumps(replay_of(new_table())), 422, "invalid_replay", "not over"),
        (lambda text: text.ljust(2**24 + 1), 413, "body_too_large", "16 MB"),
        (lambda text: f"[{'{},' * 400_000}0]", 422, "invalid_replay", "750,000 JSON values"),
        (lambda text: text.replace('"entries": [', '"entries": [' + "0," * 30_000), 422, "invalid_replay", "30,000"),
    ],
)
def test_a_bad_replay_is_refused_with_the_cause_and_nothing_is_stored(ada, spoil, status, code, named):
    since = ada.get("/v1/me")["created_at"]
    response = upload(ada, spoil(foreign("spoiled")))
    assert refusal(response) == (status, code)
    assert named in response.json()["detail"]
    assert not any(game["imported"] for game in ada.get("/v1/replays", since=since)["items"])


@pytest.fixture(scope="module")
def parent(server):
    player = Client(server).register()
    return player.read(player.create(bot("normal"), bot("normal"), options={"new_worlds": True}), wait=PATIENCE)


def fork(client, parent, at, *seats, **fields):
    return client.post(f"/v1/games/{parent['id']}/forks", {"at": at, "seats": seats, **fields})


def test_a_fork_with_the_same_deck_and_the_same_moves_ends_the_same(ada, bob, parent):
    at = parent["seq"] - 30
    game = bob.join(fork(ada, parent, at, ME, invite(bob)))
    assert (game["fork"], game["rated"]) == ({"game": parent["id"], "seq": at, "reshuffled": False}, False)
    assert (game["commitment"], game["seed_chosen"], game["options"]) == (parent["commitment"], True, parent["options"])
    for entry in ada.replay(parent)["entries"][at:]:
        if entry["by"] == "bot":
            player = (ada, bob)[entry["seat"]]
            player.read(game, wait=PATIENCE)
            player.move(game, entry["move"])
    assert ada.read(game, wait=PATIENCE)["result"] == parent["result"]
    assert verify(ada.replay(game)).table.status == "finished"


def test_a_reshuffled_fork_keeps_the_position_and_commits_to_a_new_seed(ada, stranger, parent):
    at = next(e["seq"] for e in ada.replay(parent)["entries"] if {"type": "round_started", "round": 6} in e["events"])
    then, game = ada.read(parent, at=at, seat=1), fork(ada, parent, at, bot("normal"), ME, reshuffle=True)
    assert (game["you"], [game[name] for name in POSITION]) == (then["you"], [then[name] for name in POSITION])
    assert [seat["goods"] for seat in game["seats"]] == [seat["goods"] for seat in then["seats"]]
    assert (game["commitment"] != parent["commitment"], game["seed_chosen"]) == (True, False)
    assert {entry["seed"] for entry in stranger.entries(game) if "seed" in entry} == {None}
    ada.play(game)
    replay = ada.replay(game)
    assert verify(replay).table.id == game["id"]

    def draws(entries):
        return [
            card for entry in entries for event in entry["events"] if event["type"] == "drew" for card in event["cards"]
        ][:8]

    own = [entry for entry in replay["entries"] if not entry.get("inherited")]
    assert not set(draws(own)) >= set(draws(ada.replay(parent)["entries"][at:]))


def test_any_position_but_the_last_can_be_forked(ada, parent):
    for at in (1, 2, 3, 4, parent["seq"] - 1):
        game = ada.read(fork(ada, parent, at, bot("easy"), bot("easy"), reshuffle=True), wait=PATIENCE)
        assert verify(ada.replay(game)).table.status == "finished"
    path = f"/v1/games/{parent['id']}/forks"
    for at in (parent["seq"], parent["seq"] + 1):
        assert refusal(ada.send("POST", path, {"at": at, "seats": [ME, OPEN]})) == (422, "invalid_position")
    assert refusal(ada.send("POST", path, {"at": 9, "seats": [ME, OPEN, OPEN]})) == (422, "invalid_setup")


def test_only_a_finished_game_is_forked_and_a_fork_is_as_private_as_its_parent(ada, bob):
    game = ada.create(ME, bot(), visibility="private")
    assert refusal(ada.send("POST", f"/v1/games/{game['id']}/forks", {"at": 2, "seats": [ME, OPEN]})) == (
        409,
        "not_over",
    )
    child = fork(ada, ada.act(game, "resign"), 2, ME, OPEN)
    assert (child["visibility"], child["status"]) == ("private", "waiting")
    assert bob.try_to(child, "join") == (404, "game_not_found")
    assert bob.post(child["links"]["join"])["you"]["prompt"]["kind"] == "setup"


def test_an_imported_game_can_be_forked(ada):
    imported = upload(ada, foreign("to fork")).json()
    game = ada.act(fork(ada, imported, 30, ME, bot()), "resign")
    assert (game["fork"]["game"], game["imported"]) == (imported["id"], False)
    assert verify(ada.replay(game)).table.id == game["id"]
