"""Play bots against each other without a server, and sum up the results."""

import multiprocessing
import signal
from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import sqrt
from random import Random
from statistics import NormalDist, fmean

from bots.levels import BOTS, Bot
from engine.game import flow
from engine.game.deck import SeededDeck
from engine.game.options import InvalidSetup, Options
from engine.game.secrecy import observe
from engine.game.state import State

Z_95 = NormalDist().inv_cdf(0.975)
GAMES_PER_TASK = 4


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
            if level not in BOTS:
                raise InvalidSetup(f"There is no bot level {level!r}. The levels are: {', '.join(BOTS)}.")
        self.options.check(len(self.levels))
        if self.games < 1:
            raise InvalidSetup(f"A match needs at least 1 game, not {self.games}.")

    def seating(self, game: int) -> list[int]:
        """Return the index of the level that sits in each seat. Everyone moves one seat along after each game."""
        return [(seat - game) % len(self.levels) for seat in range(len(self.levels))]

    def play(self, game: int, watch: Callable[[State, Bot], Bot] = lambda state, bot: bot) -> Outcome:
        """Play one game of the match.

        It depends only on the match's seed and its number, so any process can play it.
        """
        seating = self.seating(game)
        state = State(self.options, len(seating), SeededDeck(self._seed_for(game, "deck")))
        bots = [watch(state, BOTS[self.levels[entrant]]) for entrant in seating]
        play_out(state, bots, [Random(self._seed_for(game, f"bot {entrant}")) for entrant in seating])
        assert state.result
        scores = tuple(state.result.scores[seating.index(entrant)] for entrant in range(len(bots)))
        return Outcome(state.round, scores, tuple(sorted(seating[seat] for seat in state.result.winners)))

    def _seed_for(self, game: int, purpose: str) -> bytes:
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
    jobs = min(jobs, match.games)
    if jobs == 1:
        yield from map(match.play, range(match.games))
        return
    # Ctrl-C reaches every process of the group, and only the parent should act on it.
    with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(match.play, range(match.games), GAMES_PER_TASK)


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
