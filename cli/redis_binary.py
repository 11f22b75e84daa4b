"""Find a Redis that is new enough to be the private one, or fetch one."""

import asyncio
import fcntl
import os
import re
import shutil
import subprocess
from pathlib import Path

import click
from platformdirs import user_cache_path

OLDEST_VERSION = 7
PACKAGE = f"redis-server >={OLDEST_VERSION}"
NAMES = ("redis-server", "valkey-server")
VERSION_SECONDS = 5


def find_redis_server() -> str:
    found = (shutil.which(name, path=folder) for name in NAMES for folder in os.get_exec_path())
    # /bin is often a link to /usr/bin. The program itself may be a link whose name matters, so it is not resolved.
    for server in dict.fromkeys(Path(path).parent.resolve() / Path(path).name for path in found if path):
        if (fault := _fault_of(server)) is None:
            return str(server)
        click.echo(f"Passing over {server}: {fault}.", err=True)
    return _fetched()


def _fault_of(server: Path) -> str | None:
    try:
        said = subprocess.run([server, "--version"], capture_output=True, timeout=VERSION_SECONDS).stdout
    except (OSError, subprocess.TimeoutExpired):
        return "it does not run"
    if not (version := re.search(r"v=(([0-9]+)[0-9.]*)", said.decode(errors="replace"))):
        return "it does not tell its version"
    if int(version[2]) < OLDEST_VERSION:
        return f"it is version {version[1]}, and rftg needs {OLDEST_VERSION} or later"
    return None


def _fetched() -> str:
    cache = user_cache_path("rftg")
    prefix, done = cache / "redis", cache / "redis" / "complete"
    try:
        if not done.exists():
            cache.mkdir(parents=True, exist_ok=True)
            with (cache / "lock").open("a") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                if not done.exists():
                    click.echo(f"No usable Redis on PATH. Fetching one from conda-forge, once, into {prefix}", err=True)
                    asyncio.run(_install(prefix))
                    done.touch()
    except Exception as error:  # rattler's errors share no base class.
        advice = f"Install redis-server {OLDEST_VERSION} or later, or valkey-server, or set REDIS_URL."
        raise click.ClickException(f"Could not fetch Redis: {error}\n{advice}") from error
    return str(prefix / "bin" / "redis-server")


async def _install(prefix: Path) -> None:
    import rattler

    records = await rattler.solve(["conda-forge"], [PACKAGE], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, target_prefix=prefix, show_progress=False)
