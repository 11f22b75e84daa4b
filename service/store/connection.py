"""The connection, directly or through Sentinel, and the keys' prefix."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self
from urllib.parse import urlsplit

from hiredis import pack_command
from redis import BlockingConnectionPool, Redis, RedisError
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry
from redis.sentinel import Sentinel, SentinelConnectionPool

from service.settings import Settings

StoreError = RedisError
Command = tuple[Any, ...]
POOL_SIZE = 50
FRESH_SECONDS = 0.05  # from the pool's test, and not from the last use, so that a failover is not missed
TIMEOUT_SECONDS = 3
SENTINEL_TIMEOUT_SECONDS = 0.5
_TIMEOUTS = ("socket_timeout", "socket_connect_timeout")


@dataclass(slots=True)
class Read:
    """A command that can go along with another, and then holds its reply."""

    command: Command
    parse: Callable[[Any], Any]
    reply: Any = None

    @property
    def value(self) -> Any:
        return self.parse(self.reply)


class Line:
    """One connection of the pool. Play goes this way, since a pipeline spends a round trip on each WATCH."""

    def __init__(self, connection: Any, put_back: Callable[["Line"], None]) -> None:
        self.connection, self._put_back = connection, put_back
        self._fresh_until = time.monotonic() + FRESH_SECONDS

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._put_back(self)

    @property
    def is_fresh(self) -> bool:
        return time.monotonic() < self._fresh_until

    def send(self, *commands: Command) -> list[Any]:
        """In one round trip. The replies are Redis's own, in RESP2."""
        connection = self.connection
        try:
            connection.send_packed_command([b"".join(map(pack_command, commands))])
            return [connection.read_response() for _ in commands]
        except BaseException:
            connection.disconnect()  # Or the next user would get the replies that are left.
            self._fresh_until = 0
            raise


class Connection:
    def __init__(self, settings: Settings, timeout: float = TIMEOUT_SECONDS) -> None:
        self._pool = _pool(settings, timeout)
        # Any, because redis-py types each reply as either a value or an awaitable.
        self.redis: Any = Redis(connection_pool=self._pool)
        self.prefix = f"{settings.key_prefix}:"
        self._spare: list[Line] = []

    def key(self, name: str) -> str:
        return self.prefix + name

    def line(self) -> Line:
        """The pool tests each connection that it lends, at a tenth of a read's cost, so a fresh one is kept back."""
        try:
            line = self._spare.pop()
        except IndexError:
            pass
        else:
            if line.is_fresh:
                return line
            self._pool.release(line.connection)
        return Line(self._pool.get_connection(), self._put_back)

    def _put_back(self, line: Line) -> None:
        if line.is_fresh and not self._spare:
            self._spare.append(line)
        else:
            self._pool.release(line.connection)

    def send(self, *commands: Command) -> list[Any]:
        with self.line() as line:
            return line.send(*commands)

    def send_with(self, command: Command, reads: Sequence[Read]) -> Any:
        reply, *others = self.send(command, *(read.command for read in reads))
        for read, other in zip(reads, others, strict=True):
            read.reply = other
        return reply

    def ping(self) -> None:
        self.redis.ping()


class _SentinelPool(SentinelConnectionPool, BlockingConnectionPool):
    """Sentinel's own pool fails when it is full, and this one waits."""

    def release(self, connection: Any) -> None:
        # The blocking pool drops a connection that is not to the master, but would keep it on its list for ever.
        pool: Any = super()
        if not pool.owns_connection(connection) and connection in self._connections:
            self._connections.remove(connection)
        pool.release(connection)


def _pool(settings: Settings, timeout: float) -> Any:
    assert settings.redis_url
    # A write whose reply was lost may have happened, so it is never sent again blindly.
    shared = {"protocol": 2, "retry": Retry(NoBackoff(), 0)}
    timeouts = dict.fromkeys(("timeout", *_TIMEOUTS), timeout)
    options = {**timeouts, **parse_url(settings.redis_url), **shared, "max_connections": POOL_SIZE}
    if not settings.sentinels:
        return BlockingConnectionPool(**options)
    url = urlsplit(settings.redis_url)
    tls = {"ssl": url.scheme == "rediss", **{name: options[name] for name in options if name.startswith("ssl_")}}
    asking = {
        "password": settings.sentinel_password,
        **dict.fromkeys(_TIMEOUTS, SENTINEL_TIMEOUT_SECONDS),
        **shared,
        **tls,
    }
    sentinel = Sentinel(settings.sentinel_addresses, sentinel_kwargs=asking)
    options = {name: value for name, value in options.items() if name not in ("host", "port", "connection_class")}
    # Not `hostname`, which is in lower case.
    master = url.netloc.rpartition("@")[2].partition(":")[0]
    return _SentinelPool(master, sentinel, **options | tls)  # type: ignore[no-untyped-call]
