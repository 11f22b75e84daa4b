import pytest

from tests.support.client import ME, bot, refusal
from tests.support.processes import PATIENCE, eventually


def test_a_game_against_the_hard_bot_is_analysed(ada, stranger):
    game = ada.create(ME, bot("hard"), options={"advanced": True})
    path = f"/v1/games/{game['id']}/analysis"
    assert refusal(ada.send("POST", path)) == (409, "not_over")
    ada.act(ada.play(game, until=lambda game: game["round"] == 2), "resign")
    assert refusal(stranger.send("GET", path)) == (404, "analysis_not_found")
    assert stranger.send("GET", f"{path}?optional=true").status_code == 204
    queued = ada.send("POST", path)
    assert (queued.status_code, queued.json()["status"]) == (202, "queued")
    eventually(lambda: stranger.get(path, wait=PATIENCE)["status"] != "queued")
    analysis, again = stranger.get(path), ada.send("POST", path)
    assert (analysis["status"], again.status_code, again.json()) == ("done", 200, analysis)
    assert stranger.get(path, optional="true") == analysis
    moves = [entry for entry in ada.replay(game)["entries"] if entry["type"] == "move" and entry["by"] != "rules"]
    assert [(decision["seq"], decision["move"]) for decision in analysis["decisions"]] == [
        (m["seq"], m["move"]) for m in moves
    ]
    assert all(0 <= decision["cost"] <= 1 for decision in analysis["decisions"])
    assert all(sum(point["chances"]) == pytest.approx(1, abs=0.01) for point in analysis["chances"])


def test_the_hard_bot_plays_a_whole_game(ada):
    game = ada.play(ada.create(ME, bot("hard")))
    assert game["result"]["reason"] in ("tableau", "pool")
    assert any(entry["by"] == "bot" and entry["via"] is None for entry in ada.replay(game)["entries"])


def test_a_fork_is_neither_blamed_for_nor_named_in_the_moves_before_it(ada, bob):
    parent = bob.play(bob.create(ME, bot()), until=lambda game: game["round"] == 2)
    bob.act(parent, "resign")
    fork = ada.post(f"/v1/games/{parent['id']}/forks", {"at": parent["seq"], "seats": [ME, bot()]})
    ada.act(ada.move(fork), "resign")
    entries = ada.entries(fork)
    assert entries[fork["branched_at"] - 1]["type"] == "forked"
    inherited = " ".join(entry["text"] for entry in entries if entry.get("inherited"))
    assert ("Seat 1 chose" in inherited, ada.name in inherited) == (True, False)
    ada.act(fork, "analysis")
    eventually(lambda: ada.get(f"/v1/games/{fork['id']}/analysis", wait=PATIENCE)["status"] == "done")
    judged = [decision["seq"] for decision in ada.get(f"/v1/games/{fork['id']}/analysis")["decisions"]]
    own = [entry for entry in entries[fork["branched_at"] :] if entry["type"] == "move" and entry["by"] != "rules"]
    assert judged == [entry["seq"] for entry in own] != []
