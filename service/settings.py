"""Settings come from the environment, are read once, and are passed down."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit


class BadSetting(ValueError):
    pass


@dataclass(frozen=True)
class Settings:
    redis_url: str | None = None
    key_prefix: str = "rftg"
    api_processes: int = 2

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        return cls(
            _redis_url(environment),
            key_prefix(environment),
            _count(environment, "RFTG_API_PROCESSES", cls.api_processes),
        )


def key_prefix(environment: Mapping[str, str]) -> str:
    prefix = environment.get("RFTG_KEY_PREFIX") or Settings.key_prefix
    if not re.fullmatch(r"[A-Za-z0-9_.:-]+", prefix):
        raise BadSetting(f"RFTG_KEY_PREFIX may hold only letters, digits and _ . : -, not {prefix!r}.")
    return prefix


def _redis_url(environment: Mapping[str, str]) -> str | None:
    url = environment.get("REDIS_URL", "").strip()
    try:
        parts = urlsplit(url)
        if not url or (parts.scheme in ("redis", "rediss", "unix") and parts.port != 0):
            return url or None
    except ValueError:
        pass
    # The URL is not repeated, since it may hold a password.
    raise BadSetting("REDIS_URL must look like redis://host:6379/0, rediss://host:6379/0 or unix:///path/to/socket.")


def _count(environment: Mapping[str, str], name: str, default: int) -> int:
    text = environment.get(name, "").strip() or str(default)
    if not text.isdecimal() or int(text) < 1:
        raise BadSetting(f"{name} must be a whole number from 1, not {text!r}.")
    return int(text)
