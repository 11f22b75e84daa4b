"""Measure the memory of a player and a running game in Redis, and a cached game in a process.

python -m benchmarks.sizing
"""

import tracemalloc
from functools import partial

from benchmarks.replay_store import new_server, play
from engine.table.table import Entry, Table
from service.games import indexes
from service.games.effects import update_due_work
from service.service import Service
from service.store.transaction import Transaction

PLAYERS, GAMES = 2000, 100


def store_running(entries: list[Entry], transaction: Transaction) -> str:
    table = Table.from_log(entries)
    transaction.append_log(table.id, "0" * 16, 1, entries)
    indexes.update(transaction, None, table)
    update_due_work(transaction, None, table)
    return table.id


def main() -> None:
    with new_server() as server:
        before = server.memory()
        for number in range(PLAYERS):
            server.service.accounts.register(f"another player {number}")
        print(f"A player: {(server.memory() - before) / PLAYERS:,.0f} bytes")

        logs, before = [play("normal", seed) for seed in range(GAMES)], server.memory()
        games = [server.service.store.transact(partial(store_running, log[:-3])) for log in logs]
        print(f"A two-player game about to end: {(server.memory() - before) / GAMES:,.0f} bytes")

        reader = Service(server.service.settings)
        tracemalloc.start()
        for game in games:
            reader.games.load(game)
        print(f"The same, cached in a process: {tracemalloc.get_traced_memory()[0] / GAMES:,.0f} bytes")


if __name__ == "__main__":
    main()
