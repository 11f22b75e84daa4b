"""Types made from the spec by openapi-typescript."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.processes import ROOT

# npm may have to download.
PATIENCE = 300


@pytest.mark.skipif(not shutil.which("npm") and not os.environ.get("NO_SKIPS"), reason="npm is not installed")
def test_the_types_build_and_fit_a_client(tmp_path):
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
