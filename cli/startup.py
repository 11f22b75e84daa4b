"""Check settings, the port and Redis before a command starts, so that a mistake gives a message and no traceback."""

import gc
import os
import socket
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path

from cli.supervisor import Supervisor
from service.operations.json_log import start_logging
from service.settings import BadSetting, Settings

BACKLOG = 2048
REDIS_WAIT_SECONDS = 5
YOUNG_OBJECTS = 10_000

data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=user_data_path("rftg"),
    help="Where the private Redis keeps its data. Not used if REDIS_URL is set.",
)


def address_options(command: Callable[..., Any]) -> Callable[..., Any]:
    host = click.option("--host", default="127.0.0.1", help="The address to listen on; 0.0.0.0 for every one.")
    port = click.option("--port", type=click.IntRange(0, 65535), default=8000, help="The port; 0 for any free one.")
    return host(port(command))


def read_settings(*, needs_redis: bool) -> Settings:
    """Read the settings, and set up logging and RQ by them. Call this before importing the store."""
    try:
        settings = Settings.from_environment()
    except BadSetting as error:
        raise click.ClickException(str(error)) from error
    if needs_redis and settings.redis_url is None:
        raise click.ClickException("Set REDIS_URL, or use `rftg serve`, which starts a Redis of its own.")
    # RQ takes its prefix from the environment alone, as it is imported.
    os.environ["RQ_KEY_PREFIX"] = f"{settings.key_prefix}:rq"
    start_logging(settings.log_level)
    return settings


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG)
    except OSError as error:
        raise click.ClickException(f"Cannot listen on {host} port {port}: {error.strerror}.") from error
    # gunicorn sets this too late for connections made while it starts, on which every answer would stall for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_of(listener: socket.socket) -> str:
    """Return an address at which this machine reaches the listener."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def wait_for_redis(supervisor: Supervisor, settings: Settings, *, is_private: bool) -> None:
    """Wait until Redis answers and is fit. A private Redis has no time limit, since it may have much data to load."""
    from service.store.connection import Connection, StoreError
    from service.store.fitness import Unfit, check_fit

    connection, deadline = Connection(settings, timeout=1), time.monotonic() + REDIS_WAIT_SECONDS

    def ready() -> bool:
        try:
            check_fit(connection)
        except StoreError as error:
            if isinstance(error, Unfit) or (not is_private and time.monotonic() > deadline):
                raise _cannot_use(error, is_private=is_private) from error
            return False
        return True

    supervisor.wait_until(ready)


def refuse_unfit_redis(settings: Settings, *, only_reads: bool = False) -> None:
    """Refuse a Redis that waiting would not mend. One that is only away passes, since it may come back."""
    from service.store.connection import Connection, StoreError
    from service.store.fitness import Unfit, check_fit

    try:
        check_fit(Connection(settings, timeout=1), only_reads=only_reads)
    except Unfit as error:
        raise _cannot_use(error) from error
    except StoreError:
        pass


def _cannot_use(error: Exception, *, is_private: bool = False) -> click.ClickException:
    return click.ClickException(
        f"Cannot use {'the private Redis' if is_private else 'the Redis at REDIS_URL'}: {error}"
    )


def collect_garbage_less_often() -> None:
    """Have the collector go over the code and the cached games less often, since requests leave few cycles."""
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
