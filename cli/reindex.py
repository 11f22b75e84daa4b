from pathlib import Path

import click

from cli.maintenance import open_service, progress, report
from cli.startup import data_dir_option


@click.command()
@data_dir_option
def reindex(data_dir: Path) -> None:
    """Build every index, rating and statistic again from the logs."""
    with open_service(data_dir) as service:
        from service.operations import reindexing

        unreadable = reindexing.reindex(service, progress)
    report("Reindexed", unreadable)
