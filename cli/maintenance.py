"""Open a server's data and show progress, for `rftg export`, `rftg import`, `rftg reindex` and `rftg admin`."""

import signal
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import click

from cli.private_redis import running_private_redis, start_private_redis
from cli.redis_binary import find_redis_server
from cli.startup import read_settings, refuse_unfit_redis, wait_for_redis
from cli.supervisor import Supervisor
from engine.refusal import Refusal

if TYPE_CHECKING:
    from service.service import Service

T = TypeVar("T")


@contextmanager
def open_service(data_dir: Path, *, may_be_new: bool = False, only_reads: bool = False) -> Iterator["Service"]:
    """Yield the service on REDIS_URL, or else on the private Redis, which is started unless a server runs it."""
    settings = read_settings(needs_redis=False)
    from service.service import Service
    from service.store.connection import StoreError

    url = settings.redis_url or running_private_redis(data_dir)
    if not (url or may_be_new or (data_dir / "lock").exists()):
        raise click.ClickException(f"There is no server's data in {data_dir}. Give --data-dir, or set REDIS_URL.")
    with ExitStack() as cleanup, ExitStack() as running:
        if url is None:
            server, supervisor = find_redis_server(), running.enter_context(Supervisor())
            url = start_private_redis(supervisor, server, data_dir, cleanup)
            wait_for_redis(supervisor, replace(settings, redis_url=url), is_private=True)
            # The supervisor's handlers only set a flag for its main loop, which does not run here.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, signal.default_int_handler)
        refuse_unfit_redis(replace(settings, redis_url=url), only_reads=only_reads)
        try:
            yield Service(replace(settings, redis_url=url))
        except StoreError as error:
            raise click.ClickException(f"Cannot use Redis: {error}") from error
        except KeyboardInterrupt:
            raise click.ClickException("Interrupted before the end. Run it again.") from None
        except Refusal as error:
            raise click.ClickException(str(error)) from error


def progress(items: Iterable[T], label: str, total: int | None = None) -> Iterable[T]:
    from tqdm import tqdm

    return tqdm(items, label, total, unit="", disable=None)  # None draws it only on a terminal.


def report(done: str, unreadable: Mapping[str, str]) -> None:
    if unreadable:
        causes = "".join(f"\n  {game}: {cause}" for game, cause in unreadable.items())
        raise click.ClickException(f"{done}, but passed over the games that cannot be read:{causes}")
    click.echo(done)
