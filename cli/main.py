import os

import click

from cli.admin.group import admin
from cli.api import api
from cli.arena import arena
from cli.bot import bot
from cli.export import export
from cli.import_ import import_
from cli.openapi import openapi
from cli.reindex import reindex
from cli.replay import replay
from cli.serve import serve
from cli.train import train
from cli.worker import worker


@click.group(
    commands=[serve, api, worker, replay, export, import_, reindex, admin, arena, bot, train, openapi],
    context_settings={"show_default": True},
)
@click.version_option(package_name="rftg-server")
def rftg() -> None:
    """A server for playing Race for the Galaxy by turn."""
    # This must be set before NumPy loads. The hard bot's matrices are small, so more threads would only slow it.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
