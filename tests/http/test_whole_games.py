import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from threading import Barrier

import orjson
import pytest

from engine.table.table import Table
from tests.support.client import ME, OPEN, Client, bot, without_text
from tests.support.contract import check_shape
from tests.support.processes import PATIENCE, ROOT


def seated(server, count, **fields):
    players = [Client(server).register() for _ in range(count)]
    game = players[0].create(ME, *[OPEN] * (count - 1), seed="ab" * 32, **fields)
    for player in players[1:]:
        player.join(game)
    return players, game


@pytest.mark.parametrize(
    ("count", "options"),
    [(2, {}), (2, {"advanced": True, "new_worlds": True}), (3, {"first_game": True}), (4, {"revised_cards": False})],
)
def test_people_play_a_whole_game_and_download_its_replay(server, stranger, count, options):
    players, game = seated(server, count, options=options)
    with ThreadPoolExecutor(count) as pool:
        endings = list(pool.map(lambda player: player.play(game), players))
    replay = stranger.replay(game)
    result = replay["result"]
    assert all(ending["result"] == result for ending in endings)
    assert result["scores"] == [seat["score"] for seat in endings[0]["seats"]]
    assert replay["game"]["options"].items() >= options.items()
    assert [seat["player"] for seat in replay["game"]["seats"]] == [player.name for player in players]
    assert sha256(bytes.fromhex(replay["seed"])).hexdigest() == replay["commitment"] == game["commitment"]
    assert [entry["seq"] for entry in replay["entries"]] == list(range(1, endings[0]["seq"] + 1))
    assert list(Table.from_log(replay["entries"]).state.result.scores) == result["scores"]
    assert replay["entries"] == [without_text(entry) for entry in stranger.entries(game)]


def test_a_person_plays_every_level_of_bot(ada):
    game = ada.play(ada.create(bot("easy"), ME, bot("normal"), bot("random")))
    movers = {(entry["seat"], entry["by"]) for entry in ada.entries(game) if entry["type"] == "move"}
    assert {mover for mover in movers if mover[1] != "rules"} == {(0, "bot"), (1, "player"), (2, "bot"), (3, "bot")}


def test_a_game_of_bots_plays_itself(ada):
    game = ada.create({"kind": "bot"}, bot("easy"))
    assert game["you"] is None
    game = ada.read(game, wait=PATIENCE)
    assert (game["status"], game["phase"]) == ("finished", None)
    assert [seat["bot"] for seat in game["seats"]] == ["normal", "easy"]


def test_four_seats_that_move_at_the_same_instant_all_succeed_and_the_phase_resolves_once(server):
    for _ in range(5):
        players, game = seated(server, 4)
        together = Barrier(4)

        def move(player, game=game, together=together):
            view = player.read(game)
            together.wait()
            return player.move(view, wait=PATIENCE)

        with ThreadPoolExecutor(4) as pool:
            views = list(pool.map(move, players))
        assert [view["you"]["prompt"]["kind"] for view in views] == ["action"] * 4
        entries = players[0].entries(game, after=5)
        assert [entry["type"] for entry in entries] == ["move"] * 4 + ["resolved"]
        assert {entry["seat"] for entry in entries[:4]} == {0, 1, 2, 3}


def test_the_example_client_finishes_a_game_and_saves_the_replay(server, tmp_path):
    command = [sys.executable, "-S", ROOT / "examples/play.py", server]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    (file,) = tmp_path.glob("*.json")
    replay = orjson.loads(file.read_bytes())
    check_shape("Replay", replay)
    assert f"normal bot: {replay['result']['scores'][1]} VP" in output
