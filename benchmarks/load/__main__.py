"""Run the load benchmarks: python -m benchmarks.load [--games N] [--waiters N] [--only MEASURE]"""

import argparse
from collections.abc import Iterable

from benchmarks.load import fairness, measures
from benchmarks.load.nuisances import NUISANCES
from benchmarks.load.stack import running_stack
from cli.web_server import allow_many_connections

# Each measure is listed with its share of `--games`.
MEASURES = {
    "requests": (measures.requests, 1),
    "whole-games": (measures.whole_games, 0.4),
    "next-prompt": (measures.next_prompt, 0.1),
    "late-moves": (measures.late_moves, 1),
}
ALL = [*MEASURES, "dead-worker", "uncached", "waiters", "fairness"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description="Load the real stack on loopback.")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--waiters", type=int, default=5000)
    parser.add_argument("--only", action="append", choices=[*ALL, *NUISANCES])
    arguments = parser.parse_args()
    allow_many_connections()
    wanted = arguments.only or ALL
    if costs := [name for name in wanted if name not in ("fairness", *NUISANCES)]:
        _measure_costs(costs, arguments)
    if nuisances := [name for name in NUISANCES if name in wanted or "fairness" in wanted]:
        print(fairness.HEADING)
        for title, prepare in map(NUISANCES.__getitem__, nuisances):
            print(f"{title:<40}{fairness.harm_of(prepare)}", flush=True)


def _measure_costs(wanted: list[str], arguments: argparse.Namespace) -> None:
    print(f"{'Measure':<60}{'ms':>8}{'Beside':>8}{'Ratio':>7}{'Target':>7}")
    with running_stack() as stack:
        for measure, share in (MEASURES[name] for name in wanted if name in MEASURES):
            _print(measure(stack, max(1, round(share * arguments.games))))
        if "dead-worker" in wanted:
            print(measures.dead_worker(stack))
    if "uncached" in wanted:
        with running_stack(RFTG_CACHED_GAMES=1) as stack:
            _print(measures.uncached(stack, max(2, arguments.games // 10)))
    if "waiters" in wanted:
        # This measure needs a new process, which has no freed memory to use again.
        with running_stack() as stack:
            print(measures.waiting_clients(stack, arguments.waiters))


def _print(figures: Iterable[measures.Figure]) -> None:
    for name, seconds, beside, target in figures:
        print(f"{name:<60}{1000 * seconds:>8.3f}{1000 * beside:>8.3f}{seconds / beside:>7.2f}{target or '':>7}")


if __name__ == "__main__":
    main()
