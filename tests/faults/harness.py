"""Many games at once and then a tournament, under faults whose order follows from a seed."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from random import Random

from tests.faults.crowd import Caller
from tests.faults.farm import FAULTS, QUEUES, Farm, running_farm
from tests.faults.league import ENTRANTS, League
from tests.support.processes import PATIENCE, eventually

THREADS, STREAMS = 6, 3
LEAST_MOVES = 40  # that the people of a game make before most games end


@dataclass
class Run:
    """A run records what happened in games played under faults. Its farm is still up, and has no work left."""

    farm: Farm
    players: list
    caller: Caller
    league: League
    planned_faults: Counter  # for the games, and again for the tournament
    faults: Counter
    lost_at_the_start: int  # commits whose reply was lost while the games were being created
    acknowledged: list  # the game, the seat and the move of each move that the API accepted
    finished: list  # each game as its players last saw it
    replays: dict  # by game
    streamed: dict  # by game, the `seq` of each entry that a spectator's event stream gave
    answers: Counter  # by status, with "none" for a request that got no answer


@contextmanager
def played_under_faults(games, rounds, seed, *, whole_league_games):
    """Play the games to their ends, then a tournament, and yield the `Run`.

    Each kind of fault comes `rounds` times during the games, and as often during the tournament.
    """
    rng = Random(seed)
    faults = [fault for _ in range(rounds) for fault in rng.sample(FAULTS, len(FAULTS))]
    with ThreadPoolExecutor(THREADS + STREAMS) as pool, running_farm() as farm, ExitStack() as ending:
        players = [farm.service.accounts.register(f"player {number}") for number in range(1 + ENTRANTS)]
        callers = [Caller(farm.urls, f"{seed}/{number}") for number in range(THREADS)]

        def start(thread):
            for number in range(thread, games, THREADS):
                callers[thread].start(number, players)

        def playing():
            return [game for caller in callers for game in [*caller.playing]]

        farm.relay.replies_to_lose = games // 2
        list(pool.map(start, range(THREADS)))
        lost_at_the_start = farm.relay.lost_commits
        streams = {}
        for game in playing()[:STREAMS]:
            spectator = Caller(farm.urls, f"{seed}/{len(streams)}")
            ending.callback(setattr, spectator, "has_given_up", True)
            streams[game] = pool.submit(spectator.follow, game)
        threads, done = [pool.submit(caller.play_all) for caller in callers], Counter()
        while not all(thread.done() for thread in threads):
            # Half of the faults come in mid-game, and half while games end and are counted.
            played = min(1, sum(len(caller.acknowledged) for caller in callers) / (games * LEAST_MOVES))
            progress = (played + sum(len(caller.finished) for caller in callers) / games) / 2
            while done.total() < len(faults) and progress > done.total() / len(faults):
                getattr(farm, fault := faults[done.total()])(rng, playing)
                done[fault] += 1
            farm.revive()
            time.sleep(0.05)
        for thread in threads:
            thread.result()
        league = League(farm, callers[0], players[0], players[1:], whole_games=whole_league_games)
        league.play(faults, rng)
        eventually(lambda: farm.revive() or not farm.redis.client.exists("rftg:due", *QUEUES))

        finished = [game for caller in callers for game in caller.finished]
        yield Run(
            farm=farm,
            players=players,
            caller=callers[0],
            league=league,
            planned_faults=Counter(faults),
            faults=done,
            lost_at_the_start=lost_at_the_start,
            acknowledged=[move for caller in callers for move in caller.acknowledged],
            finished=finished,
            replays={game["id"]: callers[0].ask(players[0], f"/v1/games/{game['id']}/replay") for game in finished},
            streamed={game: stream.result(PATIENCE) for game, stream in streams.items()},
            answers=sum((one.answers for one in callers), Counter()),
        )
