"""Run the private Redis that `rftg serve` uses when REDIS_URL is not set."""

import errno
import fcntl
import re
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import click

from cli.redis_files import RedisFiles
from cli.supervisor import Supervisor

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
}


def start_private_redis(supervisor: Supervisor, server: str, data_dir: Path, cleanup: ExitStack) -> str:
    """Start the private Redis and return its URL. `cleanup` must outlive the supervisor."""
    files = RedisFiles(data_dir, server)
    try:
        lock = _lock(data_dir, cleanup)
        files.check()
        socket = data_dir / "redis.sock"
        if not USABLE_SOCKET_PATH.fullmatch(str(socket)):
            socket = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="rftg-", dir="/tmp"))) / socket.name
        url = f"unix://{socket}"
        (data_dir / URL_FILE).write_text(url)
    except OSError as error:
        advice = " Free some space there." if error.errno in (errno.ENOSPC, errno.EDQUOT) else ""
        raise click.ClickException(f"Cannot use the data folder {data_dir}: {error.strerror}.{advice}") from error
    config = CONFIG | {"dir": str(data_dir), "unixsocket": str(socket)}
    command = [server, *(word for name, value in config.items() for word in (f"--{name}", value))]
    # Redis holds the lock too, so two can never share the files, whatever becomes of this process.
    supervisor.start(f"Redis (see {data_dir / 'redis.log'})", command, fds=[lock], is_store=True, follow=files.follow)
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
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = cleanup.enter_context((data_dir / "lock").open("a"))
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
