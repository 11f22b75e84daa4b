"""What the processes log: a JSON object to a line, with no token, seed or hand."""

import logging
import re
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

import orjson

from engine.table.times import stamp

# The ids of the request or job in hand, which every line then carries.
about: ContextVar[dict[str, Any] | None] = ContextVar("about", default=None)
# A query can hold a ticket or a private game's key, and gunicorn quotes URLs in its errors.
_QUERY = re.compile(r"\?\S+")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": stamp(datetime.fromtimestamp(record.created, UTC)),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": _QUERY.sub("", record.getMessage()).encode(errors="replace").decode(),
            **{name: value for name, value in (about.get() or {}).items() if value is not None},
            **getattr(record, "facts", {}),
        }
        if record.exc_info and (error := record.exc_info[1]):
            # Not the error's own message, which may name the cards in a hand.
            line["error"] = type(error).__name__
            line["stack"] = "Traceback:\n" + "".join(traceback.format_tb(error.__traceback__))
        return orjson.dumps(line).decode()


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    # Libraries' own detail can hold anything, so only their warnings pass.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for package in ("api", "cli", "service", "workers"):
        logging.getLogger(package).setLevel(level.upper())
