"""python -m tests.frozen FOLDER FILLING: keep what this version stores and promises, for later ones to be held to."""

import argparse
from pathlib import Path

from tests.frozen import bot_accounts, filling, storing, strangers, tournaments
from tests.frozen.promises import promises
from tests.support.processes import redis_server, run_rftg

# Every folder adds to the tests' time, so a new one holds only the filling that has changed.
FILLINGS = {
    "games": filling.fill,
    "strangers": strangers.fill,
    "bot-accounts": bot_accounts.fill,
    "tournaments": tournaments.fill,
}

parser = argparse.ArgumentParser(prog="python -m tests.frozen")
parser.add_argument("folder", type=Path)
parser.add_argument("filling", choices=FILLINGS)
arguments = parser.parse_args()
folder, fill = arguments.folder, FILLINGS[arguments.filling]
folder.mkdir()
with redis_server() as redis:
    storing.write(folder / "answers.json.gz", fill(redis))
    storing.write(folder / "redis.json.gz", storing.dump_keys(redis))
    run_rftg("export", folder / "export.jsonl.gz", REDIS_URL=redis.url).check_returncode()
storing.write(folder / "promises.json.gz", sorted(promises()))
