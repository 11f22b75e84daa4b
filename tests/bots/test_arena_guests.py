"""The arena with users' own bots and weights, and its saved games."""

import csv
import gzip
import json
import runpy
import sys
import tempfile

import pytest
from click.testing import CliRunner

from bots.arena import Match, outcomes
from bots.hard.weights import SHIPPED, load_weights, save_arrays
from cli.main import rftg
from engine.game.options import Options

MODULE = """
import os, random, sys

def play(view):
    print("thinking")
    prompt = view["you"].pop("prompt")
    option = random.choice(prompt["options"])
    pick = option["pick"] and random.sample(option["pick"]["from"], option["pick"]["min"])
    return {"prompt": prompt["id"], "option": option["id"], "pick": pick}

def raises(view):
    return {}["oops"] if view["round"] == 2 and view["you"]["seat"] == 1 else play(view)

def flies(view):
    return play(view) | {"option": "fly"}

def repeats(view, moves=[]):
    moves.append(play(view))
    return moves[0]

def forgets(view): pass
def exits(view): sys.exit(0)
def crashes(view): os._exit(3)
遊ぶ = a_function_with_a_very_long_name = play
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    (tmp_path / "guest.py").write_text(MODULE, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    yield lambda arguments: CliRunner().invoke(rftg, arguments.split(), catch_exceptions=False)
    sys.modules.pop("guest", None)


def test_a_function_plays_the_same_games_with_any_jobs_and_they_verify(run, tmp_path):
    first, second = (
        run(f"arena guest:play easy --games 3 --seed 3 --jobs {jobs} --json --save {file}")
        for jobs, file in ((1, "one.ndjson"), (2, "two.gz"))
    )
    assert (first.stdout, "thinking" in first.stderr) == (second.stdout, True)
    assert (tmp_path / "one.ndjson").read_bytes() == gzip.decompress((tmp_path / "two.gz").read_bytes())
    assert run("replay verify two.gz").stdout.count(": ok,") == 3
    assert "Warning" not in run("replay tables two.gz .").output
    with open("seats.csv", encoding="utf-8-sig") as file:
        own = [seat for seat in csv.DictReader(file) if seat["player"] == "guest:play"]
    assert [(seat["seat"], seat["played_by"]) for seat in own] == [(seat, "bot_account") for seat in "010"]
    assert sum(int(seat["score"]) for seat in own) / 3 == json.loads(first.stdout)["bots"][0]["mean_score"]


@pytest.mark.parametrize("expansion", [None, "brink-of-war"])
def test_saving_does_not_change_the_games_of_the_levels(run, tmp_path, expansion):
    flags = f"--expansion {expansion} --takeovers" if expansion else ""
    run(f"arena easy random easy --games 1 --seed 5 --save games.ndjson {flags}")
    options = Options(expansion=expansion, takeovers=bool(expansion))
    (outcome,) = outcomes(Match(("easy", "random", "easy"), options, games=1, seed=5))
    saved = json.loads((tmp_path / "games.ndjson").read_bytes())
    assert (tuple(saved["result"]["scores"]), saved["game"]["round"]) == (outcome.scores, outcome.rounds)
    assert [seat["bot"] for seat in saved["game"]["seats"]] == ["easy", "random", "easy"]
    assert run("replay verify games.ndjson").exit_code == 0


def test_a_saved_game_can_be_imported_and_long_names_fit(run, tmp_path, ada):
    table = run("arena guest:a_function_with_a_very_long_name guest:遊ぶ --games 1 --seed 1 --save game.json").stdout
    heading, long, japanese = table.splitlines()[:3]
    assert len(heading) == len(long) == len(japanese) + 2
    seats = ada.post("/v1/replays", json.loads((tmp_path / "game.json").read_bytes()))["seats"]
    assert [(seat["player"][-9:], seat["bot_account"]) for seat in seats] == [("long_name", True), ("guest:遊ぶ", True)]


def test_a_file_of_weights_plays_as_hard(run, tmp_path, short_search):
    def score(bot):
        return json.loads(run(f"arena {bot} easy --games 1 --seed 1 --json").stdout)["bots"][0]["mean_score"]

    (tmp_path / "same.npz").write_bytes(SHIPPED.read_bytes())
    save_arrays({name: -array for name, array in load_weights(SHIPPED).items()}, tmp_path / "other.npz")
    assert score("same.npz") == score("hard") != score("other.npz")


def test_a_bot_that_raises_is_reported_with_a_way_back_to_the_position(run, tmp_path):
    result = run("arena guest:raises easy --games 2 --seed 3 --jobs 2 --save games.ndjson")
    assert (result.exit_code, result.stdout, list(tmp_path.glob("games*"))) == (1, "", [])
    assert "guest:raises raised KeyError in game 2 of --seed 3, in seat 1, at prompt r2-action" in result.stderr
    traceback = result.stderr.partition("Traceback")[2]
    assert (traceback.count("File "), 'guest.py", line 12, in raises' in traceback) == (1, True)
    (script,) = tmp_path.glob("rftg-position-*.py")
    assert f" -P -i {script}" in result.stderr
    with pytest.raises(KeyError, match="oops") as raised:
        runpy.run_path(str(script))
    assert str(raised.traceback[-2].frame.f_globals["game"]) in result.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("guest:flies easy", 1, "has no option 'fly'"),
        ("guest:repeats easy", 1, "must be 'r1-action"),
        ("guest:forgets easy", 1, "played an illegal move in game 1 of --seed 1"),
        ("guest:exits easy", 1, "raised SystemExit"),
        ("guest:crashes easy --jobs 2", 1, "ended with status 3"),
        ("guest:absent easy", 2, "has no 'absent'"),
        ("absent.npz easy", 2, "absent.npz cannot be read"),
        ("easy easy --save guest.py", 1, "guest.py exists already. --force"),
        ("easy easy --save guest.py/games", 1, "Cannot write to guest.py/games"),
    ],
)
def test_a_fault_is_named(run, tmp_path, arguments, status, cause):
    result = run(f"arena --games 2 --seed 1 --jobs 1 {arguments}")
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr
    assert (tmp_path / "guest.py").read_text(encoding="utf-8") == MODULE
