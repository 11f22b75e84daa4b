"""Counting for limits. What is short-lived skips the append-only file, so that a read never waits for the disk."""

import time

from service.store.connection import Connection

_COUNT = """
if tonumber(ARGV[1]) <= 60 then redis.set_repl(redis.REPL_NONE) end
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('TTL', KEYS[1])}
"""
_HOLD = """
redis.set_repl(redis.REPL_NONE)
local holder, now, seconds, limit = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
if not redis.call('ZSCORE', KEYS[1], holder) and redis.call('ZCARD', KEYS[1]) >= limit then return 0 end
redis.call('ZADD', KEYS[1], now + seconds, holder)
if redis.call('TTL', KEYS[1]) < seconds then redis.call('EXPIRE', KEYS[1], seconds) end
return 1
"""
_RELEASE = """
redis.set_repl(redis.REPL_NONE)
return redis.call('ZREM', KEYS[1], ARGV[1])
"""


class Counters:
    def __init__(self, connection: Connection) -> None:
        self.key = connection.key
        self._count, self._hold, self._release = map(connection.redis.register_script, (_COUNT, _HOLD, _RELEASE))

    def count(self, name: str, seconds: int) -> tuple[int, int]:
        """Add one. Returns the count in this window, which its first use opened, and the seconds left in it."""
        count, left = self._count([self.key(f"count:{name}")], [seconds])
        return count, left

    def hold(self, name: str, holder: str, seconds: int, limit: int) -> bool:
        """Take or renew one of `limit` places. It frees itself in time, since its holder may die."""
        return bool(self._hold([self.key(f"held:{name}")], [holder, time.time(), seconds, limit]))

    def release(self, name: str, holder: str) -> None:
        self._release([self.key(f"held:{name}")], [holder])
