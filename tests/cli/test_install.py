"""The wheel is whole. The package works from it, away from the checkout, and loads only what it needs."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from tests.support.processes import ROOT

PROGRAM = """
import json, sys
import rftg
from rftg.loading import load_bot

game = rftg.Game(seats=2, seed=1, expansion="brink-of-war")
bots = [load_bot("mybot:play"), rftg.bot("normal")]
trial = rftg.Game.sample(game.copy().view(0), seed=1)
while not game.over:
    seat = game.waiting[0]
    game.play(seat, bots[seat](game.view(seat)))
assert str(rftg.Replay(game.replay()).end) == str(game)
rftg.Client
loaded = sorted({name.partition(".")[0] for name in sys.modules})
trial.play(0, rftg.bot("hard")(trial.view(0)))
ours = [module for name, module in sys.modules.items() if name.partition(".")[0] in ("rftg", "bots", "engine")]
print(json.dumps({"loaded": loaded, "files": [module.__file__ for module in ours]}))
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    (wheel,) = folder.glob("rftg_server-*.whl")
    return wheel


def test_the_wheel_holds_every_file_of_the_source(wheel):
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    source = {
        str(file.relative_to(ROOT))
        for package in ("api", "bots", "cli", "engine", "rftg", "service", "workers")
        for file in (ROOT / package).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts and not file.name.startswith(".")
    }
    assert packed == source


def test_the_installed_wheel_plays_without_flask_redis_or_numpy_until_hard_needs_it(wheel, tmp_path):
    site, home = tmp_path / "site", tmp_path / "home"
    zipfile.ZipFile(wheel).extractall(site)  # which is how a pure wheel is installed
    home.mkdir()
    (home / "mybot.py").write_text("import rftg\nplay = rftg.bot('easy', seed=1)\n")
    # With -P the working directory is not on the path, as under an installed command.
    ran = subprocess.run(
        [sys.executable, "-P", "-c", PROGRAM],
        cwd=home,
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
    )
    assert ran.returncode == 0, ran.stderr
    report = json.loads(ran.stdout)
    assert all(file.startswith(str(site)) for file in report["files"])
    assert "rftg" in report["loaded"]
    assert not {"flask", "werkzeug", "redis", "rq", "api", "service", "workers", "numpy"} & {*report["loaded"]}
    assert (site / "rftg/py.typed").exists()
