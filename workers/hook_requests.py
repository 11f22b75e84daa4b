"""Send the request to a hook's receiver, within one limit on time and one on the bytes of the answer."""

import asyncio
import re
import socket
import ssl
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from functools import partial
from string import punctuation
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

import aiohttp
import certifi
from standardwebhooks.webhooks import Webhook
from werkzeug.http import parse_date
from yarl import URL

from service.notices.addresses import is_public
from service.notices.announcing import TIMEOUT_SECONDS

MOST_BYTES = 64 * 1024  # This is room for a TLS handshake and an answer's headers.
_TLS = ssl.create_default_context(cafile=certifi.where())
_LEGAL_IN_URLS = "".join(sorted(set(punctuation) - set('"<>\\^`{|}[]')))


class Outcome(NamedTuple):
    status: int | None
    error: str | None
    retry_after: float = 0  # the seconds for which the receiver asked to be left alone


class PrivateAddress(OSError):
    """The receiver's address is not on the public internet."""


class _RationedSocket(socket.socket):
    """This socket ends after `MOST_BYTES`. aiohttp sets no limit on 1xx answers, and a flood would take all the CPU."""

    left = MOST_BYTES

    def recv(self, size: int, flags: int = 0, /) -> bytes:
        data = super().recv(min(size, self.left), flags) if self.left else b""
        self.left -= len(data)
        return data

    def recv_into(self, buffer: Any, nbytes: int = 0, flags: int = 0) -> int:
        count = super().recv_into(buffer, min(nbytes or len(buffer), self.left), flags) if self.left else 0
        self.left -= count
        return count


def post(url: str, secrets: Sequence[str], id: str, body: bytes, *, allow_private: bool) -> Outcome:
    """Send a message that is signed with each of the secrets, and say how that went."""
    now = datetime.now(UTC)
    headers = {
        "Content-Type": "application/json",
        "webhook-id": id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": " ".join(Webhook(secret).sign(id, now, body) for secret in secrets),
    }
    return send(url, headers, body, allow_private=allow_private)


def send(url: str, headers: dict[str, str], body: bytes, *, allow_private: bool) -> Outcome:
    """Post to an address that a player gave, and say how that went."""
    headers = headers | {"User-Agent": "rftg"}
    try:
        # `asyncio.run` would wait for a name lookup that has outlasted the limit.
        # The sockets are closed here, because the loop can end before TLS has shut down.
        with ExitStack() as sockets, closing(asyncio.new_event_loop()) as loop:
            open_socket = partial(_open_socket, sockets, allow_private)
            return loop.run_until_complete(_request(_as_written(url), headers, body, open_socket))
    except TimeoutError:
        return Outcome(None, f"No answer within {TIMEOUT_SECONDS} s.")
    except (aiohttp.ClientResponseError, aiohttp.ServerDisconnectedError):
        return Outcome(None, "The answer was cut short, was not HTTP, or had headers that were too large.")
    except Exception as error:  # A bad host name raises others than aiohttp's own.
        if isinstance(error.__cause__, PrivateAddress):
            return Outcome(None, "The address is private or loopback, which this server does not allow.")
        return Outcome(None, f"The request failed: {type(error).__name__}.")


async def _request(url: URL, headers: dict[str, str], body: bytes, open_socket: aiohttp.SocketFactoryType) -> Outcome:
    connector = aiohttp.TCPConnector(ssl=_TLS, resolver=aiohttp.ThreadedResolver(), socket_factory=open_socket)
    async with (
        aiohttp.ClientSession(
            connector=connector,
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            trust_env=False,  # A proxy from the environment would get round the address check.
        ) as session,
        asyncio.timeout(TIMEOUT_SECONDS),
        session.post(url, data=body, headers=headers, allow_redirects=False) as response,
    ):
        if 200 <= (status := response.status) < 300:
            return Outcome(status, None)
        return Outcome(status, f"The answer's status was {status}.", _seconds(response.headers.get("Retry-After", "")))


def _open_socket(sockets: ExitStack, allow_private: bool, target: aiohttp.AddrInfoType) -> socket.socket:
    """Check the very address that is about to be connected to, so that no second lookup can change it."""
    family, type, protocol, _, address = target
    if not (allow_private or is_public(address[0])):
        raise PrivateAddress
    return sockets.enter_context(_RationedSocket(family, type, protocol))


def _as_written(url: str) -> URL:
    """Keep the escapes in the path and the query. yarl would undo some, and a receiver may have signed them."""
    parts = urlsplit(url)
    path, query = (quote(part, _LEGAL_IN_URLS) for part in (parts.path, parts.query))
    return URL.build(scheme=parts.scheme, authority=URL(url).raw_authority, path=path, query_string=query, encoded=True)


def _seconds(retry_after: str) -> float:
    """Read a `Retry-After` header, which is a number of seconds or a date. Anything else counts as 0."""
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after.strip()):
        return float(retry_after)
    with suppress(OverflowError):
        if date := parse_date(retry_after):
            return max(date.timestamp() - time.time(), 0)
    return 0
