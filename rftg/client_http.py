"""A client's requests: JSON in and out, the token, and what makes each request safe to send again."""

import json
import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date
from typing import Any
from urllib.parse import quote

import requests
from urllib3.exceptions import InvalidHeader, LocationParseError
from urllib3.util import Retry, parse_url

from rftg.client_errors import ApiError, Unreachable
from rftg.client_retries import Retries, first_cause

CONNECT_SECONDS, READ_SECONDS = 10, 30
DAY = 86400
PIECE_BYTES = 64 * 1024
NDJSON = "application/x-ndjson"
TAKE_A_RETRY_SECRET = ("/v1/players", "/v1/me/tokens")
ALREADY_DELETED = ("token_not_found", "hook_not_found", "import_not_found")


class Http:
    def __init__(self, url: str, token: str | None, retry_for: float) -> None:
        self.url, self.token, self.retry_for = _checked_url(url), _checked_token(token), retry_for
        self.session = requests.Session()
        # As `auth`, since a .netrc file would replace a plain header.
        self.session.auth = self._sign

    def call(self, method: str, path: str, body: Any, query: Mapping[str, Any]) -> Any:
        headers = {} if body is None else {"Content-Type": "application/json"}
        if method == "POST":
            headers["Idempotency-Key"] = secrets.token_hex(16)
            if path in TAKE_A_RETRY_SECRET and isinstance(body, dict) and not body.get("retry_secret"):
                body = body | {"retry_secret": secrets.token_urlsafe(32)}
        data = None if body is None else json.dumps(body, separators=(",", ":")).encode()
        retries = Retries(self.retry_for)
        while True:
            try:
                with self._answer(method, path, query, headers, data) as response:
                    content = _content(response)
                retries.note_success(self.url)
                return content
            except (ApiError, Unreachable) as error:
                if method == "DELETE" and retries.may_have_taken_effect and _is_gone(path, error):
                    return None
                retries.wait_or_raise(error)

    def lines(self, path: str, query: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
        """Stream a bulk export. If it breaks off, go on from the cursor of the last whole line."""
        query, retries = dict(query), Retries(self.retry_for)
        while True:
            try:
                with self._answer("GET", path, query, {"Accept": NDJSON}) as response:
                    if not response.headers.get("Content-Type", "").startswith(NDJSON):
                        raise _unexpected(response)
                    for line in filter(None, response.iter_lines(PIECE_BYTES)):
                        item = json.loads(line)
                        query["cursor"], retries = item["cursor"], Retries(self.retry_for)
                        yield item
                        if query.get("limit") is not None:
                            query["limit"] -= 1
                            if not query["limit"]:
                                return
                return
            except (ApiError, Unreachable) as error:
                retries.wait_or_raise(error)

    @contextmanager
    def _answer(
        self, method: str, path: str, query: Mapping[str, Any], headers: dict[str, str], data: bytes | None = None
    ) -> Iterator[requests.Response]:
        try:
            with self.session.request(
                method,
                self.url + path,
                params=_parameters(query),
                data=data,
                headers=headers,
                timeout=(CONNECT_SECONDS, READ_SECONDS + float(query.get("wait") or 0)),
                # A redirect would turn a POST into a GET.
                allow_redirects=False,
                stream=True,
            ) as response:
                if response.status_code >= 300:
                    raise _refusal(response)
                yield response
        except (json.JSONDecodeError, UnicodeDecodeError) as error:
            raise Unreachable(f"An answer from {self.url} was cut short.") from error
        except requests.RequestException as error:
            cause = first_cause(error)
            raise Unreachable(f"No answer from {self.url}: {getattr(cause, 'strerror', None) or cause}.") from error

    def _sign(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        if self.token:
            request.headers["Authorization"] = f"Bearer {self.token}"
        return request


def filled(path: str, values: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """Put a value into each `{place}` of a path. Return the path, and the other values."""
    if not path.startswith("/"):
        raise ValueError(f"A path must begin with a slash, as /v1/me does, but this is {path!r}.")
    others = dict(values)

    def segment(place: re.Match[str]) -> str:
        value = others.pop(place[1], None)
        # However they are quoted, dots alone would lead to another route.
        if not isinstance(value, str) or value in ("", ".", ".."):
            raise ValueError(f"{path} needs an id or a name for {place[0]}, not {value!r:.60}.")
        return quote(value, safe="")

    return re.sub(r"\{(\w+)\}", segment, path), others


def _checked_url(url: str) -> str:
    with suppress(LocationParseError):
        parts = parse_url(url)
        if parts.scheme in ("http", "https") and parts.host and not (parts.auth or parts.query or parts.fragment):
            return url.rstrip("/")
    # The message leaves it out, since it may be the token in the wrong place.
    raise ValueError("The server's URL must look like https://race.example or http://127.0.0.1:8000.")


def _checked_token(token: str | None) -> str | None:
    if token is not None and not re.fullmatch(r"\s*[!-~]+\s*", token, re.ASCII):
        raise ValueError("The token is empty, or holds a character that no token has.")
    return token and token.strip()


def _parameters(query: Mapping[str, Any]) -> dict[str, str]:
    """Write values as the API reads them. None leaves a parameter out, but as an expansion it is the base game."""
    return {name: _parameter(value) for name, value in query.items() if value is not None or name == "expansion"}


def _parameter(value: Any) -> str:
    if isinstance(value, date):
        return value.isoformat()
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def _content(response: requests.Response) -> Any:
    media_type = response.headers.get("Content-Type", "").partition(";")[0]
    if media_type.endswith("json"):
        return response.json()
    if media_type == "text/html" and response.status_code != 204:
        raise _unexpected(response)
    return response.text or None


def _refusal(response: requests.Response) -> ApiError:
    with suppress(ValueError):
        problem = response.json()
        if isinstance(problem, dict) and {"status", "code", "detail"} <= problem.keys():
            return ApiError(problem, _retry_after(response))
    return _unexpected(response)


def _unexpected(response: requests.Response) -> ApiError:
    """Describe an answer that came from a proxy, or from some other server."""
    detail = "The answer is not from an rftg server. Check the URL, and any proxy."
    if response.is_redirect:
        detail = f"The server has moved to {response.headers['Location'].partition('?')[0]}. Change the URL."
    return ApiError(
        {"status": response.status_code, "code": "unexpected_answer", "detail": detail}, _retry_after(response)
    )


def _retry_after(response: requests.Response) -> float | None:
    with suppress(InvalidHeader):
        # The limits for a day ask for more than urllib3 allows by default.
        return Retry(retry_after_max=DAY).parse_retry_after(response.headers.get("Retry-After", ""))
    return None


def _is_gone(path: str, error: ApiError | Unreachable) -> bool:
    """Tell whether a DELETE was refused only because an earlier try did its work."""
    return isinstance(error, ApiError) and (error.code in ALREADY_DELETED or (path, error.status) == ("/v1/me", 401))
