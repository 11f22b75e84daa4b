"""Define `rftg bot`, which keeps a bot online."""

from __future__ import annotations

import logging
import signal
from contextlib import suppress
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

if TYPE_CHECKING:
    from collections.abc import Callable

    from rftg import Bot
    from rftg.client import Client

log = logging.getLogger("rftg")


@click.command()
@click.argument("spec", metavar="BOT")
@click.option("--url", envvar="RFTG_URL", show_envvar=True, default="http://127.0.0.1:8000", help="The server.")
@click.option("--name", help="Play as this bot account. The first run registers it, and keeps its token in a file.")
@click.option("--token", envvar="RFTG_TOKEN", show_envvar=True, help="Play as the account that has this token.")
@click.option(
    "--registration-key",
    envvar="RFTG_REGISTRATION_KEY",
    show_envvar=True,
    help="For the first run with --name, if the server has closed registration.",
)
@click.pass_context
def bot(
    context: click.Context, spec: str, url: str, name: str | None, token: str | None, registration_key: str | None
) -> None:
    """Keep a bot online: it accepts every invitation, and plays all its games.

    BOT is module:function, a level such as normal, or a weights file for hard. Ctrl-C stops it. Its games go on when
    you start it again.
    """
    # Imported here, so that the other commands start without them.
    from cli.bot_accounts import KeptAccount
    from rftg.client import Client
    from rftg.client_errors import ApiError, Unreachable
    from rftg.loading import load_bot

    if name is None and token is None:
        raise click.UsageError("Give --name NAME to register a bot account, or its token in RFTG_TOKEN or --token.")
    if name is not None and context.get_parameter_source("token") is ParameterSource.COMMANDLINE:
        raise click.UsageError("Give --name or --token, not both.")
    try:
        client = Client(url, token if name is None else None)
        player = load_bot(spec)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    _start_logging()
    account = None if name is None else KeptAccount(client.url, name)
    try:
        with suppress(KeyboardInterrupt):
            is_stopping = _stop_on_signals()
            with Client(url, account.token(client, registration_key)) if account else client as signed_in:
                _stay_online(signed_in, player, is_stopping)
    except Unreachable as error:
        raise click.ClickException(f"{error} Check --url, or start a server with `rftg serve`.") from None
    except ApiError as error:
        if error.status != 401:
            raise click.ClickException(str(error)) from None
        advice = f" To register again, delete {account.file}." if account else ""
        cause = f"{client.url} refuses the token: it was revoked, or is for another server."
        raise click.ClickException(f"{cause} {error}{advice}") from None
    log.info("Stopped. The bot's games wait for it, and their clocks run.")


def _stay_online(client: Client, player: Bot, is_stopping: Callable[[], bool]) -> None:
    from rftg.online import OnlineBot

    me = client.me()
    if not me.get("bot_account"):
        log.warning("%s is not a bot account, so others take it for a person. --name registers one.", me["name"])
    online = OnlineBot(client, player, is_stopping)
    log.info("%s is online at %s and accepts invitations. Ctrl-C stops it.", me["name"], client.url)
    online.run()


def _start_logging() -> None:
    """Log this package alone, and leave the root logger to the bot's author."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False


def _stop_on_signals() -> Callable[[], bool]:
    """Stop at once, since a move is stored whole or not at all. Return a check, for a bot that catches everything."""
    received = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    return lambda: bool(received)
