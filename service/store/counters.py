"""Counting, for limits and metrics. What is short-lived skips the append-only file, so a read never waits for the disk.

These work while Redis is out of memory, so that games can still be read.
"""

import time
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any

import orjson

from service.store.connection import Connection, Read

_SCRIPT = "#!lua flags=allow-oom\n"
_COUNT = """
if tonumber(ARGV[1]) <= 60 then redis.set_repl(redis.REPL_NONE) end
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('TTL', KEYS[1]), value}
"""
_COUNT_ALWAYS = f"{_SCRIPT}local value{_COUNT}"
_COUNT_IF_FOUND = f"{_SCRIPT}local value = redis.call('GET', KEYS[2])\nif not value then return end{_COUNT}"
_HOLD = f"""{_SCRIPT}redis.set_repl(redis.REPL_NONE)
local holder, now, seconds, limit = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
if not redis.call('ZSCORE', KEYS[1], holder) and redis.call('ZCARD', KEYS[1]) >= limit then return 0 end
redis.call('ZADD', KEYS[1], now + seconds, holder)
if redis.call('TTL', KEYS[1]) < seconds then redis.call('EXPIRE', KEYS[1], seconds) end
return 1
"""
_RELEASE = f"""{_SCRIPT}redis.set_repl(redis.REPL_NONE)
return redis.call('ZREM', KEYS[1], ARGV[1])
"""
_ADD = f"""{_SCRIPT}for at = 1, #ARGV, 2 do redis.call('HINCRBYFLOAT', KEYS[1], ARGV[at], ARGV[at + 1]) end
"""


class Counters:
    def __init__(self, connection: Connection) -> None:
        self.key, self.redis = connection.key, connection.redis
        self.send, self.send_with = connection.send, connection.send_with

    def count(self, name: str, seconds: int, along: Sequence[Read] = ()) -> tuple[int, int]:
        """Add one. Returns the count in this window, which its first use opened, and the seconds left in it."""
        count, left = self.send_with(("EVAL", _COUNT_ALWAYS, 1, self.key(f"count:{name}"), seconds), along)
        return count, left

    def count_if_found(self, name: str, seconds: int, key: str, along: Sequence[Read]) -> tuple[int, int, Any] | None:
        """As `count`, with the key's value too. If there is none, nothing is counted."""
        reply = self.send_with(("EVAL", _COUNT_IF_FOUND, 2, self.key(f"count:{name}"), self.key(key), seconds), along)
        return (reply[0], reply[1], orjson.loads(reply[2])) if reply else None

    def hold(self, name: str, holder: str, seconds: int, limit: int) -> bool:
        """Take or renew one of `limit` places. It frees itself in time, since its holder may die."""
        return bool(self.send(("EVAL", _HOLD, 1, self.key(f"held:{name}"), holder, time.time(), seconds, limit))[0])

    def release(self, name: str, holder: str) -> None:
        self.send(("EVAL", _RELEASE, 1, self.key(f"held:{name}"), holder))

    def add(self, key: str, amounts: Mapping[bytes, float]) -> None:
        self.send(("EVAL", _ADD, 1, self.key(key), *chain(*amounts.items())))

    def totals(self, key: str) -> dict[bytes, float]:
        return {name: float(total) for name, total in self.redis.hgetall(self.key(key)).items()}
