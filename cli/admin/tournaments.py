"""The command for tournaments."""

from pathlib import Path

import click

from cli.admin.terminal import administering, say, text
from cli.startup import data_dir_option


@click.command("take-down")
@click.argument("tournament", type=text)
@data_dir_option
def take_down(tournament: str, data_dir: Path) -> None:
    """Hide the name of TOURNAMENT and the reasons of its rulings, and cancel it unless it is over."""
    with administering(data_dir) as service:
        from service.tournaments import rulings

        after = service.tournaments.change(tournament, lambda draft: rulings.take_down(draft.tournament, draft.now))
    say(f"Tournament {tournament} is {after.status}, and is now called “{after.terms.name}”.")
