import os
import signal
import sys
from pathlib import Path

import click

from cli.startup import collect_garbage_less_often, read_settings, refuse_unfit_redis
from cli.supervisor import Supervisor, rftg_command

ROLES = ("resolve", "bots", "hooks", "analysis", "sweeper")


@click.command()
@click.argument("role", type=click.Choice(ROLES), required=False)
@click.option(
    "--heartbeat-file",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="With a role: a file to touch every few seconds while all is well, for health checks.",
)
def worker(role: str | None, heartbeat_file: Path | None) -> None:
    """Run the workers alone, on the Redis at REDIS_URL.

    With no role, it supervises one process of each. With one, it is that process, which something else must
    restart: it exits if it cannot reach Redis at the start.
    """
    settings = read_settings(needs_redis=True)
    if heartbeat_file and role is None:
        raise click.UsageError("--heartbeat-file needs a role.")
    refuse_unfit_redis(settings)
    if role is None:
        with Supervisor() as supervisor:
            start_workers(supervisor, dict(os.environ))
            supervisor.run()
        return

    from service.store.connection import StoreError
    from workers import roles

    collect_garbage_less_often()
    # As a container's first process, it would otherwise ignore the signal.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        roles.run(role, settings, heartbeat_file.touch if heartbeat_file else lambda: None)
    except StoreError as error:
        raise click.ClickException(f"The {role} worker cannot use Redis: {error}") from error


def start_workers(supervisor: Supervisor, environment: dict[str, str]) -> None:
    for role in ROLES:
        supervisor.start(f"the {role} worker", rftg_command("worker", role), environment)
