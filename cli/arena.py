"""Define `rftg arena`, which plays bots against each other without a server."""

from __future__ import annotations

import json
import os
import secrets
from contextlib import closing
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from bots.arena import Summary

INTERRUPTED = 130  # the shell's status for Ctrl-C
SEEDS = 2**32  # short enough to type again


@click.command()
@click.argument("levels", nargs=-1, required=True, metavar="LEVEL LEVEL...")
@click.option("--games", type=int, default=100, show_default=True, help="How many games to play.")
@click.option("--jobs", type=click.IntRange(min=1), help="How many processes to use.  [default: one for each core]")
@click.option("--seed", type=int, help="Gives the same games every time, with any number of jobs.  [default: random]")
@click.option("--advanced", is_flag=True, help="The advanced two-player game.")
@click.option("--revised-cards/--no-revised-cards", default=True, show_default=True, help="The second edition's cards.")
@click.option("--new-worlds", is_flag=True, help="Add the New Worlds start worlds.")
@click.option("--first-game", is_flag=True, help="Deal the preset first-game hands.")
@click.option(
    "--expansion",
    metavar="ID",
    help="gathering-storm, rebel-vs-imperium, brink-of-war, alien-artifacts or xeno-invasion.  [default: none]",
)
@click.option("--goals/--no-goals", default=None, help="Play with goals.  [default: where the expansion has them]")
@click.option("--takeovers", is_flag=True, help="Allow takeovers, where the expansion has them.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")
def arena(
    levels: tuple[str, ...], games: int, jobs: int | None, seed: int | None, as_json: bool, **variants: Any
) -> None:
    """Play bots against each other, without a server.

    Name a LEVEL (easy, casual, normal, hard or random) for each of 2 to 4 seats, or up to 5 or 6 with an expansion.
    The bots move one seat along after each game.
    """
    # Imported here, so that the other commands start without them.
    from tqdm import tqdm

    from bots.arena import Match, outcomes, summarize
    from engine.game.options import InvalidSetup, Options
    from engine.game.ruleset import ruleset

    try:
        match = Match(levels, Options(**variants), games, secrets.randbelow(SEEDS) if seed is None else seed)
    except InvalidSetup as error:
        cause = str(error).replace("first_game", "--first-game").replace("new_worlds", "--new-worlds")
        raise click.UsageError(cause) from None
    try:
        with closing(outcomes(match, jobs or _cores())) as played:
            summary = summarize(levels, tqdm(played, total=games, unit="game", leave=False, disable=None))
    except KeyboardInterrupt:
        raise click.exceptions.Exit(INTERRUPTED) from None
    if as_json:
        options = ruleset(match.options).logged_options
        click.echo(json.dumps({**asdict(summary), "seed": match.seed, "options": options}))
    else:
        click.echo(_table(summary, match.seed))


def _cores() -> int:
    """Count the cores that this process may use, or all cores if the system does not say."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _table(summary: Summary, seed: int) -> str:
    lines = [f"{'Level':<8}{'Win rate':>9}{'95% interval':>19}{'Mean score':>12}"]
    for bot in summary.bots:
        low, high = bot.win_rate_interval
        lines.append(f"{bot.level:<8}{bot.win_rate:>9.1%}{f'{low:.1%} to {high:.1%}':>19}{bot.mean_score:>12.1f}")
    lines.append(f"\nGames: {summary.games:,}   Mean rounds: {summary.mean_rounds:.1f}   Seed: {seed}")
    return "\n".join(lines)
