"""Measure reads with many stored games and with few, the speed of bulk export, and a game's memory in Redis.

Two private Redis servers are filled with two-player games, and an API process on each is measured over HTTP in turn.

python -m benchmarks.replay_store [GAMES]
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

import orjson
import requests
from tqdm import tqdm

from bots.levels import BOTS
from cli.redis_binary import find_redis_server
from cli.supervisor import rftg_command
from engine.game.deck import SEED_BYTES
from engine.game.options import Options
from engine.game.secrecy import observe
from engine.table import lobby, turns
from engine.table.replay import head
from engine.table.table import Entry, Occupant, Table
from service.archive import filing
from service.archive.packs import packed_game
from service.games import indexes
from service.ids import new_id
from service.service import Service
from service.settings import Settings
from service.store import packing
from service.store.transaction import Transaction

FEW, PLAYERS, ORIGINALS, ROUNDS = 1000, 20, 200, 100
ME, RIVAL = "0" * 12, "1" * 12


def play(level: str, seed: int) -> list[Entry]:
    """Play a game and return its log. Hours pass between moves, as in real play, since that compresses less."""
    rng, now = random.Random(seed), datetime(2026, 1, 1, tzinfo=UTC)
    options = Options(advanced=rng.random() < 0.3, new_worlds=rng.random() < 0.3)
    setup = lobby.Setup([Occupant(ME), Occupant(RIVAL)], options, rng.randbytes(SEED_BYTES), seconds_per_move=259200)
    table = lobby.create(new_id(), ME, setup, now)
    while not table.is_over:
        seat, now = table.awaited_people()[0][0], now + timedelta(hours=6 * rng.random())
        turns.play(table, seat, BOTS[level](observe(table.state, seat), rng), "player", now)
        turns.resolve(table, now + timedelta(milliseconds=rng.randrange(5, 30)))
    return table.unsaved


def store_copy(original: tuple[Table, list[Entry]], players: list[str], transaction: Transaction) -> str:
    """Store a copy of a game under a new id and other players, using the code that files and packs real games."""
    table, (created, *entries) = original[0].copy(), original[1]
    table.id, table.creator, table.occupants = new_id(), players[0], tuple(map(Occupant, players))
    seats = [seat | {"player_id": player} for seat, player in zip(created["seats"], players, strict=True)]
    table.created = created | {"game": table.id, "creator_id": players[0], "seats": seats}
    transaction.pack_log(table.id, packed_game(table, [table.created, *entries], "0" * 16))
    indexes.update(transaction, None, table)
    filing.note_finished(transaction, head(table))
    transaction.complete("tally", table.id)
    return table.id


class Server:
    def __init__(self, service: Service) -> None:
        self.service, self.games, self.session = service, list[str](), requests.Session()
        self.players = [service.accounts.register(f"player {number}") for number in range(PLAYERS)]
        self.session.headers["Authorization"] = f"Bearer {self.players[0]['token']}"
        self.session.trust_env = False
        self.url = ""

    def fill(self, logs: list[list[Entry]], games: int) -> None:
        originals, ids = [(Table.from_log(log), log) for log in logs], [player["id"] for player in self.players]
        for number in tqdm(range(games), "storing", leave=False, disable=None):
            copy = partial(store_copy, originals[number % len(originals)], random.sample(ids, 2))
            self.games.append(self.service.store.transact(copy))

    def memory(self) -> int:
        return int(self.service.store.redis.info("memory")["used_memory"])

    def seconds_for(self, path: str) -> float:
        started = time.perf_counter()
        self.session.get(self.url + path.format(game=random.choice(self.games))).raise_for_status()
        return time.perf_counter() - started


@contextmanager
def running(command: list[str], **kwargs: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **kwargs) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def new_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory(dir="/tmp") as folder, ExitStack() as stack:
        config = ["--port", "0", "--unixsocket", f"{folder}/redis.sock", "--dir", folder, "--save", ""]
        redis = stack.enter_context(running([find_redis_server(), *config]))
        next(line for line in redis.stdout or () if "accept connections" in line)
        url = f"unix://{folder}/redis.sock"
        server = Server(Service(Settings(url)))
        settings = {"REDIS_URL": url, "RFTG_API_PROCESSES": "1", "RFTG_LOG_LEVEL": "error"}
        api = stack.enter_context(running(rftg_command("api", "--port", "0"), env=settings))
        server.url = next(iter(api.stdout or ())).split()[-1]
        for _ in range(10):
            seats = [{"kind": "me"}, {"kind": "bot"}]
            server.session.post(f"{server.url}/v1/games", json={"seats": seats}).raise_for_status()
        yield server


def report_memory(level: str, logs: list[list[Entry]]) -> None:
    with new_server() as server:
        # Small indexes have a compact form of their own, which would flatter the figure.
        server.fill(logs, 2 * FEW)
        before = server.memory()
        server.fill(logs, FEW)
        mean = (server.memory() - before) / FEW
        redis, key = server.service.store.redis, server.service.store.key
        packs = [redis.memory_usage(key(f"pack:{game}")) for game in server.games[-len(logs) :]]
    totals = [mean - statistics.mean(packs) + pack for pack in packs]
    over = sum(total > 8192 for total in totals)
    print(f"Bytes per `{level}` game: mean {mean:,.0f}, most {max(totals):,.0f}; {over} of {len(logs)} over 8 KB")


def report_export(server: Server, encoding: str, most: int = 20_000) -> None:
    headers = {"Accept": "application/x-ndjson", "Accept-Encoding": encoding}
    started = time.perf_counter()
    with server.session.get(f"{server.url}/v1/replays?limit={most}", headers=headers, stream=True) as response:
        lines = sum(chunk.count(b"\n") for chunk in response.iter_content(1 << 20))
    print(f"Bulk export, {encoding}: {lines / (time.perf_counter() - started):,.0f} replays a second, over {lines:,}")


def main(many: int) -> None:
    logs = {
        level: [orjson.loads(orjson.dumps(play(level, seed))) for seed in range(ORIGINALS)]
        for level in ("normal", "random")
    }
    for level, played in logs.items():
        report_memory(level, played)
    packing.EFFORT = {"preset": 2}  # Only to fill the stores sooner: reading costs the same.
    paths = {
        "search": "/v1/replays",
        "search by player": "/v1/replays?player=player 1",
        "search by three facets": "/v1/replays?advanced=true&start_world=old-earth&seats=2",
        "inbox": "/v1/me/turns",
        "download": "/v1/games/{game}/replay",
    }
    with new_server() as small, new_server() as large:
        small.fill(logs["normal"], FEW)
        large.fill(logs["normal"], many)
        print(f"Median ms of {ROUNDS} requests: with {FEW:,} games, with {many:,}, and the ratio")
        for name, path in paths.items():
            times = [(small.seconds_for(path), large.seconds_for(path)) for _ in range(ROUNDS)]
            few, lots = (1000 * statistics.median(column) for column in zip(*times, strict=True))
            print(f"  {name:<24}{few:7.1f}{lots:7.1f}{lots / few:7.2f}")
        for encoding in ("identity", "gzip"):
            report_export(large, encoding)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100_000)
