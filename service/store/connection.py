"""The connection, and the keys' prefix."""

from typing import Any

from redis import BlockingConnectionPool, Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from service.settings import Settings

StoreError = RedisError
Pipeline = Any
POOL_SIZE = 50
TIMEOUT_SECONDS = 5


class Connection:
    def __init__(self, settings: Settings, timeout: float = TIMEOUT_SECONDS) -> None:
        assert settings.redis_url
        pool = BlockingConnectionPool.from_url(
            settings.redis_url,
            max_connections=POOL_SIZE,
            timeout=timeout,
            socket_timeout=timeout,
            socket_connect_timeout=timeout,
            # A write whose reply was lost may have happened, so it is never sent again blindly.
            retry=Retry(NoBackoff(), 0),
        )
        # Any, because redis-py types each reply as either a value or an awaitable.
        self.redis: Any = Redis(connection_pool=pool)
        self.prefix = f"{settings.key_prefix}:"

    def key(self, name: str) -> str:
        return self.prefix + name

    def ping(self) -> None:
        self.redis.ping()
