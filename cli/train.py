"""Define `rftg train`, which makes the weights of the `hard` bot."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from cli.arena import INTERRUPTED

COUNT, POSITIVE = click.IntRange(min=0), click.IntRange(min=1)
IMITATION_GAMES = 3840
BAR = 40  # characters, for a win rate of 100%


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--games", type=COUNT, default=200_000, help="How many games of self-play the whole run has.")
@click.option(
    "--imitation-games",
    type=COUNT,
    help=f"How many games of normal to imitate first.  [default: {IMITATION_GAMES}, or 0 with --start]",
)
@click.option("--start", metavar="shipped|FILE", help="Go on from these weights instead of from nothing.")
@click.option("--expansions", is_flag=True, help="Play the expansions instead of the base game.")
@click.option("--seed", type=COUNT, default=0, help="Gives the same weights every time, with any number of jobs.")
@click.option("--jobs", type=POSITIVE, default=2, help="How many processes to use.")
@click.option("--batch", type=POSITIVE, default=384, help="How many games to play between updates.")
@click.option("--rate", type=click.FloatRange(min=0), default=5e-4, help="The learning rate, which falls to a tenth.")
@click.option("--entropy", type=click.FloatRange(min=0), default=0.008, help="The entropy bonus, which falls to half.")
@click.option("--test-every", type=POSITIVE, default=50, help="How many batches between tests against normal.")
@click.option("--test-games", type=POSITIVE, default=256, help="How many games a test has.")
def train(folder: Path, start: str | None, imitation_games: int | None, jobs: int, **settings: Any) -> None:
    """Train the hard bot by self-play.

    FOLDER gets the weights, the learning curve and a checkpoint. Give the same command again to resume.
    """
    if find_spec("torch") is None:
        raise click.ClickException("Training needs PyTorch. Install it with: pip install 'rftg-server[train]'")
    from tqdm import tqdm

    from bots.hard.weights import SHIPPED, SHIPPED_FOR_EXPANSIONS, UnfitWeights, load_weights
    from bots.training.run import WEIGHTS, CannotTrain, Plan, Run

    if imitation_games is None:
        imitation_games = 0 if start else IMITATION_GAMES
    plan = Plan(imitation_games=imitation_games, **settings)
    shipped = SHIPPED_FOR_EXPANSIONS if plan.expansions else SHIPPED
    if not plan.batches:
        raise click.UsageError("There is nothing to train on: --games and --imitation-games are both 0.")
    try:
        run = Run(folder, plan, load_weights(shipped if start == "shipped" else Path(start)) if start else None)
        games, played = plan.batches * plan.batch, run.learned * plan.batch
        with tqdm(total=games, initial=played, unit="game", leave=False, disable=None) as bar:
            for point in run.curve:
                _draw(point)
            for point in run.train(jobs):
                bar.update(plan.batch)
                _draw(point)
    except (CannotTrain, OSError, UnfitWeights) as error:
        raise click.ClickException(str(error)) from None
    except KeyboardInterrupt:
        click.echo("Stopped. The same command resumes from the last checkpoint.", err=True)
        raise click.exceptions.Exit(INTERRUPTED) from None
    click.echo(f"The weights are in {folder / WEIGHTS}. To ship them, copy that file to {shipped}.")


def _draw(point: dict[str, float]) -> None:
    from tqdm import tqdm

    if (rate := point.get("win_rate")) is not None:
        tqdm.write(f"{point['games']:>11,} games {rate:>6.1%} against normal {'#' * round(BAR * rate)}")
