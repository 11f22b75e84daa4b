"""A limited number of places, each held for a time. A place frees itself, since its holder may die."""

import time

from service.store.connection import Connection

# These run while Redis is out of memory, and skip the append-only file, since waiting for a game is only a read.
_HOLD = """#!lua flags=allow-oom
redis.set_repl(redis.REPL_NONE)
local holder, now, seconds, limit = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
if not redis.call('ZSCORE', KEYS[1], holder) and redis.call('ZCARD', KEYS[1]) >= limit then return 0 end
redis.call('ZADD', KEYS[1], now + seconds, holder)
if redis.call('TTL', KEYS[1]) < seconds then redis.call('EXPIRE', KEYS[1], seconds) end
return 1
"""
_RELEASE = """#!lua flags=allow-oom
redis.set_repl(redis.REPL_NONE)
return redis.call('ZREM', KEYS[1], ARGV[1])
"""


class Leases:
    def __init__(self, connection: Connection) -> None:
        self.key = connection.key
        self._hold, self._release = map(connection.redis.register_script, (_HOLD, _RELEASE))

    def hold(self, name: str, holder: str, seconds: int, limit: int) -> bool:
        """Take or renew one of `limit` places, and return whether there was one."""
        return bool(self._hold([self.key(f"held:{name}")], [holder, time.time(), seconds, limit]))

    def release(self, name: str, holder: str) -> None:
        self._release([self.key(f"held:{name}")], [holder])
