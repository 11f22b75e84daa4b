"""The due set: every piece of unfinished work, as `kind:id`, scored by when a sweeper should step in."""

from service.store.connection import Connection, Pipeline

# How long RQ has to do the work, and the first pause between claims.
GRACE_SECONDS = 3
LONGEST_PAUSE_SECONDS = 60
CLAIM_BATCH = 200

_CLAIM = """
local now, grace, longest = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local members = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, ARGV[4])
for _, member in ipairs(members) do
    local claims = redis.call('HINCRBY', KEYS[2], member, 1)
    redis.call('ZADD', KEYS[1], now + math.min(grace * claims, longest), member)
end
return members
"""


class DueSet:
    def __init__(self, connection: Connection) -> None:
        self.key, self.claims_key = connection.key("due"), connection.key("due:claims")
        self._claim = connection.redis.register_script(_CLAIM)

    def add(self, pipeline: Pipeline, kind: str, id: str, at: float) -> None:
        pipeline.zadd(self.key, {f"{kind}:{id}": at})
        pipeline.hdel(self.claims_key, f"{kind}:{id}")

    def remove(self, pipeline: Pipeline, kind: str, id: str) -> None:
        pipeline.zrem(self.key, f"{kind}:{id}")
        pipeline.hdel(self.claims_key, f"{kind}:{id}")

    def claim(self, now: float) -> list[tuple[str, str]]:
        """Overdue work. Each piece is moved ahead, further every time, so that no other sweeper takes it too."""
        members = self._claim([self.key, self.claims_key], [now, GRACE_SECONDS, LONGEST_PAUSE_SECONDS, CLAIM_BATCH])
        return [(kind, id) for kind, _, id in (member.decode().partition(":") for member in members)]
