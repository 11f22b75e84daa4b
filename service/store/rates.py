"""Counts of how often something was done in a window of time."""

from typing import Any, NamedTuple

import orjson

from service.store.connection import Connection

# It runs while Redis is out of memory, so that games can still be read. A short window skips the append-only file,
# so that a read never waits for the disk.
_COUNT = """#!lua flags=allow-oom
local value = KEYS[2] and redis.call('GET', KEYS[2])
if KEYS[2] and not value then return end
if tonumber(ARGV[1]) <= 60 then redis.set_repl(redis.REPL_NONE) end
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('TTL', KEYS[1]), value, KEYS[3] and redis.call('GET', KEYS[3])}
"""


class Window(NamedTuple):
    uses: int
    seconds_left: int


class Rates:
    def __init__(self, connection: Connection) -> None:
        self.key, self._count = connection.key, connection.redis.register_script(_COUNT)

    def count(self, name: str, seconds: int) -> Window:
        """Add one use. The first use opens a window of so many seconds."""
        return Window(*self._count([self.key(f"count:{name}")], [seconds]))

    def count_if_found(self, name: str, seconds: int, key: str, other_key: str) -> tuple[Window, Any, Any] | None:
        """Add one use and read two keys, or do nothing if the first key is missing.

        This saves round trips on every request. Without it, reading a game costs more CPU than its target.
        """
        reply = self._count([self.key(f"count:{name}"), self.key(key), self.key(other_key)], [seconds])
        if not reply:
            return None
        uses, seconds_left, value, other = reply
        return Window(uses, seconds_left), orjson.loads(value), other and orjson.loads(other)
