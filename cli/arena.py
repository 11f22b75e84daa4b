"""Define `rftg arena`, which plays bots against each other without a server."""

from __future__ import annotations

import json
import os
import secrets
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import asdict
from functools import partial
from gzip import GzipFile
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TYPE_CHECKING, Any
from unicodedata import east_asian_width

import click

from cli.new_files import force_option, new_files

if TYPE_CHECKING:
    from bots.arena import Outcome, Summary
    from rftg.arena.contest import Played

INTERRUPTED = 130  # the shell's status for Ctrl-C
SEEDS = 2**32  # short enough to type again


@click.command()
@click.argument("levels", nargs=-1, required=True, metavar="BOT BOT...")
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
@click.option("--save", type=click.Path(dir_okay=False, path_type=Path), help="Write the games' replays as NDJSON.")
@force_option
def arena(
    levels: tuple[str, ...],
    games: int,
    jobs: int | None,
    seed: int | None,
    as_json: bool,
    save: Path | None,
    force: bool,
    **variants: Any,
) -> None:
    """Play bots against each other, without a server.

    Name a BOT for each of 2 to 4 seats, or up to 5 or 6 with an expansion. A BOT is a level (easy, casual, normal,
    hard or random), a function of your own as module:function, or a file of weights for hard.
    The bots move one seat along after each game.
    """
    # Imported here, so that the other commands start without them.
    from tqdm import tqdm

    from bots.arena import ProcessDied, each_game, summarize
    from engine.game.options import InvalidSetup, Options
    from engine.game.ruleset import ruleset
    from rftg.arena.contest import Contest
    from rftg.arena.failures import BotFailed
    from rftg.loading import UnknownBot

    try:
        match = Contest(levels, Options(**variants), games, secrets.randbelow(SEEDS) if seed is None else seed)
    except UnknownBot as error:
        raise click.UsageError(str(error)) from None
    except InvalidSetup as error:
        cause = str(error).replace("first_game", "--first-game").replace("new_worlds", "--new-worlds")
        raise click.UsageError(cause) from None
    unsaved = f"\n{click.format_filename(save)} was not written." if save else ""
    played = each_game(partial(match.played, save=bool(save)), games, jobs or _cores())
    try:
        with _saving(save, force) as keep, closing(played):
            summary = summarize(levels, map(keep, tqdm(played, total=games, unit="game", leave=False, disable=None)))
    except BotFailed as failure:
        raise click.ClickException(f"{failure.report.text}\n\n{_way_back(failure.report.script)}{unsaved}") from None
    except ProcessDied as error:
        raise click.ClickException(f"{error} Try --seed {match.seed} --jobs 1 to see why.{unsaved}") from None
    except KeyboardInterrupt:
        raise click.exceptions.Exit(INTERRUPTED) from None
    if as_json:
        options = ruleset(match.options).logged_options
        click.echo(json.dumps({**asdict(summary), "seed": match.seed, "options": options}))
    else:
        click.echo(_table(summary, match.seed))


@contextmanager
def _saving(path: Path | None, force: bool) -> Iterator[Callable[[Played], Outcome]]:
    """Give a function that saves a game if there is a file for it, and returns the game's outcome."""
    with ExitStack() as stack:
        file = stack.enter_context(new_files([path], force))[0] if path else None
        output = stack.enter_context(GzipFile("", "wb", 6, file, 0)) if path and path.suffix == ".gz" else file

        def keep(game: Played) -> Outcome:
            if output and game.replay:
                output.write(game.replay)
            return game.outcome

        yield keep


def _way_back(script: str) -> str:
    """Save the Python that reaches a failed position, and say how to run it."""
    try:
        with NamedTemporaryFile("w", encoding="utf-8", prefix="rftg-position-", suffix=".py", delete=False) as file:
            file.write(script)
    except OSError:
        return f"This Python reaches the position:\n\n{script}"
    # Without -P, Python would import whatever another user had left beside the script.
    command = shlex.join([sys.executable, "-P", "-i", file.name])
    return f"To get a Python prompt at this position, with `game`, `view` and `bot` set, run:\n  {command}"


def _cores() -> int:
    """Count the cores that this process may use, or all cores if the system does not say."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _table(summary: Summary, seed: int) -> str:
    width = max(8, *(_columns(bot.level) + 1 for bot in summary.bots))
    lines = [f"{'Level':<{width}}{'Win rate':>9}{'95% interval':>19}{'Mean score':>12}"]
    for bot in summary.bots:
        low, high = bot.win_rate_interval
        figures = f"{bot.win_rate:>9.1%}{f'{low:.1%} to {high:.1%}':>19}{bot.mean_score:>12.1f}"
        lines.append(bot.level + " " * (width - _columns(bot.level)) + figures)
    lines.append(f"\nGames: {summary.games:,}   Mean rounds: {summary.mean_rounds:.1f}   Seed: {seed}")
    return "\n".join(lines)


def _columns(name: str) -> int:
    """Measure a name in a terminal, where a Japanese character is twice as wide."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in name)
