"""Sums that every process adds to."""

from collections.abc import Mapping
from itertools import chain

from service.store.connection import Connection

# It runs while Redis is out of memory, which is when the operator most needs the metrics.
_ADD = """#!lua flags=allow-oom
for at = 1, #ARGV, 2 do redis.call('HINCRBYFLOAT', KEYS[1], ARGV[at], ARGV[at + 1]) end
"""


class Totals:
    def __init__(self, connection: Connection) -> None:
        self.key, self.redis = connection.key, connection.redis
        self._add = self.redis.register_script(_ADD)

    def add(self, key: str, amounts: Mapping[bytes, float]) -> None:
        self._add([self.key(key)], list(chain(*amounts.items())))

    def read(self, key: str) -> dict[bytes, float]:
        return {name: float(total) for name, total in self.redis.hgetall(self.key(key)).items()}
