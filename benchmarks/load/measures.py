"""Take the load measures. Each takes turns with the floor, so that a machine that slows down slows both."""

import socket
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from benchmarks.load.client import Client, Json
from benchmarks.load.stack import Meter, Stack, processes

WAIT = "?wait=60"
CLIENTS = 8


class Figure(NamedTuple):
    name: str
    seconds: float
    beside: float  # the floor, unless the name says otherwise
    target: float | None


def requests(stack: Stack, games: int) -> Iterator[Figure]:
    """Measure the CPU to read a game and to accept a move.

    The games are played in step: all are read, read again and moved in, and then the workers catch up.
    """
    client, bare = Client(stack.port).registered(), Client(stack.floor_port)
    floor, (changed, unchanged, moving) = (
        Meter(stack.floor, stack.redis),
        (Meter(stack.api, stack.redis) for _ in "123"),
    )
    playing = [client.create() for _ in range(games)]
    while playing:
        _let_workers_finish(stack)
        with stack.workers_paused():
            with changed.measuring(len(playing)):
                playing = [client.read(game) for game in playing]
            playing = [game for game in playing if game["status"] == "playing"]
            with floor.measuring(2 * len(playing)):
                for _ in range(2 * len(playing)):
                    bare.fetch("/floor")
            with unchanged.measuring(len(playing)):
                for game in playing:
                    client.read(game)
            asked = [game for game in playing if game["you"]["prompt"]]
            with moving.measuring(len(asked)):
                for game in asked:
                    client.move(game)
    yield Figure("CPU to read a game", unchanged.each, floor.each, 2.5)
    yield Figure("CPU to read a game that workers have just changed", changed.each, floor.each, 2.5)
    yield Figure("CPU to accept a move", moving.each, floor.each, 5)


def uncached(stack: Stack, games: int) -> Iterator[Figure]:
    """Measure reads and moves that miss the cache. The stack must be set to cache only one game."""
    read, _, move = requests(stack, games)
    yield read._replace(name="CPU to read a game that is not cached", target=None)
    yield move._replace(name="CPU to accept a move in a game that is not cached", target=None)


def whole_games(stack: Stack, games: int) -> Iterator[Figure]:
    """Measure whole games of several clients at once, including creating, packing and counting the games."""
    clients, bare = [Client(stack.port).registered() for _ in range(CLIENTS)], Client(stack.floor_port)
    floor, everything = Meter(stack.floor, stack.redis), Meter(*stack.all)
    with ThreadPoolExecutor(CLIENTS) as pool:
        for _ in range(max(1, games // CLIENTS)):
            with everything.measuring():
                everything.count += sum(len(times) for times in pool.map(_play, clients))
                _let_workers_finish(stack)
            with floor.measuring(500):
                for _ in range(500):
                    bare.fetch("/floor")
    yield Figure("CPU of all processes per move", everything.each, floor.each, 25)


def next_prompt(stack: Stack, games: int) -> Iterator[Figure]:
    client, bare = Client(stack.port).registered(), Client(stack.floor_port)
    moves, floor = [], []
    for _ in range(games):
        moves += _play(client)
        _let_workers_finish(stack)
        for _ in range(100):
            started = time.perf_counter()
            bare.fetch("/floor")
            floor.append(time.perf_counter() - started)
    yield Figure("From a move to the next prompt, median", median(moves), median(floor), 25)


def late_moves(stack: Stack, games: int) -> Iterator[Figure]:
    """Compare moves in the first and the last round, in forks of finished four-player games."""
    client, meters = Client(stack.port).registered(), defaultdict[bool, Meter](lambda: Meter(stack.api, stack.redis))
    ended = []
    for _ in range(max(1, games // 20)):
        ended.append(game := client.read(client.create(4), WAIT))
        while game["status"] == "playing":
            game = client.move(game, WAIT)
    playing: dict[bool, list[Json]] = {False: [], True: []}
    for game in ended:
        entries = client.read(game, "/replay")["entries"]
        rounds = [entry["seq"] for entry in entries for event in entry["events"] if event["type"] == "round_started"]
        seats = [{"kind": "me"}, *[{"kind": "bot", "level": "normal"}] * 3]
        for is_late, at in ((False, rounds[0]), (True, rounds[-1])):
            fork = {"at": at, "seats": seats, "clock": game["clock"]}
            playing[is_late] += [client.post(f"/v1/games/{game['id']}/forks", fork) for _ in range(20)]
    while any(playing.values()):
        _let_workers_finish(stack)
        with stack.workers_paused():
            for is_late, forks in playing.items():
                seen = [(fork, client.read(fork)) for fork in forks]
                seen = [(fork, now) for fork, now in seen if now["round"] == fork["round"] and not now["result"]]
                playing[is_late], asked = [fork for fork, _ in seen], [now for _, now in seen if now["you"]["prompt"]]
                with meters[is_late].measuring(len(asked)):
                    for game in asked:
                        client.move(game)
    yield Figure("CPU of a four-player move, last round beside first", meters[True].each, meters[False].each, 1.5)


def waiting_clients(stack: Stack, count: int) -> str:
    """Measure the memory of waiting clients. Half hold a long poll and half an event stream."""
    client = Client(stack.port).registered()
    games = [client.post("/v1/games", {"seats": [{"kind": "me"}, {"kind": "open"}]}) for _ in range(100)]
    # On a slow machine a poll can lapse before its game ends. Its connection must then close, or reading would hang.
    head = f"HTTP/1.1\r\nHost: bench\r\nConnection: close\r\nAuthorization: {client.headers['Authorization']}\r\n"
    before = stack.api.memory_info().rss
    with ExitStack() as held:
        connections = []
        for number in range(count):
            path = f"/v1/games/{games[number // 2 % len(games)]['id']}"
            asked = f"{path}{WAIT} {head}" if number % 2 else f"{path}/events {head}Accept: text/event-stream\r\n"
            connections.append(held.enter_context(socket.create_connection(("127.0.0.1", stack.port), 60)))
            connections[-1].sendall(f"GET {asked}\r\n".encode())
            if number % 10 == 0:
                client.read(games[0])  # This slows the connections to a realistic rate, so that they do not queue.
        time.sleep(1)
        each, times = (stack.api.memory_info().rss - before) / count, _play(client)
        for game in games:
            client.post(f"/v1/games/{game['id']}/cancel", {})
        woken = sum(_hears_of_the_end(connection) for connection in connections)
    return (
        f"{count:,} waiting clients take {each / 1000:.1f} KB each (target 35), and {woken:,} heard their game end. "
        f"Meanwhile a move reached the next prompt in {1000 * median(times):.1f} ms."
    )


def dead_worker(stack: Stack) -> str:
    """Measure how long a game takes to go on after its bot worker is killed.

    Four `hard` bots keep the worker busy, so that it dies in the middle of a job.
    """
    client = Client(stack.port).registered()
    game = client.post("/v1/games", {"seats": [{"kind": "bot", "level": "hard"}] * 4})
    while game["phase"] != "action":
        game = client.read(game, f"{WAIT}&after={game['seq']}")
    time.sleep(0.02)
    next(worker for worker in stack.workers if "bots" in worker.cmdline()).kill()
    killed_at, phase = time.perf_counter(), game["phase"]
    while game["phase"] == phase:
        game = client.read(game, f"{WAIT}&after={game['seq']}")
    return f"The phase whose bot worker was killed ended {time.perf_counter() - killed_at:.1f} s later (target 10)."


def _play(client: Client) -> list[float]:
    """Play one game, and return the seconds from each move to the next prompt."""
    game, times = client.read(client.create(), WAIT), []
    while game["status"] == "playing":
        started = time.perf_counter()
        game = client.move(game, WAIT)
        times.append(time.perf_counter() - started)
    return times


def _hears_of_the_end(connection: socket.socket) -> bool:
    heard = b""
    while b'"cancelled"' not in heard and (more := connection.recv(65536)):
        heard += more
    return b'"cancelled"' in heard


def _let_workers_finish(stack: Stack) -> None:
    processes.eventually(lambda: is_idle(*stack.workers))


def is_idle(*watched: Json) -> bool:
    meter = Meter(*watched)
    with meter.measuring():
        time.sleep(0.1)
    return meter.seconds < 0.005
