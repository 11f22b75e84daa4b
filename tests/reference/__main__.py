import argparse
import sys

from tests.reference.records import read_games
from tests.reference.replayer import first_difference


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.reference", description="Replay recorded games.")
    parser.add_argument("files", nargs="+", metavar="FILE", help="JSON Lines, one game a line; gzipped if named .gz")
    total = matching = 0
    for path in parser.parse_args().files:
        try:
            games = list(read_games(path))
        except (OSError, EOFError, ValueError) as error:
            parser.error(f"cannot read {path}: {error}")
        for game in games:
            difference = first_difference(game)
            total += 1
            matching += difference is None
            if difference:
                print(f"{game['id']}: {difference}")
    print(f"{matching} of {total} games match")
    return 0 if 0 < total == matching else 1


sys.exit(main())
