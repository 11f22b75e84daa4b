"""Counts of how often something was done in a window of time."""

from service.store.connection import Connection

# It runs while Redis is out of memory, so that games can still be read. A short window skips the append-only file,
# so that a read never waits for the disk.
_COUNT = """#!lua flags=allow-oom
if tonumber(ARGV[1]) <= 60 then redis.set_repl(redis.REPL_NONE) end
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('TTL', KEYS[1])}
"""


class Rates:
    def __init__(self, connection: Connection) -> None:
        self.key, self._count = connection.key, connection.redis.register_script(_COUNT)

    def count(self, name: str, seconds: int) -> tuple[int, int]:
        """Add one, and return the window's count and the seconds left in it. The first use opens the window."""
        count, left = self._count([self.key(f"count:{name}")], [seconds])
        return count, left
