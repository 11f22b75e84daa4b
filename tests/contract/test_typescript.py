"""Types made from the spec by openapi-typescript."""

import shutil
import subprocess
from pathlib import Path

from tests.support.processes import ROOT
from tests.support.requiring import require

# npm may have to download.
PATIENCE = 300


def test_the_types_build_and_fit_a_client(tmp_path):
    require(shutil.which("npm"), "npm on PATH")

    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    shutil.copytree(Path(__file__).with_name("typescript"), tmp_path, dirs_exist_ok=True)
    run("npm", "ci", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund")
    tools = tmp_path / "node_modules/.bin"
    said = run(tools / "openapi-typescript", ROOT / "openapi.yaml", "--default-non-nullable=false", "-o", "rftg.ts")
    # Its version, and the file that it wrote.
    assert len(said.splitlines()) == 2, said
    assert run(tools / "tsc", "--strict", "--noEmit", "--lib", "es2022", "--skipDefaultLibCheck", "client.ts") == ""
