import os
from contextlib import ExitStack, closing
from dataclasses import replace
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import click

from cli.private_redis import start_private_redis
from cli.redis_binary import find_redis_server
from cli.startup import address_options, data_dir_option, listen, read_settings, url_of, wait_for_redis
from cli.supervisor import Supervisor, rftg_command
from cli.worker import start_workers
from service import keys
from service.settings import Settings


@click.command()
@address_options
@data_dir_option
def serve(host: str, port: int, data_dir: Path) -> None:
    """Run the whole server: the API, the workers, and a Redis unless REDIS_URL is set."""
    settings = read_settings(needs_redis=False)
    server = None if settings.redis_url else find_redis_server()
    with ExitStack() as cleanup, Supervisor() as supervisor:
        redis_url = start_private_redis(supervisor, server, data_dir, cleanup) if server else settings.redis_url
        assert redis_url
        listener = cleanup.enter_context(listen(host, port))
        wait_for_redis(supervisor, replace(settings, redis_url=redis_url), is_private=bool(server))
        _check_whole(replace(settings, redis_url=redis_url))
        environment = {**os.environ, "REDIS_URL": redis_url}
        # The socket stays open here, so requests queue while the API restarts.
        fd = listener.fileno()
        supervisor.start("the API", rftg_command("api", "--fd", str(fd)), environment, [fd])
        start_workers(supervisor, environment)
        url = url_of(listener)
        supervisor.wait_until(lambda: _answers(url))
        if server:
            click.echo(f"Games are kept in {data_dir}")
        click.echo(f"rftg is serving at {url} (API docs under /docs). Ctrl-C stops it.")
        supervisor.run()


def _check_whole(settings: Settings) -> None:
    from service.store.connection import StoreError
    from service.store.store import Store

    try:
        is_importing = Store(settings).get(keys.IMPORTING)
    except StoreError as error:
        raise click.ClickException(f"Cannot use Redis: {error}") from error
    if is_importing:
        raise click.ClickException("An import into this server has not finished. Run `rftg import` again first.")


def _answers(url: str) -> bool:
    with closing(HTTPConnection(url.removeprefix("http://"), timeout=0.5)) as connection:
        try:
            connection.request("GET", "/readyz")
            return connection.getresponse().status == 200
        except (OSError, HTTPException):
            return False
