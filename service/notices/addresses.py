"""Decide which addresses a hook may reach, and which URLs are spellings of one receiver."""

import re
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network

from yarl import URL

# These are tunnels and other special ranges that some supported versions of Python call global.
_SPECIAL = [ip_network(range) for range in ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")]
_DISCORD = re.compile(r"((canary|ptb|www)\.)?discord(app)?\.com")
_SLACK = "hooks.slack.com"


def is_public(address: str) -> bool:
    """Tell whether an IP address is an ordinary one on the internet. Any other text raises `ValueError`."""
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        if ip.ipv4_mapped:
            return is_public(str(ip.ipv4_mapped))
        if ip.is_site_local:
            return False
    return ip.is_global and not (ip.is_multicast or ip.is_reserved or any(ip in range for range in _SPECIAL))


@lru_cache(maxsize=2048)
def plain_url(text: str) -> str:
    """Return the one spelling that all the URLs of a receiver share."""
    try:
        url = URL(text)
        host, path = (url.raw_host or "").rstrip("."), url.raw_path
        if _DISCORD.fullmatch(host):
            host, path = "discord.com", re.sub(r"^/api/v\d+/", "/api/", path).rstrip("/")
        plain = url.with_host(host).with_path(path, encoded=True, keep_query=True)
        return str(plain.with_port(None) if url.is_default_port() else plain)
    except ValueError:
        return text  # Nothing can be sent there, and each attempt says so.


def is_chat_service(url: str) -> bool:
    """Tell whether a URL belongs to Discord or Slack."""
    return plain_url(url).startswith(("https://discord.com/", f"https://{_SLACK}/"))
