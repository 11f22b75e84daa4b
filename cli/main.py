"""The `rftg` command."""

import logging

import click

from cli.api import api
from cli.arena import arena
from cli.openapi import openapi
from cli.serve import serve
from cli.worker import worker


@click.group(commands=[serve, api, worker, arena, openapi], context_settings={"show_default": True})
@click.version_option(package_name="rftg-server")
def rftg() -> None:
    """A server for playing Race for the Galaxy by turn."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
