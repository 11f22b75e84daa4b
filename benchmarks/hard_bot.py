"""Measure how well the analysis predicts the winner of `hard`'s self-play, and how long `hard` takes to decide.

It plays the games of `rftg arena hard hard` with the same options.

python -m benchmarks.hard_bot [--games N] [--seats N] [--advanced] [--expansion ID] [--takeovers]
    [--no-revised-cards] [--seed N]
"""

import argparse
import time
from collections import defaultdict
from functools import partial
from random import Random
from statistics import fmean, median, quantiles

from bots.analysis import chances_in
from bots.arena import Match, summarize
from bots.hard.choices import choices_in, only_move, open_prompt
from bots.levels import Bot
from engine.cards.expansions import EXPANSIONS
from engine.game.options import Options
from engine.game.prompts import Move
from engine.game.secrecy import Observation
from engine.game.state import State


def watch(forecasts: list[list[float]], seconds: list[float], state: State, bot: Bot) -> Bot:
    """Wrap a bot to record the analysis's chances of winning at each move, and the time of each real choice."""

    def play(observation: Observation, rng: Random) -> Move:
        started = time.thread_time()
        move = bot(observation, rng)
        taken = time.thread_time() - started
        if only_move(open_prompt(observation), choices_in(observation)) is None:
            seconds.append(taken)
        if chances := chances_in(state):
            forecasts.append(chances)
        return move

    return play


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hard_bot", description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--advanced", action="store_true")
    parser.add_argument("--expansion", choices=list(EXPANSIONS))
    parser.add_argument("--takeovers", action="store_true")
    parser.add_argument("--no-revised-cards", action="store_true")
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    options = Options(
        arguments.advanced,
        revised_cards=not arguments.no_revised_cards,
        expansion=arguments.expansion,
        takeovers=arguments.takeovers,
    )
    match = Match(("hard",) * arguments.seats, options, arguments.games, arguments.seed)
    seconds: list[float] = []
    tenths, played = defaultdict(list), []
    for game in range(match.games):
        forecasts: list[list[float]] = []
        played.append(outcome := match.play(game, partial(watch, forecasts, seconds)))
        shares = [(entrant in outcome.winners) / len(outcome.winners) for entrant in match.seating(game)]
        for chances in forecasts:
            for chance, won in zip(chances, shares, strict=True):
                tenths[min(9, int(10 * chance))].append((chance, won))

    summary = summarize(match.levels, played)
    print(f"{fmean(bot.mean_score for bot in summary.bots):.2f} points a seat in {summary.mean_rounds:.2f} rounds\n")
    print(f"{'Chance':<10}{'Forecasts':>10}{'Mean':>8}{'Won':>8}{'Gap':>7}")
    for tenth, pairs in sorted(tenths.items()):
        chance, won = (fmean(values) for values in zip(*pairs, strict=True))
        label = f"{10 * tenth}-{10 * tenth + 10}%"
        print(f"{label:<10}{len(pairs):>10,}{chance:>8.1%}{won:>8.1%}{100 * (won - chance):>+7.1f}")
    times = {"median": median(seconds), "99th percentile": quantiles(seconds, n=100)[-1], "worst": max(seconds)}
    print(f"\n{len(seconds):,} decisions:", ", ".join(f"{name} {1000 * value:.2f} ms" for name, value in times.items()))


if __name__ == "__main__":
    main()
