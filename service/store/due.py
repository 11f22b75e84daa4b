"""The due set holds every piece of unfinished work as `kind:id`. Its score is when a sweeper should step in.

A hash beside it says how often each piece was begun, and since when it is overdue.
"""

import time
from typing import NamedTuple

from service.store.connection import Client, Connection

GRACE_SECONDS = 3  # how long RQ has to do the work, and the pause between claims
# Work that has been begun so many times in a row, and never got to its end, is set aside.
MOST_TRIES, ASIDE_SECONDS = 5, 3600
CLAIM_BATCH = 200

_CLAIM = """#!lua flags=allow-oom
local now, grace, most, aside = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
local members = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, ARGV[5])
for _, member in ipairs(members) do
    local tries = tonumber(redis.call('HGET', KEYS[2], 'tries ' .. member) or 0)
    redis.call('HSETNX', KEYS[2], 'since ' .. member, redis.call('ZSCORE', KEYS[1], member))
    redis.call('ZADD', KEYS[1], now + (tries < most and grace or aside), member)
end
return members
"""
# Counted at the start, so that work which kills its worker counts too. Early tries skip the append-only file's sync.
_TRY = """#!lua flags=allow-oom
if not redis.call('ZSCORE', KEYS[1], ARGV[1]) then return 0 end
local tries = 1 + (redis.call('HGET', KEYS[2], 'tries ' .. ARGV[1]) or 0)
if tries < tonumber(ARGV[2]) then redis.set_repl(redis.REPL_NONE) end
redis.call('HSET', KEYS[2], 'tries ' .. ARGV[1], tries)
return tries
"""
# Work that was set aside and has now got to its end must not stay an hour away.
_FORGIVE = """#!lua flags=allow-oom
local tries = tonumber(redis.call('HGET', KEYS[2], 'tries ' .. ARGV[1]) or 0)
if tries >= tonumber(ARGV[2]) then redis.call('ZADD', KEYS[1], 'XX', ARGV[3], ARGV[1]) end
redis.call('HDEL', KEYS[2], 'tries ' .. ARGV[1])
"""


class Work(NamedTuple):
    kind: str
    id: str

    def __str__(self) -> str:
        return f"{self.kind}:{self.id}"


class Backlog(NamedTuple):
    overdue_since: dict[Work, float]
    set_aside: list[Work]


class DueSet:
    def __init__(self, connection: Connection) -> None:
        self.redis, self.key, self.claims = connection.redis, connection.key("due"), connection.key("due:claims")
        self._claim, self._try, self._forgive = map(self.redis.register_script, (_CLAIM, _TRY, _FORGIVE))

    def has(self, pipeline: Client, work: Work) -> bool:
        return pipeline.zscore(self.key, str(work)) is not None

    def add(self, pipeline: Client, work: Work, at: float) -> None:
        pipeline.zadd(self.key, {str(work): at})
        pipeline.hdel(self.claims, f"tries {work}", f"since {work}")

    def remove(self, pipeline: Client, work: Work) -> None:
        pipeline.zrem(self.key, str(work))
        pipeline.hdel(self.claims, f"tries {work}", f"since {work}")

    def count_try(self, work: Work) -> int:
        """Return how many times in a row the work has now been begun, or 0 if it is not due."""
        return int(self._try([self.key, self.claims], [str(work), MOST_TRIES]))

    def forgive_tries(self, work: Work) -> None:
        self._forgive([self.key, self.claims], [str(work), MOST_TRIES, time.time() + GRACE_SECONDS])

    def claim(self, now: float) -> list[Work]:
        """Return the overdue work. Each piece is moved ahead, so that no other sweeper takes it too."""
        members = self._claim([self.key, self.claims], [now, GRACE_SECONDS, MOST_TRIES, ASIDE_SECONDS, CLAIM_BATCH])
        return [_work(member) for member in members]

    def everything(self) -> list[Work]:
        return [_work(member) for member in self.redis.zrange(self.key, 0, -1)]

    def renew(self, kind: str, id: str) -> None:
        """Put off the sweeper. A long job calls this as it goes, so that no second worker is given its work."""
        self.redis.zadd(self.key, {f"{kind}:{id}": time.time() + 2 * GRACE_SECONDS}, xx=True)

    def backlog(self, now: float) -> Backlog:
        # If no sweeper runs, nothing is claimed.
        unclaimed = self.redis.zrangebyscore(self.key, "-inf", now, 0, CLAIM_BATCH, withscores=True)
        since, aside = {_work(member): at for member, at in unclaimed}, []
        for field, value in self.redis.hgetall(self.claims).items():
            fact, _, member = field.partition(b" ")
            if fact == b"since":
                since[_work(member)] = float(value)
            elif int(value) >= MOST_TRIES:
                aside.append(_work(member))
        return Backlog({work: at for work, at in since.items() if work not in aside}, sorted(aside))


def _work(member: bytes) -> Work:
    kind, _, id = member.decode().partition(":")
    return Work(kind, id)
