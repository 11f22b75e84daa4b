"""What the commands check before they start, so that a mistake is a message and not a traceback."""

import socket
from collections.abc import Callable
from typing import Any

import click

from service.settings import BadSetting, Settings

BACKLOG = 2048


def address_options(command: Callable[..., Any]) -> Callable[..., Any]:
    host = click.option("--host", default="127.0.0.1", help="The address to listen on; 0.0.0.0 for every one.")
    port = click.option("--port", type=click.IntRange(0, 65535), default=8000, help="The port; 0 for any free one.")
    return host(port(command))


def read_settings(*, needs_redis: bool) -> Settings:
    try:
        settings = Settings.from_environment()
    except BadSetting as error:
        raise click.ClickException(str(error)) from error
    if needs_redis and settings.redis_url is None:
        raise click.ClickException("Set REDIS_URL, or use `rftg serve`, which starts a Redis of its own.")
    return settings


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host} port {port}: {error.strerror}.") from error


def url_of(listener: socket.socket) -> str:
    """An address at which this machine reaches the listener."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
