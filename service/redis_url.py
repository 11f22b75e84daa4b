"""Find the mistakes in a REDIS_URL. redis-py would ignore some of them, and fail with a TypeError on others."""

import os
import re
from urllib.parse import SplitResult, parse_qsl, urlsplit

# No message repeats the URL or a value in it, since they may hold a password.
_SHAPE = (
    "must look like redis://host:6379/0, rediss://host:6379/0 or unix:///a/socket, with any password percent-encoded"
)
_TEXT = (r"(?s).*", "text")
_NUMBER = (r"[0-9]{1,9}", "a whole number")
_SECONDS = (r"(?=.*[1-9])[0-9]{0,6}\.?[0-9]{0,6}", "a number of seconds above 0")
_SWITCH = (r"(?i)true|false|yes|no|[tfyn01]", "true or false")
_FLAGS = (
    r"\[?( *VERIFY_(DEFAULT|CRL_CHECK_(LEAF|CHAIN)|ALLOW_PROXY_CERTS|X509_(STRICT|TRUSTED_FIRST|PARTIAL_CHAIN)),?)+\]?",
    "names of Python's ssl.VerifyFlags, such as VERIFY_X509_STRICT",
)
_FILES = ("ssl_ca_certs", "ssl_ca_path", "ssl_certfile", "ssl_keyfile")
# The options of each scheme, each with a pattern for its value and that pattern in words.
_COMMON = {
    **dict.fromkeys(("username", "password", "lib_name", "lib_version", "encoding_errors"), _TEXT),
    **dict.fromkeys(("db", "health_check_interval", "max_connections", "protocol"), _NUMBER),
    **dict.fromkeys(("socket_timeout", "socket_connect_timeout", "timeout"), _SECONDS),
    "client_name": (r"[!-~]+", "ASCII without spaces"),
    "encoding": (r"(?i)utf-?8", "utf-8"),
    "retry_on_timeout": _SWITCH,
    "socket_read_size": (r"[1-9][0-9]{0,7}", "a number of bytes"),
}
_TCP = _COMMON | {"host": _TEXT, "port": _NUMBER, "socket_keepalive": _SWITCH}
_TLS = _TCP | {
    **dict.fromkeys((*_FILES, "ssl_ca_data", "ssl_ciphers", "ssl_password"), _TEXT),
    **dict.fromkeys(("ssl_include_verify_flags", "ssl_exclude_verify_flags"), _FLAGS),
    "ssl_cert_reqs": ("required|optional|none", "required, optional or none"),
    "ssl_check_hostname": _SWITCH,
    "ssl_min_version": ("769|77[012]", "771 for TLS 1.2, or 772 for TLS 1.3"),
}
OPTIONS = {"unix": _COMMON | {"path": _TEXT}, "redis": _TCP, "rediss": _TLS}


def mistake_in(url: str) -> str | None:
    """Return what is wrong with the URL, as the rest of a sentence that starts with its name."""
    try:
        parts = urlsplit(url)
        (parts.hostname or "").encode("idna")
        if url.partition("://")[0] not in OPTIONS or parts.port == 0 or "@" in parts.fragment:
            return _SHAPE
    except ValueError:
        return _SHAPE
    options = dict(parse_qsl(parts.query))
    if not _has_sound_path(parts, options) or any("@" in name for name in options):
        return _SHAPE
    if "ssl_keyfile" in options and "ssl_certfile" not in options:
        return "has ssl_keyfile, so it needs ssl_certfile too"
    return next(filter(None, (_mistake_in_option(parts.scheme, *option) for option in options.items())), None)


def _has_sound_path(parts: SplitResult, options: dict[str, str]) -> bool:
    if parts.scheme == "unix":
        return bool(parts.path or "path" in options)
    return bool(re.fullmatch(r"/*[0-9]*/*", parts.path))


def _mistake_in_option(scheme: str, name: str, value: str) -> str | None:
    if name in ("ssl", "tls"):
        return f"takes no option {name!r}. Leave it out, and start the URL with rediss:// for TLS"
    if name not in OPTIONS[scheme]:
        if name in _TLS and name not in _TCP:
            return f"has the option {name!r}, which needs TLS. Start the URL with rediss://"
        return f"takes no option {name!r}. A {scheme}:// URL takes {', '.join(sorted(OPTIONS[scheme]))}"
    pattern, wanted = OPTIONS[scheme][name]
    if not re.fullmatch(pattern, value):
        return f"has the option {name}, which must be {wanted}"
    if name in _FILES and ("\0" in value or not os.access(value, os.R_OK)):
        return f"has the option {name}, but its file is missing or cannot be read"
    return None
