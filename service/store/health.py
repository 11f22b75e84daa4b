"""Asking Redis about its memory and its settings. If Redis refuses the question, nothing is reported."""

from typing import Any

from redis import ResponseError

from service.store.connection import Connection
from service.store.fitness import Unfit, check_fit


class Health:
    def __init__(self, connection: Connection) -> None:
        self.connection, self.redis = connection, connection.redis
        self._was_fit = False

    def check_ready(self) -> None:
        """Raise a StoreError unless Redis answers and has been found fit, as it may have been away at the start."""
        if self._was_fit:
            self.connection.ping()
        else:
            check_fit(self.connection)
            self._was_fit = True

    def memory_in_use(self) -> float:
        """Return the share of `maxmemory` that is in use, or of the machine's memory if that is not set."""
        memory = self._info("memory")
        limit = memory.get("maxmemory") or memory.get("total_system_memory")
        return float(memory["used_memory"] / limit) if limit else 0.0

    def dangers(self) -> list[str]:
        """Return a warning for each setting by which this Redis could lose games, or cannot hold them."""
        try:
            self.check_ready()
        except Unfit as error:
            return [f"Cannot use Redis: {error}"]
        facts, dangers = self._info("memory", "persistence"), []
        if (policy := facts.get("maxmemory_policy", "noeviction")) != "noeviction":
            dangers.append(f"Redis may evict keys ({policy}), and so lose games. Set `maxmemory-policy noeviction`.")
        if facts.get("aof_enabled") == 0:
            dangers.append("Redis keeps no append-only file, so a restart loses moves. Set `appendonly yes`.")
        if facts.get("aof_last_write_status") == "err":
            dangers.append("Redis cannot write its append-only file, so it refuses every change. Is its disk full?")
        return dangers

    def _info(self, *sections: str) -> dict[str, Any]:
        try:
            return dict(self.redis.info(*sections))
        except ResponseError:
            return {}
