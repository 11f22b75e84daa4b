"""Run the private Redis that `rftg serve` uses when REDIS_URL is not set."""

import asyncio
import fcntl
import re
import shutil
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import click
from platformdirs import user_cache_path

from cli.supervisor import Supervisor

PACKAGE = "redis-server >=7"
# A Unix socket's path holds about a hundred bytes, and redis-py cannot parse CLIENT INFO if it has a space or "=".
USABLE_SOCKET_PATH = re.compile(r"[\w./-]{1,100}", re.ASCII)
LOCK_WAIT_SECONDS = 3
URL_FILE = "redis.url"
CONFIG = {
    "port": "0",
    "unixsocketperm": "700",
    "appendonly": "yes",
    # A move is on disk before it is acknowledged.
    "appendfsync": "always",
    # The file then holds plain commands. Any Redis or Valkey can read those, but not always another's snapshot.
    "aof-use-rdb-preamble": "no",
    "save": "",
    "logfile": "redis.log",
}


def find_redis_server() -> str:
    return shutil.which("redis-server") or shutil.which("valkey-server") or _fetched()


def start_private_redis(supervisor: Supervisor, server: str, data_dir: Path, cleanup: ExitStack) -> str:
    """Start the private Redis and return its URL. `cleanup` must outlive the supervisor."""
    lock = _lock(data_dir, cleanup)
    socket = data_dir / "redis.sock"
    if not USABLE_SOCKET_PATH.fullmatch(str(socket)):
        socket = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="rftg-", dir="/tmp"))) / socket.name
    config = CONFIG | {"dir": str(data_dir), "unixsocket": str(socket)}
    command = [server, *(word for name, value in config.items() for word in (f"--{name}", value))]
    # Redis holds the lock too, so two can never share the files, whatever becomes of this process.
    supervisor.start(f"Redis (see {data_dir / 'redis.log'})", command, fds=[lock], is_store=True)
    url = f"unix://{socket}"
    (data_dir / URL_FILE).write_text(url)
    return url


def running_private_redis(data_dir: Path) -> str | None:
    """Return the URL of the private Redis if a server is using the folder now, or else None."""
    try:
        with (data_dir / "lock").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        return (data_dir / URL_FILE).read_text()
    except OSError:
        pass
    return None


def _lock(data_dir: Path, cleanup: ExitStack) -> int:
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = cleanup.enter_context((data_dir / "lock").open("a"))
    except OSError as error:
        raise click.ClickException(f"Cannot use the data folder {data_dir}: {error.strerror}.") from error
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return lock.fileno()
        except BlockingIOError as error:
            # A server that was just killed may still be going down.
            if time.monotonic() > deadline:
                raise click.ClickException(f"Another rftg server is using the data folder {data_dir}.") from error
            time.sleep(0.1)


def _fetched() -> str:
    cache = user_cache_path("rftg", ensure_exists=True)
    prefix, done = cache / "redis", cache / "redis" / "complete"
    with (cache / "lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not done.exists():
            click.echo(f"No redis-server on PATH. Fetching it from conda-forge, once, into {prefix}", err=True)
            try:
                asyncio.run(_install(prefix))
            except Exception as error:  # rattler's errors share no base class.
                advice = "Install redis-server or valkey-server, or set REDIS_URL."
                raise click.ClickException(f"Could not fetch Redis: {error}\n{advice}") from error
            done.touch()
    return str(prefix / "bin" / "redis-server")


async def _install(prefix: Path) -> None:
    import rattler

    records = await rattler.solve(["conda-forge"], [PACKAGE], virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, target_prefix=prefix, show_progress=False)
