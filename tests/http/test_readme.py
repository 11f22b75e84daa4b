import json
import re
import shutil
import subprocess

from tests.support.processes import ROOT, environment
from tests.support.requiring import require


def test_the_readmes_commands_make_a_first_move(server):
    require(shutil.which("curl") and shutil.which("jq"), "curl and jq on PATH")
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    script = next(block for block in blocks if "curl" in block).replace("http://127.0.0.1:8000", server)
    result = subprocess.run(["sh", "-ec", script], env=environment(TOKEN=""), capture_output=True, check=True)
    you = json.loads(result.stdout)
    assert (len(you["hand"]), you["prompt"]["kind"]) == (4, "action")
