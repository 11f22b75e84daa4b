"""Settings come from the environment, are read once, and are passed down. docs/operations.md explains each."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

from service.redis_url import mistake_in

LOG_LEVELS = ("debug", "info", "warning", "error")
_ADDRESS = re.compile(r"\s*([^\s,/@]+):([0-9]{1,5})\s*")
_PUBLIC_URL = re.compile(r"https?://([\w.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?", re.IGNORECASE)


class BadSetting(ValueError):
    pass


@dataclass(frozen=True)
class Settings:
    """Hold the server's settings. Each field's variable is RFTG_ and its name in capitals, except for REDIS_URL."""

    redis_url: str | None = field(default=None, repr=False)
    sentinels: str | None = None
    sentinel_password: str | None = field(default=None, repr=False)
    redis_replicas: int = field(default=0, metadata={"least": 0})
    key_prefix: str = "rftg"
    api_processes: int = 2
    cached_games: int = 2000
    proxies: int = field(default=0, metadata={"least": 0})
    registration_key: str | None = field(default=None, repr=False)
    members_only: bool = False
    public_url: str | None = None
    holiday_days: int = field(default=30, metadata={"least": 0})
    metrics_token: str | None = field(default=None, repr=False)
    log_level: str = "info"
    hooks_allow_private: bool = False
    hook_retry_ms: int = 1000
    max_requests_per_minute: int = 20_000
    max_registrations_per_day: int = 1000
    max_open_games: int = 500
    max_games_per_day: int = 5000
    max_tournaments: int = 50
    max_tournaments_per_day: int = 50
    max_imports_per_day: int = 200
    max_forks_per_day: int = 200
    max_analyses_per_day: int = 50
    max_tokens: int = 20
    max_hooks: int = 600
    max_invitations: int = 5
    max_blocks: int = 1000
    max_renames_per_day: int = 3
    max_waits: int = 200
    max_chat_per_minute: int = 30
    max_chat_per_game: int = 2000

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[A-Za-z0-9_.:-]+", self.key_prefix):
            raise BadSetting(f"RFTG_KEY_PREFIX may hold only letters, digits and _ . : -, not {self.key_prefix!r}.")
        if self.redis_url and (mistake := mistake_in(self.redis_url)):
            raise BadSetting(f"REDIS_URL {mistake}.")
        if self.sentinels and not all(map(_ADDRESS.fullmatch, self.sentinels.split(","))):
            raise BadSetting(f"RFTG_SENTINELS must look like one:26379,two:26379, not {self.sentinels!r}.")
        if self.sentinels and not (self.redis_url or "").startswith("redis"):
            raise BadSetting("With RFTG_SENTINELS, REDIS_URL must name the master, as in redis://mymaster/0.")
        if self.public_url and not _PUBLIC_URL.fullmatch(self.public_url):
            raise BadSetting(f"RFTG_PUBLIC_URL must look like https://race.example, not {self.public_url!r}.")
        if self.log_level.lower() not in LOG_LEVELS:
            raise BadSetting(f"RFTG_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}, not {self.log_level!r}.")

    @property
    def sentinel_addresses(self) -> list[tuple[str, int]]:
        return [(host.strip("[]"), int(port)) for host, port in _ADDRESS.findall(self.sentinels or "")]

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        values = {}
        for setting in fields(cls):
            name = variable(setting.name)
            if text := environment.get(name, "").strip():
                values[setting.name] = _parse(name, text, setting.type, setting.metadata.get("least", 1))
        return cls(**values)


def variable(setting: str) -> str:
    return "REDIS_URL" if setting == "redis_url" else f"RFTG_{setting.upper()}"


def _parse(name: str, text: str, kind: Any, least: int) -> Any:
    if kind is bool:
        if text.lower() not in ("true", "false", "1", "0"):
            raise BadSetting(f"{name} must be true or false, not {text!r}.")
        return text.lower() in ("true", "1")
    if kind is int:
        if not text.isdecimal() or int(text) < least:
            raise BadSetting(f"{name} must be a whole number from {least}, not {text!r}.")
        return int(text)
    return text
