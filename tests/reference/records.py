import gzip
import json
from pathlib import Path

SAMPLE = Path(__file__).with_name("sample.jsonl.gz")
EXPANSION_SAMPLE = SAMPLE.with_name("expansions.jsonl.gz")


def read_games(path):
    with (gzip.open if str(path).endswith(".gz") else open)(path, "rt", encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                game = json.loads(line)
            except ValueError as error:
                raise ValueError(f"line {number} is not JSON: {error}") from error
            if not isinstance(game, dict) or not {"id", "setup", "rounds"} <= game.keys():
                raise ValueError(f"line {number} is not a recorded game")
            yield game


def phases_of(game):
    return [phase for round in game["rounds"] for phase in round["phases"]]


def seat_entries(game, *phases):
    """Return every seat's entry in every phase with one of these names."""
    return [entry for phase in phases_of(game) if phase["phase"] in phases for entry in phase["seats"]]
