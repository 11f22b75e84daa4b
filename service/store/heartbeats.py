"""When each part of the service was last alive, and the gaps in between."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from service.store.connection import Connection

BEAT_SECONDS = 1.0
LONGEST_GAP_SECONDS = 2.5
OUTAGES_KEPT = 1000

_BEAT = """
local now, last = tonumber(ARGV[2]), tonumber(redis.call('HGET', KEYS[1], ARGV[1]))
if last and now - last > tonumber(ARGV[3]) then
    redis.call('ZADD', KEYS[2], now, last .. ' ' .. now)
    redis.call('ZREMRANGEBYRANK', KEYS[2], 0, -1 - ARGV[4])
end
if not last or now > last then redis.call('HSET', KEYS[1], ARGV[1], now) end
"""


class Heartbeats:
    def __init__(self, connection: Connection) -> None:
        self.redis = connection.redis
        self.beats, self.gaps = connection.key("heartbeats"), connection.key("outages")
        self._beat = connection.redis.register_script(_BEAT)

    def beat(self, part: str) -> None:
        self._beat([self.beats, self.gaps], [part, f"{time.time():.3f}", LONGEST_GAP_SECONDS, OUTAGES_KEPT])

    def read(self, parts: tuple[str, ...]) -> tuple[float, list[tuple[float, float]]]:
        """Return when all of the parts were last alive, and the start and end of each gap, earliest first."""
        # The beats first: a gap that ended by then is recorded already.
        return min(float(beat or 0) for beat in self.redis.hmget(self.beats, parts)), self._outages()

    def export(self) -> dict[str, Any]:
        beats = {part.decode(): float(at) for part, at in self.redis.hgetall(self.beats).items()}
        return {"heartbeats": beats, "outages": self._outages()}

    def restore(self, beats: Mapping[str, float], outages: Sequence[Sequence[float]]) -> None:
        """Store an export's heartbeats. The next beats find a gap, so the time since the export counts as downtime."""
        for part, at in beats.items():
            self.redis.hset(self.beats, part, at)
        for start, end in outages:
            self.redis.zadd(self.gaps, {f"{start} {end}": end})

    def _outages(self) -> list[tuple[float, float]]:
        return sorted(
            (float(start), float(end)) for start, end in map(bytes.split, self.redis.zrange(self.gaps, 0, -1))
        )
