"""Define the errors that refuse a request and give the reason."""

from typing import Any


class Refusal(ValueError):
    """A request was refused, and nothing was changed.

    Clients may rely on `code`, and get `facts` beside the message.
    """

    def __init__(self, code: str, detail: str, **facts: Any) -> None:
        super().__init__(detail)
        self.code = code
        self.facts = facts


class UnsupportedLog(Refusal):
    """A later version wrote this game, so this one must leave it alone."""

    def __init__(self, detail: str) -> None:
        super().__init__("unsupported_log", detail)
