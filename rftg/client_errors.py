"""What a client raises when a request fails."""

from typing import Any


class ApiError(Exception):
    """The server refused a request, or failed.

    `problem` is its whole answer. `retry_after` is the seconds that it asked the client to wait, if it did.
    """

    def __init__(self, problem: dict[str, Any], retry_after: float | None = None) -> None:
        super().__init__(problem, retry_after)
        self.problem, self.retry_after = problem, retry_after
        self.status: int = problem["status"]
        self.code: str = problem["code"]
        self.detail: str = problem["detail"]

    def __str__(self) -> str:
        return f"{self.detail} ({self.status} {self.code})"


class Unreachable(ConnectionError):
    """No whole answer came from the server. The request may have taken effect."""
