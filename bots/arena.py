"""Play bots against each other without a server, and sum up the results."""

import multiprocessing
import signal
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from math import sqrt
from random import Random
from statistics import NormalDist, fmean
from typing import TypeVar

from bots.levels import BOTS, Bot
from engine.game import flow
from engine.game.deck import SeededDeck
from engine.game.options import InvalidSetup, Options
from engine.game.secrecy import observe
from engine.game.state import State

Z_95 = NormalDist().inv_cdf(0.975)
GAMES_PER_TASK = 4
T = TypeVar("T")


class ProcessDied(RuntimeError):
    """A process was killed, or a bot crashed it."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """Hold the result of one game. Players are in the order of the match's levels, not of the seats."""

    rounds: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Standing:
    level: str
    win_rate: float
    win_rate_interval: tuple[float, float]
    mean_score: float


@dataclass(frozen=True, slots=True)
class Summary:
    games: int
    mean_rounds: float
    bots: tuple[Standing, ...]


@dataclass(frozen=True, slots=True)
class Match:
    levels: tuple[str, ...]
    options: Options
    games: int
    seed: int

    def __post_init__(self) -> None:
        for level in self.levels:
            self.check_level(level)
        self.options.check(len(self.levels))
        if self.games < 1:
            raise InvalidSetup(f"A match needs at least 1 game, not {self.games}.")

    def check_level(self, level: str) -> None:
        if level not in BOTS:
            raise InvalidSetup(f"There is no bot level {level!r}. The levels are: {', '.join(BOTS)}.")

    def bot_of(self, level: str) -> Bot:
        return BOTS[level]

    def seating(self, game: int) -> list[int]:
        """Return the index of the level that sits in each seat. Everyone moves one seat along after each game."""
        return [(seat - game) % len(self.levels) for seat in range(len(self.levels))]

    def play(self, game: int, watch: Callable[[State, Bot], Bot] = lambda state, bot: bot) -> Outcome:
        """Play one game of the match.

        It depends only on the match's seed and its number, so any process can play it.
        """
        seating = self.seating(game)
        state = State(self.options, len(seating), SeededDeck(self.seed_for(game, "deck")))
        bots = [watch(state, self.bot_of(self.levels[entrant])) for entrant in seating]
        play_out(state, bots, [Random(self.seed_for(game, f"bot {entrant}")) for entrant in seating])
        assert state.result
        return self.outcome(game, state.round, state.result.scores, state.result.winners)

    def outcome(self, game: int, rounds: int, scores: Sequence[int], winners: Sequence[int]) -> Outcome:
        """Turn a game's result from the order of its seats to that of the levels."""
        seating = self.seating(game)
        by_entrant = tuple(scores[seating.index(entrant)] for entrant in range(len(seating)))
        return Outcome(rounds, by_entrant, tuple(sorted(seating[seat] for seat in winners)))

    def seed_for(self, game: int, purpose: str) -> bytes:
        # Each purpose has its own hash, so that a bot's random numbers say nothing of the deck.
        return sha256(f"{self.seed}/{game}/{purpose}".encode()).digest()


def play_out(state: State, bots: Sequence[Bot], rngs: Sequence[Random]) -> None:
    """Play a new game to its end, with a bot and its randomness for each seat."""
    flow.start(state)
    while state.result is None:
        for seat, bot, rng in zip(state.seats, bots, rngs, strict=True):
            while seat.waiting:
                observation = observe(state, seat.number)
                assert observation.you
                assert observation.you.prompt
                move = bot(observation, rng)
                flow.answer(state, observation.you.prompt, move.option, move.pick)
        flow.advance(state)


def outcomes(match: Match, jobs: int = 1) -> Generator[Outcome, None, None]:
    """Yield the outcome of every game of the match, in order. Closing the generator ends its processes."""
    return each_game(match.play, match.games, jobs)


def each_game(play: Callable[[int], T], games: int, jobs: int) -> Generator[T, None, None]:
    """Yield what `play` gives for each game's number, in order. Closing the generator ends its processes."""
    jobs = min(jobs, games)
    if jobs == 1:
        yield from map(play, range(games))
        return
    tasks = (range(first, min(first + GAMES_PER_TASK, games)) for first in range(0, games, GAMES_PER_TASK))
    others = set(multiprocessing.active_children())
    # Ctrl-C reaches every process of the group, and only the parent should act on it.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        processes = set(multiprocessing.active_children()) - others
        results = pool.imap(partial(_play_each, play), tasks)
        while True:
            try:
                yield from results.next(timeout=1)
            except StopIteration:
                return
            except multiprocessing.TimeoutError:
                # A pool would wait for ever for the games of a process that died.
                if dead := next((process for process in processes if not process.is_alive()), None):
                    raise ProcessDied(f"A process that played games ended with status {dead.exitcode}.") from None


def _play_each(play: Callable[[int], T], games: range) -> list[T]:
    return [play(game) for game in games]


def summarize(levels: Sequence[str], played: Iterable[Outcome]) -> Summary:
    games = list(played)
    standings = []
    for entrant, level in enumerate(levels):
        win_rate = fmean((entrant in game.winners) / len(game.winners) for game in games)
        mean_score = fmean(game.scores[entrant] for game in games)
        standings.append(Standing(level, win_rate, wilson_interval(win_rate, len(games)), mean_score))
    return Summary(len(games), fmean(game.rounds for game in games), tuple(standings))


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """Return the 95% confidence interval of a win rate. Unlike the normal approximation, it holds near 0 and 1."""
    spread = Z_95**2 / games
    centre = (rate + spread / 2) / (1 + spread)
    margin = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    # Rounding must not carry an end past the rate itself, or out of 0 to 1.
    return max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin))
