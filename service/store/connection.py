"""The connection, directly or through Sentinel, and the keys' prefix."""

from typing import Any
from urllib.parse import urlsplit

from redis import BlockingConnectionPool, Redis, RedisError
from redis.backoff import NoBackoff
from redis.connection import parse_url
from redis.retry import Retry
from redis.sentinel import Sentinel, SentinelConnectionPool

from service.settings import Settings

StoreError = RedisError
# A client or a pipeline. redis-py types each reply as either a value or an awaitable, which no caller can use.
Client = Any
POOL_SIZE = 50
TIMEOUT_SECONDS = 3
SENTINEL_TIMEOUT_SECONDS = 0.5
_TIMEOUTS = ("socket_timeout", "socket_connect_timeout")


class Connection:
    def __init__(self, settings: Settings, timeout: float = TIMEOUT_SECONDS) -> None:
        self.redis: Client = Redis(connection_pool=_pool(settings, timeout))
        self.prefix = f"{settings.key_prefix}:"

    def key(self, name: str) -> str:
        return self.prefix + name

    def ping(self) -> None:
        self.redis.ping()


class _SentinelPool(SentinelConnectionPool, BlockingConnectionPool):
    """This pool waits when it is full, where Sentinel's own would fail."""

    def owns_connection(self, connection: Any) -> bool:
        # The blocking pool never forgets a connection that it disowns. So one that is not to the master is cut and
        # kept, and it finds the master when it is next used.
        pool: Any = super()
        if not pool.owns_connection(connection):
            connection.disconnect()
        return True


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
