"""Downloading a game, and looking at its earlier positions."""

import gzip

import pytest
from jsonschema import Draft202012Validator

from engine.proof.verify import verify
from tests.support.client import ME, Client, bot, refusal, without_text
from tests.support.processes import PATIENCE


@pytest.fixture(scope="module")
def played(server):
    """Play a game, and return its player, each view at which they moved, and the last view."""
    player, views = Client(server).register(), []
    end = player.play(player.create(ME, bot("normal")), until=views.append)
    return player, views, end


def test_a_download_has_a_name_gzip_and_an_etag(played, stranger):
    path = f"/v1/games/{played[2]['id']}/replay"
    plain = stranger.send("GET", path, headers={"Accept-Encoding": "identity"})
    assert plain.headers["Content-Disposition"] == f"attachment; filename=rftg-{played[2]['id']}.json"
    assert "Content-Encoding" not in plain.headers
    zipped = stranger.session.get(stranger.url + path, headers={"Accept-Encoding": "gzip"}, stream=True)
    assert gzip.decompress(zipped.raw.read()) == plain.content
    unchanged = {"If-None-Match": zipped.headers["ETag"]}
    assert stranger.send("GET", path, headers=unchanged).status_code == 304
    assert stranger.send("GET", f"{path}?seat=0", headers=unchanged).status_code == 200


def test_a_replay_verifies_fits_the_served_schema_and_breaks_the_score_down(played, stranger):
    replay = stranger.replay(played[2], include="prompts")
    assert verify(replay).table.status == "finished"
    schema = stranger.session.get(f"{stranger.url}/replay.schema.json").json()
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    validator.validate(replay | {"entries": replay["entries"][:12] + replay["entries"][-3:]})
    assert not validator.is_valid(replay | {"entries": [replay["entries"][1] | {"events": [{"type": "drew"}]}]})
    totals = [seat["chips"] + sum(card["vp"] + card["bonus"] for card in seat["cards"]) for seat in replay["breakdown"]]
    assert totals == replay["result"]["scores"]


def test_the_transcript(played, stranger):
    player, _, end = played
    response = stranger.send("GET", f"/v1/games/{end['id']}/replay?format=text")
    assert response.headers["Content-Type"] == "text/plain; charset=utf-8"
    assert response.headers["Content-Disposition"].endswith(".txt")
    assert f"\nRound {end['round']}\n" in response.text
    assert f"\n{player.name}: {end['result']['scores'][0]} VP" in response.text


def test_prompts_are_the_ones_that_the_player_had(played, stranger):
    _, views, end = played
    moves = [entry for entry in stranger.replay(end, include="prompts")["entries"] if entry["type"] == "move"]
    assert [move["prompt"] for move in moves if move["by"] == "player"] == [view["you"]["prompt"] for view in views]
    as_seen = stranger.replay(end, include="prompts", seat=0)["entries"]
    assert {entry["seat"] for entry in as_seen if entry.get("prompt")} == {0}


def test_a_finished_game_can_be_seen_as_a_seat_saw_it(ada, bob, stranger, duel):
    ada.move(duel)
    bob.move(bob.read(duel), wait=PATIENCE)
    told = bob.entries(duel)
    seen = [without_text(entry) for entry in told]
    for reader in (ada, stranger):
        for accept in ("application/json", "text/event-stream"):
            response = reader.send("GET", f"/v1/games/{duel['id']}/events?seat=1", headers={"Accept": accept})
            assert refusal(response) == (409, "not_over")
        assert refusal(reader.send("GET", f"/v1/games/{duel['id']}/replay?seat=1")) == (409, "not_over")
        assert refusal(reader.send("GET", f"/v1/games/{duel['id']}?at=3&seat=1")) == (409, "not_over")
    assert [entry.get("prompt") for entry in stranger.replay(duel, include="prompts")["entries"]] == [None] * len(seen)
    ada.act(duel, "resign")
    assert stranger.entries(duel, seat=1)[:-1] == told
    replay = stranger.replay(duel, seat=1)
    assert (replay["entries"][:-1], replay["seed"], replay["seen_by"]) == (seen, None, 1)
    assert refusal(stranger.send("GET", f"/v1/games/{duel['id']}/replay?seat=2")) == (422, "invalid_position")


def test_time_travel_gives_the_game_as_it_stood(played, stranger):
    player, views, end = played
    for view in views:
        assert stranger.read(end, at=view["seq"], seat=0) == view
    opened = stranger.read(end, at=views[3]["seq"])
    assert (opened["you"], opened["seats"][0]["hand"]) == (None, views[3]["you"]["hand"])
    assert len(opened["seats"][1]["hand"]) == opened["seats"][1]["hand_size"]
    assert player.read(end, at=end["seq"]) == end
    assert stranger.read(end, at=1)["status"] == "waiting"
    assert refusal(stranger.send("GET", f"/v1/games/{end['id']}?at={end['seq'] + 1}")) == (422, "invalid_position")


def test_time_travel_in_an_unfinished_game_shows_only_what_the_caller_could_see(ada, bob, stranger, duel):
    readers, history = (ada, bob, stranger), []
    for player in (ada, bob):
        history.append([reader.read(duel) for reader in readers])
        player.move(player.read(duel))
    bob.read(duel, wait=PATIENCE)
    for views in history:
        assert [reader.read(duel, at=views[0]["seq"]) for reader in readers] == views
        assert {seat["hand"] for view in views for seat in view["seats"]} == {None}
